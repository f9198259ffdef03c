//! A prisoner's call, and what comes of it.

use super::{HatsStory, who};
use crate::figure::options::Tone;
use crate::figure::words::sentences;
use crate::solver::hats::{Listeners, Plan, Turn};

impl HatsStory {
    /// What happens to one who calls wrongly, to follow their number.
    pub fn fate(&self) -> &'static str {
        if self.tone == Tone::Gentle { "stays behind" } else { "is shot" }
    }

    fn result(&self, turn: &Turn) -> &'static str {
        if turn.right { "goes free" } else { self.fate() }
    }

    pub(super) fn brief(&self, turn: &Turn) -> String {
        format!("{} calls “{}” and {}.", who(turn.position), self.name(turn.call), self.result(turn))
    }

    pub(super) fn outcome(&self, turn: &Turn) -> String {
        let (speaker, call, result) = (who(turn.position), self.name(turn.call), self.result(turn));
        let gambles = !turn.thought.is_deduction() && !matches!(self.run.setup().plan(), Plan::Rule(_));
        let event = match (turn.slipped, gambles, turn.right) {
            (true, ..) => format!("But {speaker} slips, calls {call} and {result}."),
            (_, true, true) => format!("By luck, {speaker} {result}."),
            (_, true, false) => format!("No luck: {speaker} {result}."),
            (_, false, false) if turn.thought.is_deduction() => format!("Misled by a slip, {speaker} {result}."),
            _ => format!("{speaker} {result}."),
        };
        sentences(&[&event, &self.aftermath(turn)])
    }

    /// How a mistake spreads or heals under the parity plan.
    fn aftermath(&self, turn: &Turn) -> String {
        let (Plan::Parity(convention), 2..) = (self.run.setup().plan(), turn.position) else { return String::new() };
        let previous = self.run.turn(turn.position - 1);
        if turn.right {
            let healed = previous.position > 1 && !previous.right && !previous.corrected && !turn.slipped;
            if healed { "The mistakes have cancelled out." } else { "" }.into()
        } else if turn.position == self.prisoners() {
            // Nobody is left to listen.
            String::new()
        } else if turn.corrected {
            format!("The others count that as {}.", self.name(turn.hat))
        } else if self.uses_clock() || convention.listeners == Listeners::Unaware {
            "The others count the call as spoken.".into()
        } else {
            "They have just corrected one call, so they let this one stand.".into()
        }
    }
}
