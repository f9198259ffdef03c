//! Options read as whichever puzzle they ask for, so that a test can look inside.

use hats_and_coins::figure::options::{OptionError, Options, Settings};
use hats_and_coins::puzzles::coins::CoinsPuzzle;
use hats_and_coins::puzzles::hats::HatsPuzzle;
use hats_and_coins::puzzles::{ALL, Puzzle as _};
use hats_and_coins::teaching::PuzzleInfo;

pub static HATS: &PuzzleInfo = &ALL.puzzles[0];
pub static COINS: &PuzzleInfo = &ALL.puzzles[1];

#[derive(Clone, Debug, PartialEq)]
pub enum Puzzle {
    Hats(HatsPuzzle),
    Coins(CoinsPuzzle),
    Other(Setup),
}

/// Any puzzle, as far as it can be told from another.
#[derive(Clone, Debug)]
pub struct Setup(Options);

impl PartialEq for Setup {
    fn eq(&self, other: &Self) -> bool {
        let puzzle = ALL.puzzle_of(&self.0);
        puzzle == ALL.puzzle_of(&other.0) && (puzzle.is_same)(&self.0, &other.0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub puzzle: Puzzle,
    pub settings: Settings,
}

impl Request {
    pub fn read(options: &Options) -> Result<Self, OptionError> {
        let request = ALL.catalog.read(options)?;
        let puzzle = match request.puzzle.word {
            "hats" => Puzzle::Hats(HatsPuzzle::read(options, &request.settings)?),
            "coins" => Puzzle::Coins(CoinsPuzzle::read(options, &request.settings)?),
            _ => Puzzle::Other(Setup(options.clone())),
        };
        Ok(Self { puzzle, settings: request.settings })
    }
}
