//! What a page needs in order to link to a puzzle's other pages.

use super::lesson::{Lesson, Task};
use crate::words::Word;

/// It is copied out of the puzzle while compiling, so a program can name a puzzle without linking it.
pub struct Listing {
    pub word: &'static str,
    pub name: Word,
    pub lesson: Option<Cover>,
    pub has_solution: bool,
    /// Whether `tone` makes any difference to it.
    pub has_tones: bool,
}

/// A lesson, as other pages show it.
#[derive(Clone, Copy)]
pub struct Cover {
    pub title: Word,
    pub teaser: Word,
    /// The query of the figure that poses its puzzle.
    pub opening: &'static str,
}

impl Cover {
    pub const fn of(lesson: &Lesson) -> Self {
        let Task::Open { query, .. } = lesson.opening.task else { panic!("a lesson opens with Task::Open") };
        Self { title: lesson.title, teaser: lesson.teaser, opening: query }
    }
}
