//! The wasm inside `hats-and-coins.js`: both puzzles in every mode, and `solve`.

mod exports;
mod mounted;
mod solve;

use hats_and_coins::figure::Catalog;
use hats_and_coins::puzzles::coins::CoinsPuzzle;
use hats_and_coins::puzzles::hats::HatsPuzzle;
use hats_and_coins::puzzles::{catalog, whole};

static CATALOG: Catalog = catalog(&[whole::<HatsPuzzle>(), whole::<CoinsPuzzle>()]);

fn main() {}
