//! What a figure tells the page around it.

use super::options::{Choice, Mode, OptionError, Report, Value};

/// An event's DOM name and payload.
#[derive(Clone, Debug, PartialEq)]
pub struct FigureEvent {
    pub name: &'static str,
    pub detail: Report,
}

impl FigureEvent {
    /// The figure, or its error message, has been drawn for new options.
    pub const READY: &str = "puzzle-ready";
    /// The reader has changed an option, or gone to another activity.
    pub const CHANGE: &str = "puzzle-change";
    /// The reader has done something within an activity.
    pub const WORK: &str = "puzzle-work";
    pub const STEP: &str = "puzzle-step";
    pub const END: &str = "puzzle-end";
    pub const ANSWER: &str = "puzzle-answer";
    pub const ERROR: &str = "puzzle-error";

    pub fn new(name: &'static str) -> Self {
        Self { name, detail: Report::new() }
    }

    #[must_use]
    pub fn with(mut self, key: &'static str, value: Value) -> Self {
        self.detail.push((key, value));
        self
    }

    #[must_use]
    pub fn with_text(self, key: &'static str, text: &str) -> Self {
        self.with(key, Value::Text(text.into()))
    }

    /// An event about a place in a story.
    pub fn at_step(name: &'static str, step: usize, step_count: usize) -> Self {
        Self::new(name).with("step", Value::count(step)).with("stepCount", Value::count(step_count))
    }

    /// What a learner answered in a game, and whether it was right.
    pub fn answer(puzzle: &str, mode: Mode, answer: &str, correct: bool) -> Self {
        Self::new(Self::ANSWER)
            .with_text("puzzle", puzzle)
            .with_text("mode", mode.word())
            .with_text("answer", answer)
            .with("correct", Value::Flag(correct))
    }

    pub fn error(error: &OptionError) -> Self {
        Self::new(Self::ERROR)
            .with_text("message", &error.to_string())
            .with_text("option", &error.option)
            .with_text("value", &error.value)
    }
}
