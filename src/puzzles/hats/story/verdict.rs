//! A prisoner's call, and what comes of it.

use super::HatsStory;
use crate::figure::words::sentences;
use crate::solver::hats::{Plan, Turn};
use crate::words::say;

impl HatsStory {
    pub(super) fn brief(&self, &Turn { position, call, right, .. }: &Turn) -> String {
        say!(hats.brief, position, call = self.color(call), right, gentle = self.gentle)
    }

    pub(super) fn outcome(&self, turn: &Turn) -> String {
        let (position, right, gentle) = (turn.position, turn.right, self.gentle);
        let gambles = !turn.thought.is_deduction() && !matches!(self.run.setup().plan(), Plan::Rule(_));
        let event = match (turn.slipped, gambles, right) {
            (true, ..) => say!(hats.outcome_slip, position, call = self.color(turn.call), right, gentle),
            (_, true, true) => say!(hats.outcome_lucky, position),
            (_, true, false) => say!(hats.outcome_unlucky, position, gentle),
            (_, false, false) if turn.thought.is_deduction() => say!(hats.outcome_misled, position, gentle),
            _ => say!(hats.outcome, position, right, gentle),
        };
        sentences(&[&event, &self.aftermath(turn)])
    }

    /// How a mistake spreads or heals under the parity plan.
    fn aftermath(&self, turn: &Turn) -> String {
        let (Plan::Parity(_), 2..) = (self.run.setup().plan(), turn.position) else { return String::new() };
        let previous = self.run.turn(turn.position - 1);
        if turn.right {
            let healed = previous.position > 1 && !previous.right && !previous.corrected && !turn.slipped;
            if healed { say!(hats.mistakes_cancel) } else { String::new() }
        } else if turn.position == self.prisoners() {
            // Nobody is left to listen.
            String::new()
        } else if turn.corrected {
            say!(hats.call_corrected, color = self.color(turn.hat))
        } else if self.uses_clock() || !self.verdicts_are_heard() {
            say!(hats.call_counted)
        } else {
            say!(hats.call_stands)
        }
    }
}
