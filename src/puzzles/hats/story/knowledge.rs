//! All that one prisoner has heard and can see, for a learner who cannot count it in the picture.

use super::HatsStory;
use super::try_game::SHORT_LINE;
use crate::figure::words::{listed, sentences};
use crate::figure::{Passage, Quantity};
use crate::solver::hats::{Hat, Plan};
use crate::words::say;

impl HatsStory {
    /// What `position` knows, as quantities. Their own hat is in none of them.
    pub(super) fn knowledge(&self, position: usize) -> Passage {
        let (setup, mut passage) = (self.run.setup(), Passage::default());
        let calls: Vec<Hat> = self.run.calls().take(position - 1).collect();
        let (signal, since) = calls.split_at(self.signallers().min(calls.len()));
        let (signallers, rest) = setup.hats()[position..].split_at(self.signallers().saturating_sub(position));
        let mut add = |label: String, hats: &[Hat], most_listed: usize| {
            if !hats.is_empty() {
                passage.given("", &label, &self.listed(hats, most_listed));
            }
        };
        add(say!(hats.known_signal), signal, usize::MAX);
        add(if signal.is_empty() { say!(hats.known_calls) } else { say!(hats.known_calls_since) }, since, SHORT_LINE);
        add(say!(hats.known_signallers), signallers, SHORT_LINE);
        add(if signallers.is_empty() { say!(hats.label_ahead) } else { say!(hats.known_beyond) }, rest, SHORT_LINE);
        match setup.plan() {
            Plan::Pairs | Plan::Rule(_) if self.prisoners() > SHORT_LINE => {
                add(say!(hats.known_first_call), &calls[..calls.len().min(1)], 1);
                add(say!(hats.known_last_call), &calls[calls.len().saturating_sub(1)..], 1);
                add(say!(hats.known_next_hat), &rest[..rest.len().min(1)], 1);
            }
            Plan::Parity(_) if !self.uses_clock() && self.verdicts_are_heard() => {
                let wrong = self.run.wrong().iter().filter(|wrong| (2..position).contains(wrong));
                for &wrong in wrong.take(SHORT_LINE) {
                    add(say!(hats.known_wrong, position = wrong), &[self.run.call(wrong)], 1);
                }
            }
            _ => {}
        }
        passage
    }

    /// The picture at the learner's turn, in words that are enough to play by.
    pub fn outlook(&self, position: usize) -> String {
        let mut text = say!(hats.outlook, position, prisoners = self.prisoners());
        for Quantity { label, value, .. } in self.knowledge(position).quantities {
            text = sentences(&[&text, &say!(hats.outlook_item, label, value)]);
        }
        if position == self.prisoners() { sentences(&[&text, &say!(hats.outlook_nothing_ahead)]) } else { text }
    }

    /// A few colours in order, or else their sum or how many there are of each, whichever the plan needs.
    fn listed(&self, hats: &[Hat], most_listed: usize) -> String {
        let mut parts: Vec<String> = Vec::new();
        if hats.len() <= most_listed {
            parts.extend(hats.iter().map(|&hat| self.name(hat)));
        } else if self.uses_clock() {
            let sum: usize = hats.iter().map(|&hat| usize::from(hat)).sum();
            parts.push(say!(hats.known_worth, count = hats.len(), sum));
        } else {
            for color in 0..self.run.setup().colors() {
                let count = hats.iter().filter(|&&hat| hat == color).count();
                parts.push(self.amount(count, color));
            }
        }
        listed(&parts)
    }
}
