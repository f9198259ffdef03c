//! Two classic puzzles, solved exactly and told step by step.
//!
//! Most programs need only [`solver`], or [`options::solve`] to start from text.
//! The layers are `solver`, `options`, `story`, `player`, `scene` and `ui`, and
//! each uses only those before it.

pub mod options;
pub mod player;
pub mod scene;
pub mod solver;
pub mod story;
#[cfg(feature = "web")]
pub mod ui;

/// Runs the example in the manual.
#[cfg(doctest)]
#[doc = include_str!("../docs/solver.md")]
struct SolverManual;
