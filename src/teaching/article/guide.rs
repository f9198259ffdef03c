//! A puzzle's part of the unit for teachers: one session, which prints on one page, and the mathematics.

use super::Block;
use crate::words::Word;

/// How long a session takes.
pub const SESSION_MINUTES: usize = 45;
/// How many of those are kept for the exit question.
pub const EXIT_MINUTES: usize = 5;

/// In any sentence, `*stars*` mark what is stressed.
pub struct Guide {
    pub aim: Word,
    pub clue: Clue,
    /// It fills the session, up to the exit question.
    pub plan: &'static [Stretch],
    /// What to bring for the time away from the screen.
    pub needs: Word,
    /// What pupils will say, each with its answer.
    pub mistakes: &'static [Word],
    pub exit: Question,
    pub homework: Question,
    /// These two come after all the sessions.
    pub mathematics: &'static [Block],
    pub assumptions: &'static [Word],
}

/// The puzzle's share of the idea that joins the sessions: n clues tell at most `outcomes`ⁿ cases apart.
pub struct Clue {
    pub outcomes: usize,
    pub text: Word,
}

/// A stretch of the class.
pub struct Stretch {
    /// The id of the beat where it starts, unless it is away from the screen.
    pub beat: Option<&'static str>,
    pub minutes: usize,
    pub activity: Word,
}

pub struct Question {
    pub question: Word,
    pub answer: Word,
}

impl Stretch {
    pub const fn on_screen(beat: &'static str, minutes: usize, activity: Word) -> Self {
        Self { beat: Some(beat), minutes, activity }
    }

    pub const fn away(minutes: usize, activity: Word) -> Self {
        Self { beat: None, minutes, activity }
    }
}
