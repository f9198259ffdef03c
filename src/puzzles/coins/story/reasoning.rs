//! From a reading to what it proves.

use super::{CoinsStory, terms};
use crate::figure::options::typed::grouped;
use crate::figure::scene::motion::scatter;
use crate::figure::words::{or, sentences};
use crate::figure::{Choices, Passage};
use crate::puzzles::coins::options::CoinsPuzzle;
use crate::solver::coins::{Amount, Weighing};
use crate::words::say;

/// The row of arithmetic, the sentence that says it, and the number of fakes on the pan if that follows.
pub fn arithmetic(puzzle: &CoinsPuzzle, weighing: &Weighing) -> (Passage, Option<u64>) {
    let (setup, difference) = (&puzzle.setup, weighing.difference());
    let weight = |amount| terms::weight(puzzle, amount);
    let light = difference.is_negative();
    let (label, sign) = if light { (say!(coins.label_missing), "−") } else { (say!(coins.label_extra), "+") };
    let mut passage = Passage::default();
    passage.given("", &say!(coins.label_no_fakes), &weight(weighing.if_genuine));
    passage.derived(sign, &label, &weight(difference));
    passage.given("=", &say!(coins.label_reads), &weight(weighing.reading));

    let (one_kind, several) = (setup.fake_weights().len() == 1, *setup.fake_count().end() > 1);
    if !one_kind && several && weighing.take.parts().len() > 1 {
        passage.inference = comparison(puzzle, weighing);
        return (passage, None);
    }
    if difference == Amount::ZERO {
        passage.inference = say!(coins.no_fakes);
        return (passage, Some(0));
    }
    let fit = |&fake: &Amount| {
        let count = u64::try_from(difference.steps_of(fake - setup.genuine_weight())?).ok()?;
        (one_kind || weighing.take.parts().iter().any(|part| u64::from(part.1) == count)).then_some((count, fake))
    };
    let fits: Vec<(u64, Amount)> = setup.fake_weights().iter().filter_map(fit).collect();
    let named = |&(fakes, fake): &(u64, Amount)| say!(coins.fakes_of_weight, fakes, weight = weight(fake));
    let [(fakes, fake)] = fits[..] else {
        passage.inference = say!(coins.pan_could_hold, fakes = or(&fits.iter().map(named).collect::<Vec<_>>()));
        return (passage, None);
    };
    let gap = weight(fake - setup.genuine_weight());
    passage.quantities[1].value = [grouped(fakes), say!(figure.times), gap.clone()].join(" ");
    passage.inference = match (one_kind, several) {
        (false, _) => say!(coins.pan_must_hold, fakes = named(&fits[0])),
        // The rest of that step needs the room.
        (true, true) => say!(coins.pan_holds, fakes),
        (true, false) => say!(coins.each_fake_differs, light, gap, fakes),
    };
    (passage, Some(fakes))
}

/// How a reading compares with real coins.
fn comparison(puzzle: &CoinsPuzzle, weighing: &Weighing) -> String {
    match weighing.difference() {
        Amount::ZERO => say!(coins.reads_right),
        gap => say!(coins.reads_off, light = gap.is_negative(), gap = terms::weight(puzzle, gap)),
    }
}

impl CoinsStory {
    pub(super) fn reading(&self, index: usize) -> Passage {
        let weighing = self.weighing(index);
        let brief = say!(coins.reads, reading = terms::weight(&self.puzzle, weighing.reading));
        Passage { outcome: sentences(&[&brief, &comparison(&self.puzzle, weighing)]), brief, ..self.expecting(index) }
    }

    pub(super) fn reasoning(&self, index: usize) -> Passage {
        let (weighing, convicted) = (self.weighing(index), self.convicted_by(index));
        let (mut passage, fakes) = arithmetic(&self.puzzle, weighing);
        passage.inference = sentences(&[&passage.inference, &self.decoding(index, fakes)]);
        let reading = terms::weight(&self.puzzle, weighing.reading);
        let (question, choices) = self.question(index, fakes);
        (passage.question, passage.choices) = (sentences(&[&say!(coins.reads, reading), &question]), choices);
        passage.outcome = if let (1, Some(accused)) = (weighing.left, self.run.accused()) {
            let claim = terms::claim(&self.puzzle, accused.fakes(), true);
            let adds_to_earlier = self.run.convicted(index) > 0 && !convicted.is_empty();
            if adds_to_earlier { say!(coins.in_all, claim) } else { say!(coins.so, claim) }
        } else {
            let left = match weighing.suspects {
                suspects if suspects == weighing.left => say!(coins.suspect_count, suspects),
                _ => say!(coins.answer_count, answers = weighing.left),
            };
            match convicted {
                [] => say!(coins.leaves, left),
                _ => say!(coins.so_and_leaves, claim = terms::claim(&self.puzzle, convicted, false), left),
            }
        };
        passage.brief = sentences(&[&say!(coins.read_before, reading), &passage.outcome]);
        passage
    }

    /// The furthest thing that a weighing tells, as a question. `fakes` is the number on the pan, if that is known.
    fn question(&self, index: usize, fakes: Option<u64>) -> (String, Choices) {
        let weighing = self.weighing(index);
        let (question, right, least, most) = match (self.convicted_by(index), fakes) {
            ([fake], _) if *self.puzzle.setup.fake_count().end() == 1 => {
                (say!(coins.ask_stack), fake.stack as u64, 1, self.puzzle.setup.stacks() as u64)
            }
            (_, Some(fakes)) => (say!(coins.ask_fakes), fakes, 0, weighing.coins()),
            _ => {
                let answers = vec![say!(coins.too_light), say!(coins.just_right), say!(coins.too_heavy)];
                let right = (weighing.difference().cmp(&Amount::ZERO) as i8 + 1) as usize;
                return (say!(coins.ask_comparison), Choices { answers, right });
            }
        };
        // Four neighbouring numbers, with the right one in no fixed place.
        let place = (4.0 * scatter(right as usize + index)) as u64;
        let first = right.saturating_sub(place).min(most.saturating_sub(3)).max(least);
        (question, Choices { answers: (first..=most).take(4).map(grouped).collect(), right: (right - first) as usize })
    }
}
