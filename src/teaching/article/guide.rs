//! A puzzle's part of the page for teachers.

use super::Block;
use crate::words::Word;

/// How long each plan for a class takes, with every guide in turn.
pub const PLAN_MINUTES: [usize; 2] = [30, 50];

pub struct Guide {
    pub parts: &'static [Part],
    pub mathematics: &'static [Block],
    pub assumptions: &'static [Word],
}

/// A stretch of the class.
pub struct Part {
    /// Where it starts in the lesson. The opening has none.
    pub fragment: &'static str,
    /// In each of [`PLAN_MINUTES`]. A plan skips a part that has none.
    pub minutes: [usize; 2],
    pub title: Word,
    pub activity: Word,
}

impl Part {
    pub const fn new(fragment: &'static str, minutes: [usize; 2], title: Word, activity: Word) -> Self {
        Self { fragment, minutes, title, activity }
    }
}
