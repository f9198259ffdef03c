//! The hats and the coins in every mode, and `solve`.

#[path = "../element/mod.rs"]
mod element;
#[path = "../element/solve.rs"]
mod solve;

use hats_and_coins::figure::Catalog;
use hats_and_coins::puzzles::{catalog, coins, hats, whole};
use programs::main;

static CATALOG: Catalog = catalog(&[whole::<hats::HatsPuzzle>(), whole::<coins::CoinsPuzzle>()]);
