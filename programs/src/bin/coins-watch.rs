//! The coins' `watch` mode.

#[path = "../element/mod.rs"]
mod element;

use hats_and_coins::figure::Catalog;
use hats_and_coins::puzzles::{catalog, coins, slim};
use programs::main;

static CATALOG: Catalog = catalog(&[slim::<coins::CoinsPuzzle>()]);
