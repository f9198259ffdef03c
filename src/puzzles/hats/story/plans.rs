//! Each plan in words: in full, as agreed in the huddle, and as a motto for the picture.

use super::HatsStory;
use crate::figure::words::{capital, sentences};
use crate::solver::hats::{Convention, Listeners, Plan};

impl HatsStory {
    /// The plan in a sentence, which opens step 1.
    pub(super) fn agreement(&self) -> String {
        format!("The plan: {}", self.gist())
    }

    pub(super) fn gist(&self) -> String {
        match self.run.setup().plan() {
            Plan::Guess => "just guess.".into(),
            Plan::Majority => "No.\u{a0}1 calls the commoner colour ahead, and all repeat it.".into(),
            Plan::Pairs => "in each pair, the first calls the second’s colour.".into(),
            Plan::Count => {
                format!("use the {} to say, in binary, how many of the rest wear {}.", self.first_calls(), self.name(1))
            }
            Plan::Parity(_) if self.uses_clock() => format!(
                "each colour is a number, and No.\u{a0}1 adds up the hats ahead on a clock of {} hours.",
                self.colors.len()
            ),
            Plan::Parity(Convention { counted, even, .. }) => format!(
                "No.\u{a0}1 calls “{}” for an even number of {} hats, and “{}” for odd.",
                self.name(*even),
                self.name(*counted),
                self.name(1 - even)
            ),
            Plan::Rule(_) => "everyone follows the same rule.".into(),
        }
    }

    /// "first call", "first 7 calls".
    fn first_calls(&self) -> String {
        match self.signallers() {
            1 => "first call".into(),
            calls => format!("first {calls} calls"),
        }
    }

    pub(super) fn full_plan(&self) -> String {
        let (zero, one) = (self.name(0), self.name(1));
        let detail = match self.run.setup().plan() {
            Plan::Guess => "Nobody’s call tells the others anything.".into(),
            Plan::Majority => {
                format!("On a tie the call is “{zero}”. At least half of those ahead wear the colour that is called.")
            }
            Plan::Pairs => format!("The second repeats it. Anyone left without a partner calls “{zero}”."),
            Plan::Count => format!(
                "“{}” is a 1 and “{zero}” a 0, lowest digit first. If you are one of the rest, add the {one} calls \
                 since then to the {one} hats that you see. If that falls short of the number, your hat is {one}.",
                capital(one)
            ),
            Plan::Parity(_) if self.uses_clock() => {
                let key: Vec<String> =
                    (0..self.colors.len()).map(|hat| format!("{} {hat}", self.name(hat as u8))).collect();
                format!(
                    "The numbers are {}. If you come later, add the calls since that signal to the hats that you see. \
                     Your own hat is however many more hours it takes to reach the signal.",
                    key.join(", ")
                )
            }
            Plan::Parity(Convention { counted, listeners, .. }) => {
                let (other, counted) = (self.name(1 - counted), self.name(*counted));
                let listening = match listeners {
                    _ if self.run.setup().slips().is_empty() => "",
                    Listeners::Careful => {
                        "After the signal, a wrong call is counted as the other colour, unless the call just before \
                         it was corrected too."
                    }
                    Listeners::Unaware => "Nobody hears a verdict, so calls are counted as spoken.",
                    Listeners::Naive => "After the signal, every wrong call is counted as the other colour.",
                };
                let deduction = format!(
                    "If you come later, add the {counted} calls since that signal to the {counted} hats that you see. \
                     If the total is odd or even as signalled, your hat is {other}. If not, it is {counted}. So you need not \
                     remember every call, only “odd” or “even”."
                );
                sentences(&[&deduction, listening])
            }
            Plan::Rule(_) => {
                let lines = (1_usize..).zip(&self.rule_lines).map(|(number, line)| format!("\n{number}. {line}"));
                lines.fold("The first line that applies decides.".into(), |text: String, line| text + &line)
            }
        };
        sentences(&[&capital(&self.gist()), &detail])
    }

    /// Two short lines for the huddle's speech bubble.
    pub fn motto(&self) -> [String; 2] {
        match self.run.setup().plan() {
            Plan::Guess => ["No ideas?".into(), "Then we all guess.".into()],
            Plan::Majority => ["No. 1 calls the commoner colour.".into(), "We all repeat it.".into()],
            Plan::Pairs => ["One names the hat ahead.".into(), "The next repeats it.".into()],
            Plan::Count => {
                [format!("The {} will spell", self.first_calls()), format!("how many others wear {}.", self.name(1))]
            }
            Plan::Parity(_) if self.uses_clock() => ["Colours are numbers.".into(), "No. 1 calls their sum.".into()],
            Plan::Parity(Convention { counted, even, .. }) => [
                format!("No. 1 counts the {} hats.", self.name(*counted)),
                format!("Even: “{}”. Odd: “{}”.", self.name(*even), self.name(1 - even)),
            ],
            Plan::Rule(_) => ["We have a rule.".into(), "Everyone follows it.".into()],
        }
    }
}
