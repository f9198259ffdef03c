//! The puzzles. Each is one folder behind the trait [`Puzzle`], and one line in the list here.

pub mod balance;
pub mod bits;
pub mod coins;
pub mod hats;
mod link;
mod puzzle;

pub use link::{editable, slim, solver, whole};
pub use puzzle::Puzzle;

use crate::figure::options::{OptionError, Options, Report};
use crate::figure::{Catalog, Linked, Vocabulary};
use crate::solver::Work;
use crate::teaching::article::{Guide, Solution};
use crate::teaching::worksheet::MakePack;
use crate::teaching::{Collection, PuzzleInfo};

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

        /// For each of [`ALL`], what each of its fields means.
        pub const MEANINGS: &[&[&str]] = &[$(<$puzzle>::MEANINGS),*];

        /// For each of [`ALL`], its pages for reading and printing. They are listed apart so that the app does not link them.
        pub const SOLUTIONS: &[Option<&Solution>] = &[$(<$puzzle>::SOLUTION),*];
        pub const GUIDES: &[Option<&Guide>] = &[$(<$puzzle>::GUIDE),*];
        const PACKS: &[Option<MakePack>] = &[$(<$puzzle>::PACK),*];
    };
}

list!(hats::HatsPuzzle, coins::CoinsPuzzle, bits::BitsPuzzle, balance::BalancePuzzle);

/// The catalog of a program that links these parts of puzzles.
pub const fn catalog(linked: &'static [Linked]) -> Catalog {
    Catalog { known: KNOWN, linked }
}

/// What makes a puzzle's worksheets, if it has any.
pub fn pack_maker(puzzle: &PuzzleInfo) -> Option<MakePack> {
    PACKS[INFO.iter().position(|info| info == puzzle)?]
}

/// Checks `options` at once, and returns the work that yields their report.
pub fn solve(options: &Options) -> Result<Work<Report>, OptionError> {
    SOLVERS.solve(options)
}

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
