//! All that one prisoner has heard and can see, for a learner who cannot count it in the picture.

use super::try_game::SHORT_LINE;
use super::{HatsStory, who};
use crate::figure::Passage;
use crate::figure::words::{capital, number};
use crate::solver::hats::{Hat, Listeners, Plan};

impl HatsStory {
    /// What `position` knows, as quantities. Their own hat is in none of them.
    pub(super) fn knowledge(&self, position: usize) -> Passage {
        let (setup, mut passage) = (self.run.setup(), Passage::default());
        let calls: Vec<Hat> = self.run.calls().take(position - 1).collect();
        let (signal, since) = calls.split_at(self.signallers().min(calls.len()));
        let (signallers, rest) = setup.hats()[position..].split_at(self.signallers().saturating_sub(position));
        let mut add = |label: &str, hats: &[Hat], most_listed: usize| {
            if !hats.is_empty() {
                passage.given("", label, &self.listed(hats, most_listed));
            }
        };
        add("the signal", signal, usize::MAX);
        add(if signal.is_empty() { "calls heard" } else { "calls since" }, since, SHORT_LINE);
        add("signallers ahead wear", signallers, SHORT_LINE);
        add(if signallers.is_empty() { "hats ahead" } else { "hats beyond them" }, rest, SHORT_LINE);
        match setup.plan() {
            Plan::Pairs | Plan::Rule(_) if self.prisoners() > SHORT_LINE => {
                add("first call", &calls[..calls.len().min(1)], 1);
                add("last call", &calls[calls.len().saturating_sub(1)..], 1);
                add("hat just ahead", &rest[..rest.len().min(1)], 1);
            }
            Plan::Parity(agreed) if !self.uses_clock() && agreed.listeners != Listeners::Unaware => {
                let wrong = self.run.wrong().iter().filter(|wrong| (2..position).contains(wrong));
                for &wrong in wrong.take(SHORT_LINE) {
                    add(&format!("{} wrongly called", who(wrong)), &[self.run.call(wrong)], 1);
                }
            }
            _ => {}
        }
        passage
    }

    /// The picture at the learner's turn, in words that are enough to play by.
    pub fn outlook(&self, position: usize) -> String {
        let mut text =
            format!("You are {} of {}, and cannot see your own hat.", who(position), number(self.prisoners()));
        for known in self.knowledge(position).quantities {
            text += &format!(" {}: {}.", capital(&known.label), known.value);
        }
        text + if position == self.prisoners() { " No hats are ahead." } else { "" }
    }

    /// A few colours in order, or else their sum or how many there are of each, whichever the plan needs.
    fn listed(&self, hats: &[Hat], most_listed: usize) -> String {
        let mut parts: Vec<String> = Vec::new();
        if hats.len() <= most_listed {
            parts.extend(hats.iter().map(|&hat| self.name(hat).into()));
        } else if self.uses_clock() {
            let sum = hats.iter().map(|&hat| usize::from(hat)).sum();
            parts.push(format!("{}, worth {} in all", number(hats.len()), number(sum)));
        } else {
            for color in 0..self.run.setup().colors() {
                let count = hats.iter().filter(|&&hat| hat == color).count();
                parts.push(format!("{}\u{a0}{}", number(count), self.name(color)));
            }
        }
        parts.join(", ")
    }
}
