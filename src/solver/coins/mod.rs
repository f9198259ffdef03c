//! Stacks of coins, some of them fake, and a scale that gives an exact reading.
//!
//! Stacks are numbered from 1. A [`Setup`] states the puzzle, a [`Strategy`] is its plan worked
//! out, a [`Run`] is what happens with one truth, and an [`Analysis`] covers every possibility.
//!
//! ```
//! use hats_and_coins::solver::coins::{Amount, Possibility, Setup};
//!
//! let setup = Setup::default().with_truth(Possibility::of(&[7], Amount::whole(11)))?;
//! let run = setup.run();
//! assert_eq!(run.weighings()[0].reading.to_string(), "557");
//! assert_eq!(run.accused().unwrap().stacks(), [7]);
//! assert_eq!(setup.analysis().worst_case, 1);
//! # Ok::<(), hats_and_coins::solver::coins::SetupError>(())
//! ```

mod adaptive;
mod amount;
mod analysis;
mod blocks;
mod candidates;
mod census;
mod classes;
mod digits;
mod distinct;
mod error;
mod fewest;
mod gauge;
mod halving;
mod listing;
mod method;
mod one_fake;
mod outcomes;
mod overlap;
mod packing;
mod possibility;
mod procedure;
mod proof;
mod ruler;
mod run;
mod scale;
mod search;
mod setup;
mod signatures;
mod space;
mod strategy;
mod take;

pub use amount::Amount;
pub use analysis::{Analysis, one_fake_worst_case};
pub use error::SetupError;
pub use method::{Method, Source};
pub use one_fake::solve_one_fake;
pub use outcomes::{Outcome, Outcomes};
pub use possibility::{Fake, Possibility};
pub use proof::Proof;
pub use run::{Finding, Run, Status, Weighing};
pub use scale::{Scale, Verdict};
pub use setup::{Plan, Rules, Setup};
pub use strategy::Strategy;
pub use take::Take;

/// The most stacks in a setup.
pub const MAX_STACKS: usize = 10_000;
/// The most coins in a stack.
pub const MAX_COINS: u32 = 1_000_000;
/// The heaviest coin.
pub const MAX_WEIGHT: Amount = Amount::whole(1_000_000);
/// The most alternatives for a fake's weight.
pub const MAX_FAKE_WEIGHTS: usize = 4;
/// The most possibilities in a setup.
pub const MAX_POSSIBILITIES: usize = 1 << 20;
/// The most weighings in a [`Plan::Own`]. It is enough to weigh the most stacks one by one.
pub const MAX_WEIGHINGS: usize = MAX_STACKS;
/// The most weighings times possibilities in a [`Plan::Own`], which bounds the work of judging it.
pub const MAX_READINGS: usize = 128 * MAX_POSSIBILITIES;
