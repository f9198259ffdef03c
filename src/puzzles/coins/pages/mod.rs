//! The coins' part in the app.

mod lesson;
mod pictures;
mod sandbox;
mod worksheet;

use super::CoinsPuzzle;
use super::story::terms;
use crate::figure::options::Options;
use crate::puzzles::Puzzle;
use crate::teaching::Pages;
use crate::teaching::fallback::Fallback;

pub const PAGES: Pages = Pages {
    name: "Coins",
    sandbox: &sandbox::CoinsSandbox,
    lesson: Some(&lesson::LESSON),
    worksheets: Some(worksheet::WORKSHEETS),
    fallback,
};

fn fallback(options: &Options) -> Fallback {
    let puzzle = CoinsPuzzle::from_options(options).ok().map(|read| read.0);
    // More stacks bring a second row to the reading line.
    let is_large = puzzle.as_ref().is_some_and(|puzzle| puzzle.setup.stacks() > 14);
    Fallback {
        picture: pictures::vignette(),
        alt: "Coins beside a digital scale",
        posed: puzzle.as_ref().map(terms::rules),
        heights: if is_large { [711.0, 683.0, 808.0, 879.0] } else { [631.0, 545.0, 690.0, 858.0] },
    }
}
