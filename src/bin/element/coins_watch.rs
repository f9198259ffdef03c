//! The wasm inside `coins-watch.js`: the coins' `watch` mode.

mod exports;
mod mounted;

use hats_and_coins::figure::Catalog;
use hats_and_coins::puzzles::coins::CoinsPuzzle;
use hats_and_coins::puzzles::{catalog, slim};

static CATALOG: Catalog = catalog(&[slim::<CoinsPuzzle>()]);

fn main() {}
