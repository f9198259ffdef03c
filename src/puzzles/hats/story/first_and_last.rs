//! The first step, which poses the puzzle, and the last, which counts the free.

use super::HatsStory;
use crate::figure::Passage;
use crate::figure::words::{or, sentences};
use crate::words::say;

impl HatsStory {
    pub(super) fn opening(&self) -> Passage {
        let colors = match self.colors.len() {
            ..=4 => or(&self.colors.iter().map(|color| color.name()).collect::<Vec<_>>()),
            count => say!(hats.one_of_many_colors, count),
        };
        let (prisoners, hears_verdicts) = (self.prisoners(), self.verdicts_are_heard());
        Passage {
            facts: say!(hats.opening, prisoners, colors, gentle = self.gentle, hears_verdicts),
            ..Passage::default()
        }
    }

    pub(super) fn tally(&self) -> Passage {
        let slips = self.run.setup().slips();
        let slipped = slips.first().map(|position| say!(hats.slipped, position, prisoners = slips.len()));
        let promise = match self.guaranteed {
            None => String::new(),
            Some(0) => say!(hats.promise_none),
            Some(count) => say!(hats.promise, count, slips = slips.len()),
        };
        let causes = self.causes();
        let luck = self.first_luck(causes.is_empty());
        Passage {
            facts: say!(hats.result, tally = self.banner()),
            inference: sentences(&[&slipped.unwrap_or_default(), &causes, &promise, &say!(hats.first_gambles), &luck]),
            ..Passage::default()
        }
    }

    /// Why anyone after No. 1 was wrong without slipping.
    fn causes(&self) -> String {
        let without_slips = self.run.setup().without_slips().run();
        let wrong = self.run.wrong().iter().filter(|&&position| position > 1 && !self.run.turn(position).slipped);
        let (misled, unlucky): (Vec<usize>, Vec<usize>) = wrong.partition(|&&at| without_slips.turn(at).right);
        let misled = misled.first().map(|position| say!(hats.misled, position, count = misled.len()));
        let unlucky = unlucky.first().map(|position| say!(hats.left_to_chance, position, count = unlucky.len()));
        sentences(&[&misled.unwrap_or_default(), &unlucky.unwrap_or_default()])
    }

    /// How No. 1 fared. Mere luck is told only if it `decided` the tally.
    fn first_luck(&self, decided: bool) -> String {
        let first = self.run.turn(1);
        match (first.slipped, first.right) {
            (true, true) => say!(hats.first_saved_by_slip),
            (true, false) if first.meant == first.hat => say!(hats.first_lost_by_slip),
            (true, false) => say!(hats.first_lost_anyway),
            (false, _) if !decided => String::new(),
            (false, true) => say!(hats.first_lucky),
            (false, false) => say!(hats.first_unlucky),
        }
    }
}
