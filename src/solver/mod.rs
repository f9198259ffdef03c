//! Setups, plans, runs and analysis. Facts only: no words, pixels, clocks or browser.

pub mod balance;
pub mod bits;
pub mod coins;
pub mod hats;
mod seed;
pub mod silence;
mod work;

pub use seed::{Dice, Purpose};
pub use work::{Meter, Work};
