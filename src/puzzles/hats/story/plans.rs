//! Each plan in words: in full, as agreed in the huddle, and as a motto for the picture.

use super::HatsStory;
use crate::figure::words::{capital, listed, sentences};
use crate::solver::hats::{Convention, Listeners, Plan};
use crate::words::say;

impl HatsStory {
    /// The plan in a sentence, which opens step 1.
    pub fn agreement(&self) -> String {
        say!(hats.the_plan, gist = self.gist())
    }

    fn gist(&self) -> String {
        match *self.run.setup().plan() {
            Plan::Guess => say!(hats.gist_guess),
            Plan::Majority => say!(hats.gist_majority),
            Plan::Pairs => say!(hats.gist_pairs),
            Plan::Count => say!(hats.gist_count, calls = self.signallers(), color = self.color(1)),
            Plan::Parity(_) if self.uses_clock() => say!(hats.gist_clock, hours = self.colors.len()),
            Plan::Parity(Convention { counted, even, .. }) => {
                say!(
                    hats.gist_parity,
                    color = self.color(counted),
                    if_even = self.color(even),
                    if_odd = self.color(1 - even)
                )
            }
            Plan::Rule(_) => say!(hats.gist_rule),
        }
    }

    pub(super) fn full_plan(&self) -> String {
        sentences(&[&capital(&self.gist()), &self.plan_in_detail()])
    }

    /// What follows the plan's first sentence.
    pub fn plan_in_detail(&self) -> String {
        match *self.run.setup().plan() {
            Plan::Guess => say!(hats.detail_guess),
            Plan::Majority => say!(hats.detail_majority, color = self.color(0)),
            Plan::Pairs => say!(hats.detail_pairs, color = self.color(0)),
            Plan::Count => say!(hats.detail_count, zero = self.color(0), one = self.color(1)),
            Plan::Parity(_) if self.uses_clock() => {
                let key = self.colors.iter().enumerate().map(|(number, color)| say!(hats.color_number, color, number));
                say!(hats.detail_clock, key = listed(&key.collect::<Vec<_>>()))
            }
            Plan::Parity(Convention { counted, listeners, .. }) => {
                let listening = match listeners {
                    _ if self.run.setup().slips().is_empty() => String::new(),
                    Listeners::Careful => say!(hats.detail_careful),
                    Listeners::Unaware => say!(hats.detail_unaware),
                    Listeners::Naive => say!(hats.detail_naive),
                };
                let (color, other) = (self.color(counted), self.color(1 - counted));
                sentences(&[&say!(hats.detail_parity, color, other), &listening])
            }
            Plan::Rule(_) => {
                let lines = (1_usize..).zip(&self.rule_lines).map(|(number, line)| format!("\n{number}. {line}"));
                lines.fold(say!(hats.detail_rule), |text, line| text + &line)
            }
        }
    }

    /// Two short lines for the huddle's speech bubble.
    pub fn motto(&self) -> [String; 2] {
        match *self.run.setup().plan() {
            Plan::Guess => [say!(hats.motto_guess_1), say!(hats.motto_guess_2)],
            Plan::Majority => [say!(hats.motto_majority_1), say!(hats.motto_majority_2)],
            Plan::Pairs => [say!(hats.motto_pairs_1), say!(hats.motto_pairs_2)],
            Plan::Count => {
                [say!(hats.motto_count_1, calls = self.signallers()), say!(hats.motto_count_2, color = self.color(1))]
            }
            Plan::Parity(_) if self.uses_clock() => [say!(hats.motto_clock_1), say!(hats.motto_clock_2)],
            Plan::Parity(Convention { counted, even, .. }) => [
                say!(hats.motto_parity_1, color = self.color(counted)),
                say!(hats.motto_parity_2, if_even = self.color(even), if_odd = self.color(1 - even)),
            ],
            Plan::Rule(_) => [say!(hats.motto_rule_1), say!(hats.motto_rule_2)],
        }
    }
}
