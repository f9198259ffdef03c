//! Classic puzzles, solved exactly and told step by step.
//!
//! Use [`solver`], or [`options::solve`] to start from text. The other modules are the app's own. They are public
//! only for its binaries and tests, and may change in any release.

#![deny(missing_docs)]

#[doc(hidden)]
pub mod figure;
#[doc(hidden)]
pub mod puzzles;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod site;
pub mod solver;
#[doc(hidden)]
pub mod teaching;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod web;
#[doc(hidden)]
pub mod words;

/// The solver, driven by the same text that links and elements take.
pub mod options {
    #[doc(inline)]
    pub use crate::figure::options::{Name, OptionError, Options, Report, Value};
    #[doc(inline)]
    pub use crate::puzzles::solve;
}

/// Runs the example in the manual.
#[cfg(doctest)]
#[doc = include_str!("../docs/solver.md")]
struct SolverManual;
