//! The words inside the picture.

use super::HatsStory;
use crate::solver::hats::{Hat, Plan, Thought, Turn};
use crate::words::say;

impl HatsStory {
    /// "99 of 100 go free".
    pub fn banner(&self) -> String {
        let (free, prisoners) = (self.run.survivors(), self.prisoners());
        if free == prisoners { say!(hats.tally_all, prisoners) } else { say!(hats.tally, free, prisoners) }
    }

    /// A call, as it is shouted.
    pub fn shout(&self, call: Hat) -> String {
        say!(hats.shout, color = self.color(call))
    }

    /// What a signaller's call means, for its sign.
    pub fn signal(&self, call: Hat) -> String {
        match self.run.setup().plan() {
            Plan::Parity(convention) if !self.uses_clock() => say!(hats.parity, even = call == convention.even),
            _ => say!(hats.signal),
        }
    }

    /// What the guard answers.
    pub fn ruling(&self, turn: &Turn) -> String {
        match turn.right {
            right if !self.verdicts_are_heard() => say!(hats.ruling_whispered, right),
            true => say!(hats.ruling_right),
            false => say!(hats.ruling_wrong, gentle = self.gentle),
        }
    }

    /// The line over the pairs in a parity thought, before or after it is `inferred`.
    pub fn over_pairs(&self, turn: &Turn, inferred: bool) -> String {
        let color = self.color(turn.meant);
        match (&turn.thought, inferred) {
            (&Thought::ParityDeduce { announced_even: even, .. }, false) => say!(hats.pairs_heard, even),
            (&Thought::ParityDeduce { announced_even: even, heard, seen, .. }, true) => {
                say!(hats.pairs_conclusion, agrees = (heard + seen).is_multiple_of(2) == even, even, color)
            }
            (Thought::ParitySignal { seen }, true) => say!(hats.pairs_signal, even = seen.is_multiple_of(2), color),
            _ => say!(hats.pairs_ask),
        }
    }

    /// The speaker's reasoning, in two short lines for a thought bubble.
    pub fn thought(&self, turn: &Turn) -> [String; 2] {
        let color = self.color(turn.meant);
        let reason = match turn.thought {
            Thought::Guess => say!(hats.bubble_guess),
            Thought::MajoritySignal { seen: [one, other] } => {
                say!(hats.bubble_majority, more = one.max(other), fewer = one.min(other))
            }
            Thought::RepeatSignal { .. } => say!(hats.bubble_repeat),
            Thought::NameNext { next: Some(_) } => say!(hats.bubble_next, color),
            Thought::NameNext { next: None } => say!(hats.bubble_alone),
            Thought::RepeatLast { .. } => say!(hats.bubble_told),
            Thought::CountBit { one, .. } => say!(hats.bubble_digit, digit = u8::from(one)),
            Thought::CountDeduce { total, heard, seen } => say!(hats.bubble_count, count = heard + seen, total),
            Thought::ParitySignal { .. } | Thought::ParityDeduce { .. } => self.over_pairs(turn, false),
            Thought::SumSignal { seen } => say!(hats.bubble_sum, sum = seen, hour = turn.meant),
            Thought::SumDeduce { signal, .. } => say!(hats.bubble_lands, own = turn.meant, hour = signal),
            Thought::Rule { clause, .. } => say!(hats.bubble_rule, line = clause + 1),
        };
        [
            reason,
            if turn.thought.is_deduction() { say!(hats.bubble_mine, color) } else { say!(hats.bubble_call, color) },
        ]
    }
}
