//! What the sandbox, the npm types and the reference say about an option.

use super::{Choice, Mode, Name};
use crate::words::{Word, word};

#[derive(Debug, PartialEq)]
pub struct Field {
    pub name: Name,
    pub values: Values,
    /// For the reference, in Markdown. For a choice it is the word, in backticks.
    pub default: &'static str,
    pub label: Word,
    /// What an empty field stands for, unless that is a `default` in backticks.
    pub unset: Option<Word>,
    pub hint: Option<Word>,
    /// For a choice: the words on each button, and perhaps a hint for each while it is chosen.
    pub labels: &'static [Word],
    pub hints: &'static [Word],
    pub fold: Fold,
    /// The modes in which it makes a difference.
    pub modes: &'static [Mode],
    /// Whether it would give away a game's answer.
    pub spoils: bool,
    /// Whether a step means something else once it has changed.
    pub restarts: bool,
    /// Whether a phone should offer digits alone.
    pub is_numeric: bool,
    /// Whether its numbers may have a decimal mark.
    pub is_decimal: bool,
    /// The options that may have to give way to it, those most worth keeping first.
    pub displaces: &'static [Name],
}

/// What an option takes. Text describes its values for the reference, and its variant sets the size of the field.
#[derive(Debug, PartialEq)]
pub enum Values {
    /// A whole number from `least` to `most`, with the names of the buttons that change it.
    Count {
        least: u64,
        most: u64,
        fewer: Word,
        more: Word,
    },
    /// One of `words`, or one of the `synonyms` for them.
    Choice {
        words: &'static [&'static str],
        synonyms: &'static [(&'static str, &'static str)],
    },
    Flag,
    Short(&'static str),
    Long(&'static str),
    Lines(&'static str),
}

/// Where a field goes in the sandbox.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fold {
    /// Above the figure.
    Tabs,
    /// In plain sight.
    Open,
    /// Folded away under this title.
    Titled(Word),
    /// At the end of the puzzle's own first fold.
    First,
}

impl Field {
    /// A field with nothing filled in.
    pub const fn of(name: Name) -> Self {
        Self {
            name,
            values: Values::Flag,
            default: "none",
            label: word!(figure.options),
            unset: None,
            hint: None,
            labels: &[],
            hints: &[],
            fold: Fold::Open,
            modes: Mode::ALL,
            spoils: false,
            restarts: false,
            is_numeric: false,
            is_decimal: false,
            displaces: &[],
        }
    }
}

impl Values {
    pub const fn choice<T: Choice>() -> Self {
        Self::Choice { words: T::WORDS, synonyms: T::SYNONYMS }
    }
}
