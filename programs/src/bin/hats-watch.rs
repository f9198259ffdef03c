//! The hats' `watch` mode.

#[path = "../element/mod.rs"]
mod element;

use hats_and_coins::figure::Catalog;
use hats_and_coins::puzzles::{catalog, hats, slim};
use programs::main;

static CATALOG: Catalog = catalog(&[slim::<hats::HatsPuzzle>()]);
