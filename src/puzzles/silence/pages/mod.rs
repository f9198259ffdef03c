//! The silence's part in the app.

pub(super) mod guide;
pub(super) mod lesson;
mod sandbox;
pub(super) mod solution;
pub(super) mod worksheet;

use super::SilencePuzzle;
use super::story::rules;
use crate::figure::options::{Color, Options};
use crate::figure::scene::lettering::strong;
use crate::figure::scene::shapes::{line, outlined, path};
use crate::figure::scene::{headwear, paint};
use crate::puzzles::Puzzle;
use crate::teaching::Pages;
use crate::teaching::fallback::{Fallback, framed};
use crate::words::{say, word};

pub const PAGES: Pages = Pages {
    name: word!(silence_sandbox.name),
    sandbox: &sandbox::SilenceSandbox,
    worksheets: Some(worksheet::WORKSHEETS),
    fallback,
};

fn fallback(options: &Options) -> Fallback {
    let puzzle = SilencePuzzle::from_options(options).ok().map(|read| read.0);
    let [first, second] = puzzle.map_or([Color::Red, Color::Blue], |puzzle| puzzle.colors).map(headwear::draw);
    let shapes = outlined()
        .child(path("M34 136l4-30q14-14 28 0l4 30zm68 0l4-30q14-14 28 0l4 30zm68 0l4-30q14-14 28 0l4 30z", paint::STONE))
        .child(path("M52 68a17 17 0 1 0 1 0m4 14v2m7 0v-2M120 68a17 17 0 1 0 1 0m4 14v2m7 0v-2", paint::MINT))
        .child(path("M188 68a17 17 0 1 0 1 0m-5 14v2m-7 0v-2", paint::LILAC))
        .child(path("M173 72V58a15 15 0 0 1 30 0v14zM34 8h36q12 10 0 20H58l-6 6-4-6H34q-12-10 0-20zm68 0h36q12 10 0 20h-12l-6 6-4-6h-14q-12-10 0-20z", paint::CARD))
        .child(line("M42 18h0m10 0h0m10 0h0m48 0h0m10 0h0m10 0h0", paint::INK, 4.5))
        .child(first.at(52.0, 72.0))
        .child(second.at(120.0, 72.0));
    Fallback {
        picture: framed(shapes, strong(182.0, 67.0, 20.0, paint::INK, "?")),
        alt: say!(silence_sandbox.vignette),
        posed: puzzle.map(|puzzle| rules(puzzle.setup.rules(), puzzle.colors)),
    }
}
