//! The coins' part in the app.

pub(super) mod guide;
pub(super) mod lesson;
mod pictures;
mod sandbox;
pub(super) mod solution;
pub(super) mod worksheet;

use super::CoinsPuzzle;
use super::options::Telling;
use super::story::terms;
use crate::figure::options::Options;
use crate::puzzles::Puzzle;
use crate::teaching::Pages;
use crate::teaching::fallback::Fallback;
use crate::words::{say, word};

pub const PAGES: Pages = Pages {
    name: word!(coins_sandbox.name),
    sandbox: &sandbox::CoinsSandbox,
    worksheets: Some(worksheet::WORKSHEETS),
    fallback,
};

fn fallback(options: &Options) -> Fallback {
    let puzzle = CoinsPuzzle::from_options(options).ok().map(|read| read.0);
    let _speaking = puzzle.as_ref().map(|puzzle| puzzle.voice().speak());
    let telling = puzzle.as_ref().map(|puzzle| puzzle.telling).unwrap_or_default();
    Fallback {
        picture: pictures::vignette(telling),
        alt: if telling == Telling::Pills { say!(coins_sandbox.vignette_pills) } else { say!(coins_sandbox.vignette) },
        posed: puzzle.as_ref().map(terms::rules),
    }
}
