//! From a reading to what it proves.

use super::{CoinsStory, terms};
use crate::figure::options::typed::grouped;
use crate::figure::scene::motion::scatter;
use crate::figure::words::series;
use crate::figure::words::{capital, counted, sentences};
use crate::figure::{Choices, Passage};
use crate::puzzles::coins::options::CoinsPuzzle;
use crate::solver::coins::{Amount, Weighing};

/// The row of arithmetic, the sentence that says it, and the number of fakes on the pan if that follows.
pub fn arithmetic(puzzle: &CoinsPuzzle, weighing: &Weighing) -> (Passage, Option<u64>) {
    let (setup, difference) = (&puzzle.setup, weighing.difference());
    let weight = |amount| terms::weight(puzzle, amount);
    let (word, sign) = if difference.is_negative() { ("missing", "−") } else { ("extra", "+") };
    let mut passage = Passage::default();
    passage.given("", terms::WITH_NO_FAKES, &weight(weighing.if_genuine));
    passage.derived(sign, word, &weight(difference));
    passage.given("=", "scale reads", &weight(weighing.reading));

    let one_kind = setup.fake_weights().len() == 1;
    if !one_kind && *setup.fake_count().end() > 1 && weighing.take.parts().len() > 1 {
        passage.inference = format!("That is {} {word}.", weight(difference));
        return (passage, None);
    }
    if difference == Amount::ZERO {
        passage.inference = "No fake is on the pan.".into();
        return (passage, Some(0));
    }
    let fit = |&fake: &Amount| {
        let count = u64::try_from(difference.steps_of(fake - setup.genuine_weight())?).ok()?;
        (one_kind || weighing.take.parts().iter().any(|part| u64::from(part.1) == count)).then_some((count, fake))
    };
    let fits: Vec<(u64, Amount)> = setup.fake_weights().iter().filter_map(fit).collect();
    let fakes = |count| grouped(count) + if count == 1 { " fake" } else { " fakes" };
    let named: Vec<String> =
        fits.iter().map(|&(count, fake)| format!("{} of {}", fakes(count), weight(fake))).collect();
    let gap = [&*weight(difference), " ", word].concat();
    let [(count, fake)] = fits[..] else {
        passage.inference = format!("The {gap} could be {}.", series(&named, " or "));
        return (passage, None);
    };
    let step = weight(fake - setup.genuine_weight());
    passage.quantities[1].value = format!("{} × {step}", grouped(count));
    passage.inference = if one_kind {
        let way = if difference.is_negative() { "lighter" } else { "heavier" };
        format!("A fake is {step} {way}, so the pan holds {}.", fakes(count))
    } else {
        format!("With these counts, {gap} can only be {}.", named[0])
    };
    (passage, Some(count))
}

impl CoinsStory {
    pub(super) fn reading(&self, index: usize) -> Passage {
        let weighing = self.weighing(index);
        let brief = format!("The scale reads {}.", terms::weight(&self.puzzle, weighing.reading));
        let gap = terms::weight(&self.puzzle, weighing.difference());
        let outcome = match weighing.difference() {
            Amount::ZERO => format!("{brief} That is what real coins would weigh."),
            difference if difference.is_negative() => format!("{brief} That is {gap} too light."),
            _ => format!("{brief} That is {gap} too heavy."),
        };
        Passage { outcome, brief, ..self.expecting(index) }
    }

    pub(super) fn reasoning(&self, index: usize) -> Passage {
        let (weighing, convicted) = (self.weighing(index), self.convicted_by(index));
        let (mut passage, fakes) = arithmetic(&self.puzzle, weighing);
        passage.inference = sentences(&[&passage.inference, &self.decoding(index, fakes)]);
        let reading = terms::weight(&self.puzzle, weighing.reading);
        let (question, choices) = self.question(index, fakes);
        (passage.question, passage.choices) = (format!("The scale reads {reading}. {question}"), choices);
        passage.outcome = if let (1, Some(accused)) = (weighing.left, self.run.accused()) {
            let lead = if self.run.convicted(index) > 0 && !convicted.is_empty() { "In all," } else { "So" };
            format!("{lead} {}.", terms::claim(&self.puzzle, accused.fakes(), true))
        } else {
            let left = match weighing.suspects {
                suspects if suspects == weighing.left => counted(suspects, "suspect"),
                _ => terms::possibilities(weighing.left),
            };
            match convicted {
                [] => format!("That leaves {left}."),
                _ => format!("So {}, which leaves {left}.", terms::claim(&self.puzzle, convicted, false)),
            }
        };
        passage.brief = format!("The scale read {reading}. {}", passage.outcome);
        passage
    }

    /// The furthest thing that a weighing tells, as a question. `fakes` is the number on the pan, if that is known.
    fn question(&self, index: usize, fakes: Option<u64>) -> (&'static str, Choices) {
        let weighing = self.weighing(index);
        let (question, right, least, most) = match (self.convicted_by(index), fakes) {
            ([fake], _) if *self.puzzle.setup.fake_count().end() == 1 => {
                ("Which stack is fake?", fake.stack as u64, 1, self.puzzle.setup.stacks() as u64)
            }
            (_, Some(fakes)) => ("How many fakes are on the pan?", fakes, 0, weighing.coins()),
            _ => {
                let answers = ["too light", "just right", "too heavy"].map(capital).into();
                let right = (weighing.difference().cmp(&Amount::ZERO) as i8 + 1) as usize;
                return ("How does that compare with real coins?", Choices { answers, right });
            }
        };
        // Four neighbouring numbers, with the right one in no fixed place.
        let place = (4.0 * scatter(right as usize + index)) as u64;
        let first = right.saturating_sub(place).min(most.saturating_sub(3)).max(least);
        (question, Choices { answers: (first..=most).take(4).map(grouped).collect(), right: (right - first) as usize })
    }
}
