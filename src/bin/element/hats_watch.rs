//! The wasm inside `hats-watch.js`: the hats' `watch` mode.

mod exports;
mod mounted;

use hats_and_coins::figure::Catalog;
use hats_and_coins::puzzles::hats::HatsPuzzle;
use hats_and_coins::puzzles::{catalog, slim};

static CATALOG: Catalog = catalog(&[slim::<HatsPuzzle>()]);

fn main() {}
