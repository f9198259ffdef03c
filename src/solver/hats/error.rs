//! The ways in which a setup can be wrong.

use std::fmt;

use super::{MAX_COLORS, MAX_PRISONERS, MAX_RULE_PRISONERS};

/// Why a [`Setup`](super::Setup) cannot be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// The line is empty or longer than [`MAX_PRISONERS`].
    Prisoners,
    /// There are fewer than 2 colours or more than [`MAX_COLORS`].
    Colors,
    /// The hat at this position is not one of the colours.
    Hat(usize),
    /// A slip is at this position, which is not in the line.
    Slip(usize),
    /// The plan works only with two colours.
    NeedsTwoColors,
    /// The convention names a colour other than 0 and 1.
    Convention,
    /// A rule has more than [`MAX_RULE_PRISONERS`] to follow it.
    RulePrisoners,
    /// The rule is not [well formed](super::Rule::is_well_formed).
    Rule,
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Prisoners => write!(f, "a line holds 1 to {MAX_PRISONERS} prisoners"),
            Self::Colors => write!(f, "there must be 2 to {MAX_COLORS} colours"),
            Self::Hat(position) => write!(f, "the hat at position {position} is not one of the colours"),
            Self::Slip(position) => write!(f, "there is no position {position} to slip"),
            Self::NeedsTwoColors => f.write_str("the plan needs exactly two colours"),
            Self::Convention => f.write_str("a convention can name only colours 0 and 1"),
            Self::RulePrisoners => write!(f, "a rule allows up to {MAX_RULE_PRISONERS} prisoners"),
            Self::Rule => f.write_str("a rule must end without conditions and keep its colours and numbers in range"),
        }
    }
}

impl std::error::Error for SetupError {}
