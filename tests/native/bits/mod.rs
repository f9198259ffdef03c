//! The bits: their codes, options, story and game.

mod codes;
mod game;
mod options;
mod story;
mod worksheet;

use hats_and_coins::figure::options::{OptionError, Options};
use hats_and_coins::puzzles::bits::BitsPuzzle;
use hats_and_coins::puzzles::{ALL, Puzzle};

const LONGEST: &str = "10110011101000111101001011";

fn read(query: &str) -> Result<BitsPuzzle, OptionError> {
    let options = Options::from_query(&format!("puzzle=bits&{query}"));
    ALL.catalog.read(&options)?;
    BitsPuzzle::from_options(&options).map(|(puzzle, _)| puzzle)
}
