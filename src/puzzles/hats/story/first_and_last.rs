//! The first step, which poses the puzzle, and the last, which counts the free.

use super::{HatsStory, labels, who};
use crate::figure::options::{Choice, Tone, typed};

use crate::figure::words::{capital, counted, number, sentences};
use crate::figure::{Passage, common_words};
use crate::solver::hats::{Convention, Listeners, Plan};

impl HatsStory {
    pub(super) fn opening(&self) -> Passage {
        let names: Vec<&str> = self.colors.iter().map(|color| color.word()).collect();
        let colors = if names.len() > 4 { format!("one of {} colours", names.len()) } else { typed::either(&names) };
        let fate = self.fate();
        let facts = if self.prisoners() == 1 {
            format!(
                "One prisoner faces the forest. His hat is {colors}, and he cannot see it. The guard asks him its \
                 colour. If he is right he goes free; if not, he {fate}. Can he be sure to go free?"
            )
        } else {
            let unaware =
                matches!(self.run.setup().plan(), Plan::Parity(Convention { listeners: Listeners::Unaware, .. }));
            let heard = if unaware { "call, but no verdict" } else { "call and verdict" };
            format!(
                "{} prisoners face the forest. Each hat is {colors}, and each prisoner sees only the hats ahead. \
                 From the back, the guard asks each for his own colour. Right, he goes free; wrong, he {fate}. \
                 All hear every {heard}. If they plan first, how many can be sure to go free?",
                number(self.prisoners())
            )
        };
        Passage { facts, ..Passage::default() }
    }

    pub(super) fn tally(&self) -> Passage {
        let (prisoners, survivors, wrong) = (self.prisoners(), self.run.survivors(), self.run.wrong());
        let setup = self.run.setup();
        let facts = [&capital(&labels::tally(survivors, prisoners)), "."].concat();
        let mut passage = Passage { facts, ..Passage::default() };
        passage.given("", "free", &common_words::place(survivors, prisoners));
        let losses = match wrong {
            [] => "nobody".into(),
            [only] => who(*only),
            _ => number(wrong.len()),
        };
        passage.given("", if self.tone == Tone::Gentle { "left behind" } else { "shot" }, &losses);

        let slipped = match setup.slips() {
            [] => String::new(),
            [only] => format!("{} slipped.", who(*only)),
            slips => format!("{} slipped.", counted(slips.len(), "prisoner")),
        };
        let mut promise = String::new();
        if let Some(guaranteed) = self.guaranteed {
            let (label, proviso) = match slipped.as_str() {
                "" => ("plan guarantees", "Whatever"),
                _ => ("guaranteed without slips", "Without slips, whatever"),
            };
            passage.conclusion("", label, &number(guaranteed));
            promise = match guaranteed {
                0 => "This plan guarantees nobody.".into(),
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
            [only] => format!("{} was wrong because the plan left him to chance.", who(only)),
            _ => {
                format!("After No.\u{a0}1, {} were wrong because the plan left them to chance.", number(unlucky.len()))
            }
        };
        sentences(&[&misled, &unlucky])
    }

    /// Why no plan saves No. 1. His luck is told only if it `decided` the tally.
    fn first_gamble(&self, decided: bool) -> String {
        const GAMBLE: &str = "No.\u{a0}1 could only gamble: nothing he sees or hears depends on his own hat, so no \
                              plan can promise everyone.";
        let first = self.run.turn(1);
        let odds = match self.colors.len() {
            2 => "half of all deals".into(),
            colors => format!("one deal in {colors}"),
        };
        let luck = match (first.slipped, first.right) {
            (true, true) => "This time his slip saved him.".into(),
            (true, false) if first.meant == first.hat => "This time he would have been right, but for his slip.".into(),
            (true, false) => "This time he was wrong, with or without his slip.".into(),
            (false, _) if !decided => String::new(),
            (false, true) => format!("He is right on {odds}, and this time he was lucky."),
            (false, false) => format!("He is right on {odds}, and this time he was unlucky."),
        };
        sentences(&[GAMBLE, &luck])
    }
}
