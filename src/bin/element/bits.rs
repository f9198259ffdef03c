//! The wasm inside `bits.js`: the bits in every mode, and `solve`.

mod exports;
mod mounted;
mod solve;

use hats_and_coins::figure::Catalog;
use hats_and_coins::puzzles::bits::BitsPuzzle;
use hats_and_coins::puzzles::{catalog, whole};

static CATALOG: Catalog = catalog(&[whole::<BitsPuzzle>()]);

fn main() {}
