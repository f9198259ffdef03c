//! The page that gives a puzzle's solution.

use super::Block;
use crate::words::{Word, word};

pub struct Solution {
    pub title: Word,
    /// For a search result, so it gives nothing away.
    pub description: Word,
    pub statement: Word,
    pub question: Word,
    pub hint: Word,
    pub answer: [Word; 3],
    /// The animation, and whatever else shows the answer at work.
    pub demonstration: &'static [Block],
    pub headings: Headings,
    /// Why the plan always works, a paragraph at a time.
    pub reasons: &'static [Word],
    /// Why nothing does better.
    pub proof: Word,
    pub about_code: Word,
    /// A Python program, whose last line is a comment with what it prints.
    pub code: &'static str,
    pub follow_ups: &'static [FollowUp],
}

/// What stands over the reasons, the proof and the code.
pub struct Headings {
    pub reasons: Word,
    pub proof: Word,
    pub code: Word,
}

impl Headings {
    /// For a puzzle whose answer is a plan.
    pub const OF_A_PLAN: Self =
        Self { reasons: word!(solution.works), proof: word!(solution.proof), code: word!(solution.code) };
}

/// Its answer is hidden until the reader asks.
pub struct FollowUp {
    /// The fragment that links to it, which published links freeze.
    pub id: &'static str,
    pub question: Word,
    pub answer: &'static [Block],
}
