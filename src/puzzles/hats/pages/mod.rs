//! The hats' part in the app.

pub(super) mod guide;
pub mod lesson;
mod pictures;
mod recolor;
mod sandbox;
pub(super) mod solution;
pub(super) mod worksheet;

use super::HatsPuzzle;
use super::story::HatsStory;
use crate::figure::Story;
use crate::figure::options::Options;
use crate::puzzles::Puzzle;
use crate::teaching::Pages;
use crate::teaching::fallback::Fallback;
use crate::words::{say, word};

pub const PAGES: Pages = Pages {
    name: word!(hats_sandbox.name),
    sandbox: &sandbox::HatsSandbox,
    worksheets: Some(worksheet::WORKSHEETS),
    fallback,
};

fn fallback(options: &Options) -> Fallback {
    let read = HatsPuzzle::from_options(options).ok();
    let (colors, prisoners) =
        read.as_ref().map_or((&[][..], 1), |(puzzle, _)| (&puzzle.colors, puzzle.setup.prisoners()));
    let _speaking = read.as_ref().map(|(puzzle, _)| puzzle.voice().speak());
    let telling = read.as_ref().map(|(puzzle, _)| puzzle.telling).unwrap_or_default();
    Fallback {
        picture: pictures::vignette(telling, colors, prisoners),
        alt: say!(hats_sandbox.vignette),
        posed: read.as_ref().map(|(puzzle, settings)| HatsStory::new(puzzle, settings.tone).passage(0).facts),
    }
}
