//! People who work out their own hats from what the others do not know.
//!
//! Positions count from 1, and the two colours are 0 and 1. The [`Rules`] allow some deals. Each answer drops those in
//! which it would have been different, and [`Setup::run`] goes on until nothing more can be learnt.
//!
//! ```
//! use hats_and_coins::solver::silence::{Rules, Setup, Sight, Supply, Turns};
//!
//! let rules = Rules::new(3, Sight::Line, Supply::Box([3, 2]), Turns::InOrder)?;
//! let run = Setup::new(rules, &[0, 0, 0])?.run();
//! assert_eq!([1, 2, 3].map(|position| run.knows_in(position)), [None, None, Some(1)]);
//! # Ok::<(), hats_and_coins::solver::silence::SetupError>(())
//! ```

mod people;
mod rules;
mod run;
mod setup;

pub use people::{Deal, People};
pub use rules::{MAX_PEOPLE, MIN_PEOPLE, Rules, SetupError, Sight, Supply, Turns};
pub use run::{Run, Turn};
pub use setup::Setup;
