//! The bits' part in the app.

use super::BitsPuzzle;
use super::options::names;
use super::story::BitsStory;
use crate::figure::Story;
use crate::figure::options::{Name, Options};
use crate::figure::scene::lettering::strong;
use crate::figure::scene::paint;
use crate::figure::scene::shapes::{outlined, path};
use crate::puzzles::Puzzle;
use crate::solver::bits::Plan;
use crate::teaching::Pages;
use crate::teaching::fallback::{Fallback, framed};
use crate::teaching::sandbox::{FieldView, Sandbox, Version};

pub const PAGES: Pages =
    Pages { name: "Bits", sandbox: &BitsSandbox, lesson: None, worksheets: None, has_solution: false, fallback };

const VERSIONS: &[Version] = &[
    Version::new("Hamming’s code: 4 bits sent as 7", ""),
    Version::new("A lost bit, found like a hat", "plan=parity&erased=3"),
    Version::new("A parity bit, and one flip", "plan=parity"),
    Version::new("A parity bit, and two flips", "plan=parity&flips=2,3"),
    Version::new("The letter H, with a parity bit", "plan=parity&bits=1001000").noting("In ASCII, H is 1001000."),
    Version::new("Hamming’s code, and two flips", "flips=3,5"),
    Version::new("One bit, sent three times", "bits=1"),
    Version::new("11 bits sent as 15", "bits=10110011101"),
    Version::new("26 bits sent as 31", "bits=10110011101000111101001011"),
];

struct BitsSandbox;

impl Sandbox for BitsSandbox {
    fn versions(&self) -> &'static [Version] {
        VERSIONS
    }

    fn tip(&self) -> &'static str {
        "In the first picture, click a bit to change the message. In the others, click one for the noise to strike."
    }

    fn displaced_by_mode(&self) -> &'static [Name] {
        &[]
    }

    fn adapt(&self, options: &Options, view: &mut FieldView) {
        let (name, is_parity) = (view.field.name, options.choice(names::PLAN) == Ok(Some(Plan::Parity)));
        view.applies &= name != Name::TONE && (name != names::ERASED || is_parity);
    }
}

fn fallback(options: &Options) -> Fallback {
    let puzzle = BitsPuzzle::from_options(options).ok();
    let shapes = outlined()
        .child(path("M16 132V70h8v62zm200 0V70h8v62zM-300 92h840", paint::WOOD))
        .child(path("M134 36l-18 22h10l-6 18 22-26h-10l10-14z", paint::GLOW))
        .child(path("M104 42c-18 0-16-22 0-20 4-18 30-18 36-4 22-8 28 24 6 24z", paint::SLATE))
        .child(path("M66 74a18 18 0 1 0 1 0m107 0a18 18 0 1 0 1 0", paint::YELLOW))
        .child(path("M120 74a18 18 0 1 0 1 0", paint::WHITE))
        .child(path("M61 86l6-4v20m102-16l6-4v20", paint::NONE).num("stroke-width", 3.5));
    Fallback {
        picture: framed(shapes, strong(113.5, 101.0, 25.0, paint::LINE, "?")),
        alt: "Lightning strikes one of the bits on a wire",
        posed: puzzle.map(|(puzzle, _)| BitsStory::new(puzzle.setup).passage(0).facts),
    }
}
