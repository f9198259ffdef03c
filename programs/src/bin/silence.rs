//! The silence in every mode, and `solve`.

#[path = "../element/mod.rs"]
mod element;
#[path = "../element/solve.rs"]
mod solve;

use hats_and_coins::figure::Catalog;
use hats_and_coins::puzzles::{catalog, silence, whole};
use programs::main;

static CATALOG: Catalog = catalog(&[whole::<silence::SilencePuzzle>()]);
