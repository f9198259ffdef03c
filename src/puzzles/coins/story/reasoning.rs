//! From a reading to what it proves.

use super::{CoinsStory, terms};
use crate::figure::Passage;
use crate::figure::options::typed::grouped;
use crate::figure::words::series;
use crate::figure::words::{counted, sentences};
use crate::puzzles::coins::options::CoinsPuzzle;
use crate::solver::coins::{Amount, Weighing};

/// The row of arithmetic, the sentence that says it, and the number of fakes on the pan if that follows.
pub fn arithmetic(puzzle: &CoinsPuzzle, weighing: &Weighing) -> (Passage, Option<u64>) {
    let (setup, difference) = (&puzzle.setup, weighing.difference());
    let weight = |amount| terms::weight(puzzle, amount);
    let (word, sign) = if difference.is_negative() { ("missing", "−") } else { ("extra", "") };
    let mut passage = Passage::default();
    passage.given("", "scale reads", &weight(weighing.reading));
    passage.given("−", &terms::if_real(weighing.coins()), &weight(weighing.if_genuine));
    passage.derived("=", "difference", &[sign, &weight(difference)].concat());

    let one_kind = setup.fake_weights().len() == 1;
    if !one_kind && *setup.fake_count().end() > 1 && weighing.take.parts().len() > 1 {
        passage.inference = format!("The difference is {sign}{}.", weight(difference));
        return (passage, None);
    }
    if difference == Amount::ZERO {
        passage.inference = "There is no difference, so no fake is on the pan.".into();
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
    passage.derived("÷", "per fake", &[sign, &step].concat());
    passage.inference = if one_kind {
        let way = if difference.is_negative() { "light" } else { "heavy" };
        format!("Each fake is {step} too {way}, so {gap} means {} on the pan.", fakes(count))
    } else {
        format!("With these counts, {gap} can only be {}.", named[0])
    };
    (passage, Some(count))
}

impl CoinsStory {
    pub(super) fn reading(&self, index: usize) -> Passage {
        let weighing = self.weighing(index);
        let [reading, real] = [weighing.reading, weighing.if_genuine].map(|it| terms::weight(&self.puzzle, it));
        let brief = format!("The scale settles at {reading}.");
        let facts = format!("{brief} With no fake on the pan it would read {real}.");
        let mut passage = Passage { facts, brief, ..Passage::default() };
        passage.given("", "scale reads", &reading);
        passage.given("", &terms::if_real(weighing.coins()), &real);
        passage
    }

    pub(super) fn reasoning(&self, index: usize) -> Passage {
        let (weighing, convicted) = (self.weighing(index), self.convicted_by(index));
        let (mut passage, fakes) = arithmetic(&self.puzzle, weighing);
        passage.inference = sentences(&[&passage.inference, &self.decoding(index, fakes)]);
        let reading = terms::weight(&self.puzzle, weighing.reading);
        passage.question = format!("The scale reads {reading}. What does that say about the stacks?");

        let (label, value);
        if let (1, Some(accused)) = (weighing.left, self.run.accused()) {
            let lead = if self.run.convicted(index) > 0 && !convicted.is_empty() { "In all," } else { "So" };
            passage.outcome = format!("{lead} {}.", terms::claim(&self.puzzle, accused.fakes(), true));
            (label, value) = ("fake", terms::stacks(&self.puzzle, accused.fakes(), false));
        } else {
            value = match weighing.suspects {
                suspects if suspects == weighing.left => counted(suspects, "suspect"),
                _ => terms::possibilities(weighing.left),
            };
            label = "left";
            passage.outcome = match convicted {
                [] => format!("That leaves {value}."),
                _ => format!("So {}, which leaves {value}.", terms::claim(&self.puzzle, convicted, false)),
            };
        }
        if let Some(fakes @ 1..) = fakes {
            passage.derived("=", "fakes", &grouped(fakes));
        }
        passage.conclusion("→", label, &value);
        passage.brief = format!("The scale read {reading}. {}", passage.outcome);
        passage
    }
}
