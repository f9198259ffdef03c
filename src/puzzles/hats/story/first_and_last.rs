//! The first step, which poses the puzzle, and the last, which counts the free.

use super::{HatsStory, labels, who};
use crate::figure::options::{Choice, typed};

use crate::figure::Passage;
use crate::figure::words::{capital, counted, number, sentences};
use crate::solver::hats::{Convention, Listeners, Plan};

impl HatsStory {
    pub(super) fn opening(&self) -> Passage {
        let names: Vec<&str> = self.colors.iter().map(|color| color.word()).collect();
        let colors = if names.len() > 4 { format!("one of {} colours", names.len()) } else { typed::either(&names) };
        let fate = self.fate();
        let facts = if self.prisoners() == 1 {
            format!(
                "One prisoner wears a hat that is {colors}, but cannot see it, and must call its colour. A prisoner \
                 who is wrong {fate}. Can this one be sure to go free?"
            )
        } else {
            let unaware =
                matches!(self.run.setup().plan(), Plan::Parity(Convention { listeners: Listeners::Unaware, .. }));
            let heard = if unaware { "call, but no verdict" } else { "call and verdict" };
            format!(
                "{} prisoners each wear a hat, {colors}, and see only the hats ahead. From the back, each must \
                 call their own colour. Whoever is wrong {fate}. All hear every {heard}. If they plan first, how \
                 many can be sure to go free?",
                number(self.prisoners())
            )
        };
        Passage { facts, ..Passage::default() }
    }

    pub(super) fn tally(&self) -> Passage {
        let (prisoners, survivors) = (self.prisoners(), self.run.survivors());
        let setup = self.run.setup();
        let facts = [&capital(&labels::tally(survivors, prisoners)), "."].concat();
        let mut passage = Passage { facts, ..Passage::default() };
        let slipped = match setup.slips() {
            [] => String::new(),
            [only] => format!("{} slipped.", who(*only)),
            slips => format!("{} slipped.", counted(slips.len(), "prisoner")),
        };
        let mut promise = String::new();
        if let Some(guaranteed) = self.guaranteed {
            let proviso = if slipped.is_empty() { "Whatever" } else { "Without slips, whatever" };
            promise = match guaranteed {
                0 => "This plan is not sure to free anyone.".into(),
                _ => format!("{proviso} the hats, this plan frees at least {}.", number(guaranteed)),
            };
        }
        let causes = self.causes();
        passage.inference = sentences(&[&slipped, &causes, &promise, &self.first_gamble(causes.is_empty())]);
        passage
    }

    /// Why anyone after No. 1 was wrong without slipping.
    fn causes(&self) -> String {
        let without_slips = self.run.setup().without_slips().run();
        let wrong = self.run.wrong().iter().filter(|&&position| position > 1 && !self.run.turn(position).slipped);
        let (misled, unlucky): (Vec<usize>, Vec<usize>) = wrong.partition(|&&at| without_slips.turn(at).right);
        let misled = match misled[..] {
            [] => String::new(),
            [only] => format!("That misled {}.", who(only)),
            _ => format!("That misled {} others.", number(misled.len())),
        };
        let unlucky = match unlucky[..] {
            [] => String::new(),
            [only] => format!("The plan left {} to chance.", who(only)),
            _ => {
                format!("The plan left {} more to chance, and they were wrong.", number(unlucky.len()))
            }
        };
        sentences(&[&misled, &unlucky])
    }

    /// Why no plan saves No. 1. Their luck is told only if it `decided` the tally.
    fn first_gamble(&self, decided: bool) -> String {
        const GAMBLE: &str = "No plan can be sure of No.\u{a0}1, whose hat nobody sees.";
        let first = self.run.turn(1);
        let luck = match (first.slipped, first.right) {
            (true, true) => "This time a slip saved No.\u{a0}1.",
            (true, false) if first.meant == first.hat => "But for the slip, No.\u{a0}1 would have been right.",
            (true, false) => "No.\u{a0}1 would have been wrong even without the slip.",
            (false, _) if !decided => "",
            (false, true) => "This time No.\u{a0}1 was lucky.",
            (false, false) => "This time No.\u{a0}1 was unlucky.",
        };
        sentences(&[GAMBLE, luck])
    }
}
