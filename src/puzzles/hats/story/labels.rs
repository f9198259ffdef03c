//! The words inside the picture.

use super::HatsStory;
use crate::figure::options::Tone;
use crate::figure::words::{capital, number, parity};
use crate::solver::hats::{Convention, Hat, Listeners, Plan, Thought, Turn};

pub const WONDERING: &str = "What colour is my hat?";
pub const PONDERING: &str = "Hmm…";
pub const GUARD_ASKS: &str = "Your colour?";
pub const EARLIER: &str = "Before the hats go on";
pub const WHISPERING: &str = "Psst, psst…";
pub const ME: &str = "me";
pub const THANKS: &str = "Thank you, No. 1!";

/// "99 of 100 go free".
pub fn tally(survivors: usize, prisoners: usize) -> String {
    match (survivors, prisoners) {
        (0, _) => "nobody goes free".into(),
        (_, 1) => "the prisoner goes free".into(),
        (1, _) => format!("1 of {} goes free", number(prisoners)),
        _ if survivors == prisoners => format!("all {} go free", number(prisoners)),
        _ => format!("{} of {} go free", number(survivors), number(prisoners)),
    }
}

impl HatsStory {
    /// A call, as it is shouted.
    pub fn shout(&self, call: Hat) -> String {
        capital(self.name(call)) + "!"
    }

    /// What a signaller's call means, for its sign.
    pub fn signal(&self, call: Hat) -> &'static str {
        match self.run.setup().plan() {
            Plan::Parity(convention) if !self.uses_clock() => parity(call == convention.even),
            _ => "signal",
        }
    }

    /// What the guard answers.
    pub fn ruling(&self, turn: &Turn) -> &'static str {
        let whispers =
            matches!(self.run.setup().plan(), Plan::Parity(Convention { listeners: Listeners::Unaware, .. }));
        match (turn.right, whispers, self.tone) {
            (true, true, _) => "(psst: right)",
            (false, true, _) => "(psst: wrong)",
            (true, ..) => "Right. Go free!",
            (false, _, Tone::Classic) => "Wrong!",
            (false, _, Tone::Gentle) => "Wrong. You stay.",
        }
    }

    /// The line over the pairs in a parity thought, before or after it is `inferred`.
    pub fn over_pairs(&self, turn: &Turn, inferred: bool) -> String {
        let meant = self.name(turn.meant);
        match (&turn.thought, inferred) {
            (&Thought::ParityDeduce { announced_even: even, .. }, false) => format!("No. 1 saw {}.", parity(even)),
            (&Thought::ParityDeduce { announced_even: even, .. }, true) => {
                format!("No. 1 saw {}, so I’m {meant}.", parity(even))
            }
            (_, true) => format!("{}, so I call {meant}.", capital(self.signal(turn.meant))),
            (_, false) => "Odd or even?".into(),
        }
    }

    /// The speaker's reasoning, in two short lines for a thought bubble.
    pub fn thought(&self, turn: &Turn) -> [String; 2] {
        let meant = self.name(turn.meant);
        let reason = match turn.thought {
            Thought::Guess => "No idea.".into(),
            Thought::MajoritySignal { seen } => {
                format!("{} to {}.", number(seen[0].max(seen[1])), number(seen[0].min(seen[1])))
            }
            Thought::RepeatSignal { .. } => "Same as No. 1.".into(),
            Thought::NameNext { next: Some(_) } => format!("Next is {meant}."),
            Thought::NameNext { next: None } => "No partner.".into(),
            Thought::RepeatLast { .. } => "My partner told me.".into(),
            Thought::CountBit { one, .. } => format!("My digit is {}.", u8::from(one)),
            Thought::CountDeduce { total, heard, seen } => {
                format!("I count {}, and heard {}.", number(heard + seen), number(total))
            }
            Thought::ParitySignal { .. } | Thought::ParityDeduce { .. } => self.over_pairs(turn, false),
            Thought::SumSignal { seen } => format!("{} lands on {}.", number(seen), turn.meant),
            Thought::SumDeduce { signal, .. } => format!("{} more to reach {signal}.", turn.meant),
            Thought::Rule { clause, .. } => format!("Line {} applies.", clause + 1),
        };
        [reason, format!("{} {meant}.", if turn.thought.is_deduction() { "Mine is" } else { "I’ll say" })]
    }
}
