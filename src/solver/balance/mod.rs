//! Coins that look alike, one of them fake, and a balance that says only which pan is heavier.
//!
//! Coins are numbered from 1, and the spare is coin 0. A [`Setup`] states the puzzle, a [`Run`] is what happens on
//! the balance, and an [`Analysis`] covers every possibility. On a [`Scale`], you choose each weighing yourself.
//!
//! ```
//! use hats_and_coins::solver::balance::{Place, Possibility, Setup, Tip, Way};
//!
//! let setup = Setup::default().with_truth(Possibility { coin: 7, way: Way::Lighter })?;
//! let run = setup.run();
//! assert_eq!(run.weighings()[0].pans.coins(Place::Left), [1, 2, 3, 4]);
//! assert_eq!(run.weighings()[0].tip, Tip::Left);
//! assert_eq!(run.accused(), Some(7));
//! assert_eq!(setup.analysis().worst_case, 3);
//! # Ok::<(), hats_and_coins::solver::balance::SetupError>(())
//! ```

mod analysis;
mod error;
mod fewest;
mod pans;
mod rules;
mod run;
mod scale;
mod setup;
mod suspects;

pub use analysis::Analysis;
pub use error::SetupError;
pub use fewest::Proof;
pub use pans::{Pans, Place, Tip};
pub use rules::{Goal, Possibility, Rules, Way};
pub use run::{Run, Weighing};
pub use scale::{Scale, Verdict};
pub use setup::{Plan, Setup};
pub use suspects::Suspects;

/// The fewest coins. So few need a spare, or a fake whose way is known.
pub const MIN_COINS: usize = 2;
/// The most coins: as many as six weighings can settle with a spare, if only the coin is wanted.
pub const MAX_COINS: usize = 365;
/// The most weighings in a plan of your own. It is enough to weigh the most coins one by one.
pub const MAX_WEIGHINGS: usize = MAX_COINS;
/// The number of the coin that is known to be real.
pub const SPARE: usize = 0;
