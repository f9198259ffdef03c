//! The wasm inside `balance.js`: the balance in every mode, and its `solve`.

mod exports;
mod mounted;
mod solve;

use hats_and_coins::figure::Catalog;
use hats_and_coins::puzzles::balance::BalancePuzzle;
use hats_and_coins::puzzles::{catalog, whole};

static CATALOG: Catalog = catalog(&[whole::<BalancePuzzle>()]);

fn main() {}
