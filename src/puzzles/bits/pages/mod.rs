//! The bits' part in the app.

pub(super) mod guide;
pub(super) mod lesson;
pub(super) mod solution;
pub(super) mod worksheet;

use super::BitsPuzzle;
use super::options::{given_word, names, parity_in_plan};
use super::story::BitsStory;
use crate::figure::Story;
use crate::figure::options::{Choice, Name, Options};
use crate::figure::scene::lettering::strong;
use crate::figure::scene::paint;
use crate::figure::scene::shapes::{outlined, path, rect};
use crate::puzzles::Puzzle;
use crate::solver::bits::{Parity, Plan};
use crate::teaching::Pages;
use crate::teaching::fallback::{Fallback, framed};
use crate::teaching::sandbox::{Control, FieldView, Sandbox, Version};
use crate::words::{say, word};

pub const PAGES: Pages =
    Pages { name: word!(bits_sandbox.name), sandbox: &BitsSandbox, worksheets: Some(worksheet::WORKSHEETS), fallback };

const VERSIONS: &[Version] = &[
    Version::new(word!(bits_sandbox.version_hamming), ""),
    Version::new(word!(bits_sandbox.version_grid), "plan=grid&bits=1011001011100101"),
    Version::new(word!(bits_sandbox.version_received), "received=1100010"),
    Version::new(word!(bits_sandbox.version_lost_bit), "plan=parity&erased=3"),
    Version::new(word!(bits_sandbox.version_one_flip), "plan=parity"),
    Version::new(word!(bits_sandbox.version_two_flips), "plan=parity&flips=2,3"),
    Version::new(word!(bits_sandbox.version_letter), "plan=parity&bits=1001000")
        .noting(word!(bits_sandbox.version_letter_note)),
    Version::new(word!(bits_sandbox.version_hamming_two_flips), "flips=3,5"),
    Version::new(word!(bits_sandbox.version_one_bit), "bits=1"),
    Version::new(word!(bits_sandbox.version_eleven_bits), "bits=10110011101"),
    Version::new(word!(bits_sandbox.version_longest), "bits=10110011101000111101001011"),
];

struct BitsSandbox;

impl Sandbox for BitsSandbox {
    fn versions(&self) -> &'static [Version] {
        VERSIONS
    }

    fn displaced_by_mode(&self) -> &'static [Name] {
        &[]
    }

    fn adapt(&self, options: &Options, view: &mut FieldView) {
        let (name, plan) = (view.field.name, options.choice(names::PLAN).ok().flatten());
        view.applies &= name != Name::TONE
            && (name != names::ERASED || plan == Some(Plan::Parity))
            && (![names::PARITY, names::ORDER].contains(&name) || plan != Some(Plan::Grid));
        if [names::BITS, names::FLIPS].contains(&name) && given_word(options).is_some() {
            view.unset.clear();
        }
        if let (Control::Buttons(buttons), Some(named)) = (&mut view.control, parity_in_plan(options))
            && name == names::PARITY
        {
            buttons.iter_mut().zip(Parity::ALL).for_each(|(button, &parity)| button.is_pressed = parity == named);
        }
    }

    /// `plan=odd parity` sets two fields, so it is taken apart before either changes.
    fn prepare(&self, options: &Options, _: Name, _: &str) -> Options {
        match (options.choice::<Plan>(names::PLAN), parity_in_plan(options)) {
            (Ok(Some(plan)), Some(parity)) => options.with(names::PLAN, plan.word()).with(names::PARITY, parity.word()),
            _ => options.clone(),
        }
    }
}

fn fallback(options: &Options) -> Fallback {
    let puzzle = BitsPuzzle::from_options(options).ok();
    let shapes = outlined()
        .child(path("M16 132V70h8v62zm200 0V70h8v62zM-300 92h840", paint::WOOD))
        .child(path("M134 36l-18 22h10l-6 18 22-26h-10l10-14z", paint::GLOW))
        .child(path("M104 42c-18 0-16-22 0-20 4-18 30-18 36-4 22-8 28 24 6 24z", paint::SLATE))
        .child(rect(48.0, 74.0, 36.0, 38.0, 6.0, paint::YELLOW))
        .child(rect(156.0, 74.0, 36.0, 38.0, 6.0, paint::YELLOW))
        .child(rect(102.0, 74.0, 36.0, 38.0, 6.0, paint::WHITE))
        .child(path("M61 86l6-4v20m102-16l6-4v20", paint::NONE).num("stroke-width", 3.5));
    Fallback {
        picture: framed(shapes, strong(113.5, 101.0, 25.0, paint::LINE, "?")),
        alt: say!(bits_sandbox.vignette),
        posed: puzzle.map(|(puzzle, _)| BitsStory::new(&puzzle).passage(0).facts),
    }
}
