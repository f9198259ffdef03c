//! The puzzles. Each is one folder behind the trait [`Puzzle`], and one line in the list here.

pub mod balance;
pub mod bits;
pub mod coins;
pub mod hats;
mod link;
mod puzzle;
pub mod silence;

pub use link::{editable, every_mode, slim, solver, whole};
pub use puzzle::Puzzle;

use crate::figure::options::{OptionError, Options, Report};
use crate::figure::{Catalog, Linked, Vocabulary};
use crate::solver::Work;
use crate::teaching::article::{Guide, Solution};
use crate::teaching::lesson::{Lesson, Moved, Outline};
use crate::teaching::worksheet::MakePack;
use crate::teaching::{Collection, Listing, PuzzleInfo};

macro_rules! list {
    ($($puzzle:ty),*) => {
        const KNOWN: &[Vocabulary] = &[$(<$puzzle>::VOCABULARY),*];

        /// Every puzzle without its pictures.
        static SOLVERS: Catalog = catalog(&[$(solver::<$puzzle>()),*]);

        /// Every puzzle, with all that the app needs.
        pub static ALL: Collection = Collection { catalog: catalog(&[$(editable::<$puzzle>()),*]), puzzles: INFO };

        /// Every puzzle, for a page that has no live figure.
        pub static WITHOUT_FIGURES: Collection =
            Collection { catalog: catalog(&[$(link::bare::<$puzzle>()),*]), puzzles: INFO };

        static INFO: &[PuzzleInfo] = &[$(link::info::<$puzzle>()),*];

        /// Every puzzle, for a page that only links to it.
        pub static LISTINGS: &[Listing] = &[$(link::listing::<$puzzle>()),*];

        /// For each of [`ALL`], the main path of its lesson.
        pub static OUTLINES: &[Outline] = &[$(Outline::of(<$puzzle>::LESSON)),*];

        /// For each of [`ALL`], what each of its fields means.
        pub const MEANINGS: &[&[&str]] = &[$(<$puzzle>::MEANINGS),*];

        /// For each of [`ALL`], its other pages. They are listed apart so that the app does not link them.
        const LESSONS: &[Option<&Lesson>] = &[$(<$puzzle>::LESSON),*];
        pub const SOLUTIONS: &[Option<&Solution>] = &[$(<$puzzle>::SOLUTION),*];
        pub const GUIDES: &[Option<&Guide>] = &[$(<$puzzle>::GUIDE),*];
        const PACKS: &[Option<MakePack>] = &[$(<$puzzle>::PACK),*];
    };
}

// The order in which to meet them: on the home page, from lesson to lesson, and in the unit for teachers.
list!(hats::HatsPuzzle, coins::CoinsPuzzle, balance::BalancePuzzle, bits::BitsPuzzle, silence::SilencePuzzle);

/// How many at the head of the list are the classics, which the site is named after.
pub const CLASSICS: usize = 2;

/// Published links to these beats lead on to their new places.
pub const MOVED: &[Moved] = &[
    Moved { from: ("hats", "parity-bit"), to: ("bits", "lost-bit") },
    Moved { from: ("coins", "parity-bit"), to: ("bits", "numbers") },
    Moved { from: ("coins", "repair"), to: ("bits", "repair") },
];

/// The catalog of a program that links these parts of puzzles.
pub const fn catalog(linked: &'static [Linked]) -> Catalog {
    Catalog { known: KNOWN, linked }
}

/// The puzzles that have a lesson, with it. A program that calls this links them all.
pub fn lessons() -> impl Iterator<Item = (&'static PuzzleInfo, &'static Lesson)> {
    INFO.iter().zip(LESSONS).filter_map(|(puzzle, lesson)| Some((puzzle, (*lesson)?)))
}

/// The listing of the puzzle called `word`.
pub fn listing(word: &str) -> &'static Listing {
    LISTINGS.iter().find(|listing| listing.word == word).unwrap_or(&LISTINGS[0])
}

/// What makes a puzzle's worksheets, if it has any.
pub fn pack_maker(puzzle: &PuzzleInfo) -> Option<MakePack> {
    PACKS[INFO.iter().position(|info| info == puzzle)?]
}

/// Checks `options` at once, and returns the work that yields their report.
#[deny(missing_docs)]
pub fn solve(options: &Options) -> Result<Work<Report>, OptionError> {
    SOLVERS.solve(options)
}

#[deny(missing_docs)]
impl Options {
    /// Reads a query, with or without its `?`. A misspelt key is understood if it plainly means one
    /// option and its value works. Other keys are ignored.
    pub fn from_query(query: &str) -> Self {
        SOLVERS.options(query)
    }

    /// Sets an option by its key, and refuses an unknown key.
    pub fn insert(&mut self, key: &str, value: &str) -> Result<(), OptionError> {
        SOLVERS.insert(self, key, value)
    }
}
