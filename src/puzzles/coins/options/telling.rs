//! `telling`.

use crate::figure::options::Choice;

/// What is weighed, and what holds it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Telling {
    #[default]
    Stacks,
    Bags,
    Pills,
}

impl Choice for Telling {
    const ALL: &[Self] = &[Self::Stacks, Self::Bags, Self::Pills];
    const WORDS: &[&str] = &["stacks", "bags", "pills"];
    const SYNONYMS: &[(&str, &str)] = &[("stack", "stacks"), ("bag", "bags"), ("pill", "pills"), ("bottles", "pills")];
}
