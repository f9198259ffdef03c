//! The words of `mode=try`, which speak to the learner as the prisoner.

use super::HatsStory;
use crate::figure::words::{capital, place, sentences};
use crate::figure::{Passage, Reveal, Story};
use crate::solver::hats::{Hat, Plan, Thought, Turn};
use crate::words::say;

/// Up to this many hats can be counted by eye, and this many turns played without tiring.
pub const SHORT_LINE: usize = 10;

/// How the learner's calls went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub calls: usize,
    /// How many were what the plan said.
    pub followed: usize,
    /// How many were the caller's own colour.
    pub right: usize,
}

/// The button that leads to the learner's next position, or to the score.
pub fn onward(next: Option<usize>) -> String {
    next.map_or_else(|| say!(hats.your_score), |position| say!(hats.be_next, position))
}

impl HatsStory {
    pub fn game_title(&self) -> String {
        say!(hats.try_title, prisoners = self.prisoners())
    }

    /// Whether there is anything to follow.
    pub fn has_plan(&self) -> bool {
        *self.run.setup().plan() != Plan::Guess
    }

    /// What to count, the counts, and then the inference if there is one.
    pub fn hint_count(&self) -> usize {
        2 + usize::from(self.has_plan())
    }

    /// A colour's button, with its number if the plan adds colours up.
    pub fn choice(&self, hat: Hat) -> String {
        if self.uses_clock() {
            say!(hats.numbered_choice, color = self.color(hat), number = hat)
        } else {
            capital(&self.name(hat))
        }
    }

    /// The learner's turn before their call, with the counts that so many `hints` give. They last played `previous`.
    pub fn challenge(&self, position: usize, previous: Option<usize>, redealt: bool, hints: usize) -> Passage {
        let countable = self.prisoners() <= SHORT_LINE && self.colors.len() <= 3;
        let counts = |reveal| self.thinking(&self.run.turn(position)).shown_quantities(reveal);
        let quantities = match hints {
            _ if !self.has_plan() => Vec::new(),
            0 | 1 if countable => Vec::new(),
            0 | 1 => self.knowledge(position).quantities,
            2 => counts(Reveal::Question),
            _ => counts(Reveal::All),
        };
        let fresh = if redealt { say!(hats.new_hats) } else { String::new() };
        let (arrival, briefing) = (self.arrival(position, previous), self.briefing(position));
        let facts = sentences(&[&arrival, &fresh, &briefing, &say!(hats.what_do_you_call)]);
        Passage { facts, quantities, ..Passage::default() }
    }

    pub fn hints(&self, position: usize) -> Vec<String> {
        let turn = self.run.turn(position);
        let (pointer, thinking) = (self.pointer(&turn), self.thinking(&turn));
        match self.has_plan() {
            true => vec![pointer, thinking.caption(Reveal::Question), thinking.caption(Reveal::All)],
            false => vec![pointer, say!(hats.pointer_guess_answer)],
        }
    }

    fn arrival(&self, position: usize, previous: Option<usize>) -> String {
        match previous {
            None => say!(hats.you_are, position, prisoners = self.prisoners()),
            Some(previous) if previous + 1 == position => say!(hats.now_you_are, position),
            Some(previous) => {
                let passed = position - 1 - previous;
                let right = self.run.right_among(position - 1) - self.run.right_among(previous);
                sentences(&[&say!(hats.line_moves_on, right, passed), &say!(hats.now_you_are, position)])
            }
        }
    }

    fn briefing(&self, position: usize) -> String {
        match self.run.setup().plan() {
            Plan::Guess if position == 1 => sentences(&[&say!(hats.your_aim), &say!(hats.no_plan)]),
            Plan::Guess => say!(hats.no_plan),
            Plan::Rule(_) => self.plan() + "\n",
            _ => self.agreement(),
        }
    }

    /// What to look at, without what it comes to.
    fn pointer(&self, turn: &Turn) -> String {
        let color = self.color(self.counted_color());
        match turn.thought {
            Thought::Guess => say!(hats.pointer_guess),
            Thought::MajoritySignal { .. } => say!(hats.pointer_majority),
            Thought::RepeatSignal { .. } => say!(hats.pointer_repeat),
            Thought::NameNext { .. } => say!(hats.pointer_next),
            Thought::RepeatLast { .. } => say!(hats.pointer_told),
            Thought::CountBit { bit, .. } => say!(hats.pointer_digit, color, place = bit + 1),
            Thought::CountDeduce { .. } => say!(hats.pointer_count, color),
            Thought::ParitySignal { .. } => say!(hats.pointer_signal, color),
            Thought::ParityDeduce { corrections: 0, .. } => say!(hats.pointer_parity, color),
            Thought::ParityDeduce { .. } => {
                sentences(&[&say!(hats.pointer_parity, color), &say!(hats.pointer_corrections)])
            }
            Thought::SumSignal { .. } => say!(hats.pointer_sum),
            Thought::SumDeduce { .. } => say!(hats.pointer_lands),
            Thought::Rule { .. } => say!(hats.pointer_rule),
        }
    }

    /// What came of the learner's call. Following the plan and being right are told apart.
    pub fn feedback(&self, turn: &Turn) -> Passage {
        let (hat, right) = (self.color(turn.hat), turn.right);
        let result =
            if right { say!(hats.you_go_free, hat) } else { say!(hats.you_are_wrong, hat, gentle = self.gentle) };
        if !self.has_plan() {
            let facts = sentences(&[&say!(hats.you_guessed, right), &result, &say!(hats.nothing_told)]);
            return Passage { facts, ..Passage::default() };
        }
        let thinking = self.thinking(turn);
        let judgement = match (turn.slipped, right, turn.thought.is_deduction()) {
            (true, ..) => {
                let slip = say!(hats.you_slipped, call = self.color(turn.call), meant = self.color(turn.meant));
                sentences(&[&slip, &thinking.caption(Reveal::All)])
            }
            (_, true, true) => say!(hats.followed_and_knew),
            (_, false, true) => say!(hats.followed_but_misled),
            // A rule may or may not promise to save them.
            (_, _, false) if matches!(turn.thought, Thought::Rule { .. }) => say!(hats.followed),
            (_, true, false) => say!(hats.followed_and_lucky),
            (_, false, false) => say!(hats.followed_but_unlucky),
        };
        Passage { facts: sentences(&[&judgement, &result]), quantities: thinking.quantities, ..Passage::default() }
    }

    pub fn score(&self, Score { calls, followed, right }: Score) -> Passage {
        let mut passage = Passage::default();
        if self.has_plan() {
            passage.derived("", &say!(hats.label_followed), &place(followed, calls));
        }
        passage.given("", &say!(hats.label_right), &place(right, calls));
        let moral =
            if self.has_plan() { say!(hats.score_slips, slips = calls - followed) } else { say!(hats.score_no_plan) };
        let tally = say!(hats.result, tally = self.banner());
        Passage { facts: sentences(&[&tally, &say!(hats.score, right, turns = calls), &moral]), ..passage }
    }
}
