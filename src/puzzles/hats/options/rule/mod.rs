//! A rule as text, and back.

mod parse;
mod print;
mod tokens;

use std::fmt;
use std::ops::Range;

pub use parse::parse_rule;
pub use print::{answer_text, clause_text, condition_text, rule_text, sum_text, term_text};

use crate::figure::options::Choice;
use crate::solver::hats::{Comparison, Sign, Source};

/// The most characters in a rule.
pub const MAX_RULE_CHARS: usize = 2000;

/// Why a rule could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleError {
    /// The bytes of the offending word. If the rule stops too soon, those of its last word.
    pub span: Range<usize>,
    /// Whole sentences that give the cause and what could stand there.
    pub advice: String,
}

impl fmt::Display for RuleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.advice)
    }
}

impl std::error::Error for RuleError {}

impl Choice for Source {
    const ALL: &[Self] = &[Self::First, Self::Last, Self::Next];
    const WORDS: &[&str] = &["first", "last", "next"];
}

impl Choice for Comparison {
    const ALL: &[Self] = &[Self::Equal, Self::Less, Self::Greater];
    const WORDS: &[&str] = &["=", "<", ">"];
}

impl Choice for Sign {
    const ALL: &[Self] = &[Self::Plus, Self::Minus];
    const WORDS: &[&str] = &["+", "-"];
}
