//! The words inside the picture.

use super::HatsStory;
use crate::figure::options::Tone;
use crate::figure::words::{capital, counted, number, parity};
use crate::solver::hats::{Convention, Hat, Listeners, Plan, Thought, Turn};

pub const WONDERING: &str = "What colour is my hat?";
pub const PONDERING: &str = "Hmm…";
pub const GUARD_ASKS: &str = "Your colour?";
pub const EARLIER: &str = "Before the hats go on";
pub const WHISPERING: &str = "Psst, psst…";
pub const SIGNAL: &str = "signal";

/// "99 of 100 go free".
pub fn tally(survivors: usize, prisoners: usize) -> String {
    match (survivors, prisoners) {
        (0, _) => "nobody goes free".into(),
        (_, 1) => "he goes free".into(),
        (1, _) => format!("1 of {} goes free", number(prisoners)),
        _ if survivors == prisoners => format!("all {} go free", number(prisoners)),
        _ => format!("{} of {} go free", number(survivors), number(prisoners)),
    }
}

pub fn sees(hats: usize) -> String {
    format!("sees {}", counted(hats, "hat"))
}

pub fn heard(calls: usize, signallers: usize) -> String {
    match calls.checked_sub(signallers) {
        Some(0) => "the signal".into(),
        Some(since) if signallers > 0 => format!("signal + {}", counted(since, "call")),
        _ => format!("heard {}", counted(calls, "call")),
    }
}

/// Under the strip, once everyone has called. Of `count` wrong calls, it has room to mark `marked`.
pub fn wrong_calls(count: usize, marked: usize) -> String {
    match count {
        0 => "every call was right".into(),
        _ if marked == 0 => format!("the true hats; {} further back", counted(count, "wrong call")),
        _ => format!("the true hats, with {} (×)", counted(count, "wrong call")),
    }
}

impl HatsStory {
    /// A call, as it is shouted.
    pub fn shout(&self, call: Hat) -> String {
        capital(self.name(call)) + "!"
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

    /// His reasoning, in two short lines for a thought bubble.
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
            Thought::RepeatLast { .. } => "He told me.".into(),
            Thought::CountBit { one, .. } => format!("My digit is {}.", u8::from(one)),
            Thought::CountDeduce { total, heard, seen } => {
                let link = if heard + seen > total { "is over" } else { "of" };
                format!("{} {link} {}.", number(heard + seen), number(total))
            }
            Thought::ParitySignal { seen } => format!("{} is {}.", number(seen), parity(seen.is_multiple_of(2))),
            Thought::ParityDeduce { announced_even, heard, seen, .. } => {
                let (sum, announced) = (number(heard + seen), parity(announced_even));
                match (heard + seen).is_multiple_of(2) == announced_even {
                    true => format!("{sum} is already {announced}."),
                    false => format!("{sum} + 1 makes {announced}."),
                }
            }
            Thought::SumSignal { seen } => format!("{} lands on {}.", number(seen), turn.meant),
            Thought::SumDeduce { signal, .. } => format!("{} more to reach {signal}.", turn.meant),
            Thought::Rule { clause, .. } => format!("Line {} applies.", clause + 1),
        };
        [reason, format!("{} {meant}.", if turn.thought.is_deduction() { "Mine is" } else { "I’ll say" })]
    }
}
