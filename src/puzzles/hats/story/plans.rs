//! Each plan in words: in full, as agreed in the huddle, and as a motto for the picture.

use super::HatsStory;
use crate::figure::words::{capital, sentences};
use crate::puzzles::hats::options::clause_text;
use crate::solver::hats::{Convention, Listeners, Plan};

impl HatsStory {
    /// The plan in a sentence, which opens step 1.
    pub(super) fn agreement(&self) -> String {
        let opening = if self.prisoners() == 1 { "The plan" } else { "They huddle and agree" };
        format!("{opening}: {}", self.gist())
    }

    pub(super) fn gist(&self) -> String {
        match self.run.setup().plan() {
            Plan::Guess => "just guess.".into(),
            Plan::Majority => "No.\u{a0}1 will call the colour he sees most, and all will repeat it.".into(),
            Plan::Pairs => "in each pair, the first will call the second’s hat.".into(),
            Plan::Count => {
                format!("the {} will spell in binary how many of the rest wear {}.", self.first_calls(), self.name(1))
            }
            Plan::Parity(_) if self.uses_clock() => format!(
                "each colour is a number, and No.\u{a0}1 will call the sum he sees on a clock of {} hours.",
                self.colors.len()
            ),
            Plan::Parity(Convention { counted, even, .. }) => format!(
                "No.\u{a0}1 will call “{}” if he sees an even number of {} hats, and “{}” if odd.",
                self.name(*even),
                self.name(*counted),
                self.name(1 - even)
            ),
            Plan::Rule(_) => "everyone will follow the same rule.".into(),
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
                format!("On a tie he calls “{zero}”. At least half of those ahead wear the colour he calls.")
            }
            Plan::Pairs => format!("The second repeats it. Anyone left without a partner calls “{zero}”."),
            Plan::Count => format!(
                "“{}” is a 1 and “{zero}” a 0, lowest digit first. Each of the rest adds the {one} calls since then \
                 to the {one} hats he sees. If that falls short of the number spelt, his own hat is {one}.",
                capital(one)
            ),
            Plan::Parity(_) if self.uses_clock() => {
                let key: Vec<String> =
                    (0..self.colors.len()).map(|hat| format!("{} {hat}", self.name(hat as u8))).collect();
                format!(
                    "The numbers are {}. Everyone else adds the calls since that signal to the hats he sees. His own \
                     hat is however many more hours it takes to reach the signal.",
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
                    "Everyone else adds the {counted} calls since that signal to the {counted} hats he sees. If the \
                     total is odd or even as signalled, his hat is {other}; if not, it is {counted}. So he need not \
                     remember every call, only “odd” or “even”."
                );
                sentences(&[&deduction, listening])
            }
            Plan::Rule(rule) => {
                let clauses = rule.clauses.iter().enumerate();
                let lines =
                    clauses.map(|(index, clause)| format!("\n{}. {}", index + 1, clause_text(clause, &self.colors)));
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
