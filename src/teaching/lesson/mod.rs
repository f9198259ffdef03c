//! A lesson as data. In any sentence, `*stars*` mark what is stressed.
//!
//! `tests/native/lessons` checks every number in every lesson against the solver.

pub mod ending;
pub mod labels;
mod parity_bit;
mod progress;
pub mod prose;

pub use parity_bit::Transmission;
pub use progress::{LessonAction, Place, Progress};

use crate::figure::scene::Node;

pub struct Lesson {
    pub title: &'static str,
    pub lead: &'static str,
    /// For a browser's tab, a search result or a chat.
    pub page_title: &'static str,
    pub description: &'static str,
    /// The words on the link to it from the end of another lesson.
    pub invitation: &'static str,
    /// Whether `tone` changes its figures, so that it needs a switch for that.
    pub has_tones: bool,
    pub teaser: Teaser,
    pub sections: &'static [Section],
}

/// The puzzle as the home page poses it, without an answer.
pub struct Teaser {
    pub rules: &'static str,
    pub question: &'static str,
    pub example: Example,
    pub invitation: &'static str,
    /// Its part of the page's picture.
    pub cover: fn() -> Node,
}

/// One idea. Every title can be seen from the start, so none may give an answer away.
pub struct Section {
    /// The fragment that links to it, which published links freeze.
    pub id: &'static str,
    pub title: &'static str,
    pub blocks: &'static [Block],
}

pub enum Block {
    Text(&'static str),
    Figure(Example),
    /// A figure that holds back the rest of its section until it is solved.
    Challenge(Example),
    /// A question that holds back the rest of its section until it is answered.
    Ask(&'static str, &'static [Answer]),
    Toy(&'static Toy),
    /// What to remember.
    Moral(&'static str),
}

/// A figure, and what to do with it.
pub struct Example {
    pub cue: &'static str,
    pub query: &'static str,
}

/// One answer to a question, and what the learner who picks it is told.
pub struct Answer {
    pub text: &'static str,
    pub reply: &'static str,
    pub right: bool,
}

/// A small figure that only a lesson has. It is a row of switches, and bit `n` of its state is switch `n`.
pub struct Toy {
    pub switches: usize,
    /// Draws a state, given the switch that was pressed last. A switch sends its number as its move.
    pub view: fn(u32, Option<usize>) -> Node,
    /// If it has a goal, it holds back the rest of its section until that is met.
    pub goal: Option<Goal>,
}

pub struct Goal {
    pub is_met: fn(u32) -> bool,
    /// The state to show a learner who gives up.
    pub answer: u32,
}

impl Block {
    /// Whether it holds back the rest of its section.
    pub fn is_gate(&self) -> bool {
        matches!(self, Block::Challenge(_) | Block::Ask(..) | Block::Toy(Toy { goal: Some(_), .. }))
    }
}

pub const fn figure(cue: &'static str, query: &'static str) -> Block {
    Block::Figure(Example { cue, query })
}

pub const fn right(text: &'static str, reply: &'static str) -> Answer {
    Answer { text, reply, right: true }
}

pub const fn wrong(text: &'static str, reply: &'static str) -> Answer {
    Answer { text, reply, right: false }
}
