//! What a game tells the shell about a move.

use crate::figure::options::Report;

#[derive(Debug, Default)]
#[must_use]
pub struct Reply {
    /// Whether it settles something, as a weighing does. A hint outlasts the moves that only lead up to that.
    pub ends_turn: bool,
    /// Whether it sweeps work away, so that Undo must keep a copy of the game before it.
    pub can_be_undone: bool,
    pub motion: Option<Motion>,
    /// What screen readers are told before the game's words.
    pub news: String,
    pub answer: Option<Answer>,
}

/// How a move is played out in the picture.
#[derive(Clone, Copy, Debug, Default)]
pub struct Motion {
    pub seconds: f32,
    /// The share of that time for which the words and the buttons wait, so that none runs ahead of the picture.
    pub suspense: f32,
}

/// For the `puzzle-answer` event.
#[derive(Debug)]
pub struct Answer {
    pub text: String,
    pub is_correct: bool,
    pub details: Report,
}

impl Answer {
    pub fn new(text: String, is_correct: bool) -> Self {
        Self { text, is_correct, details: Report::new() }
    }
}

impl Reply {
    /// For a move that leads up to a turn, such as loading a pan.
    pub fn edit() -> Self {
        Self::default()
    }

    pub fn turn() -> Self {
        Self { ends_turn: true, ..Self::default() }
    }

    pub fn undoable(self, can_be_undone: bool) -> Self {
        Self { can_be_undone, ..self }
    }

    pub fn moving(self, seconds: f32) -> Self {
        self.revealing(seconds, 0.0)
    }

    /// With a motion whose result the picture has shown after the share `suspense` of it.
    pub fn revealing(self, seconds: f32, suspense: f32) -> Self {
        Self { motion: Some(Motion { seconds, suspense }), ..self }
    }

    pub fn telling(self, news: String) -> Self {
        Self { news, ..self }
    }

    pub fn answering(self, answer: Option<Answer>) -> Self {
        Self { answer, ..self }
    }
}
