//! Classic puzzles, solved exactly and told step by step.
//!
//! Most programs need only [`solver`], or [`options::solve`] to start from text. The layers are `solver`,
//! `words`, `figure`, `teaching`, `puzzles`, `web` and `site`, and each uses only those before it.

pub mod figure;
pub mod puzzles;
#[cfg(feature = "web")]
pub mod site;
pub mod solver;
pub mod teaching;
#[cfg(feature = "web")]
pub mod web;
pub mod words;

/// The solver, driven by the same text that links and elements take.
pub mod options {
    pub use crate::figure::options::{Name, OptionError, Options, Report, Value};
    pub use crate::puzzles::solve;
}

/// Runs the example in the manual.
#[cfg(doctest)]
#[doc = include_str!("../docs/solver.md")]
struct SolverManual;
