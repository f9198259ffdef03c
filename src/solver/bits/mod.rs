//! A message that crosses a noisy wire, with check bits to guard it.
//!
//! Positions count from 1 in the word that is sent. A [`Setup`] is one message, one [`Plan`] and some [`Noise`], and
//! [`Setup::run`] sends it. The receiver is [`Plan::receive`], which sees only what arrives.
//!
//! ```
//! use hats_and_coins::solver::bits::{Finding, Noise, Plan, Setup};
//!
//! let setup = Setup::new(vec![true, false, true, true], Plan::Hamming)?;
//! let run = setup.with_noise(Noise::Flips(vec![5]))?.run();
//! assert_eq!(run.reception.finding, Finding::Flipped(5));
//! assert!(run.is_recovered());
//! # Ok::<(), hats_and_coins::solver::bits::SetupError>(())
//! ```

mod check;
mod plan;
mod run;
mod setup;

pub use check::{Check, Parity};
pub use plan::{Finding, Plan, Reception, readable, side};
pub use run::{Outcome, Run};
pub use setup::{MAX_BITS, Noise, Setup, SetupError};
