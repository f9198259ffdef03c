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
use crate::teaching::Collection;
use crate::teaching::article::{Guide, Solution};

macro_rules! list {
    ($($puzzle:ty),*) => {
        const KNOWN: &[Vocabulary] = &[$(<$puzzle>::VOCABULARY),*];

        /// Every puzzle without its pictures.
        static SOLVERS: Catalog = catalog(&[$(solver::<$puzzle>()),*]);

        /// Every puzzle, with all that the app needs.
        pub static ALL: Collection =
            Collection { catalog: catalog(&[$(editable::<$puzzle>()),*]), puzzles: &[$(link::info::<$puzzle>()),*] };

        /// For each of [`ALL`], what each of its fields means.
        pub const MEANINGS: &[&[&str]] = &[$(<$puzzle>::MEANINGS),*];

        /// For each of [`ALL`], its pages for reading. They are listed apart so that the app does not link them.
        pub const SOLUTIONS: &[Option<&Solution>] = &[$(<$puzzle>::SOLUTION),*];
        pub const GUIDES: &[Option<&Guide>] = &[$(<$puzzle>::GUIDE),*];
    };
}

list!(hats::HatsPuzzle, coins::CoinsPuzzle, bits::BitsPuzzle, balance::BalancePuzzle);

/// The catalog of a program that links these parts of puzzles.
pub const fn catalog(linked: &'static [Linked]) -> Catalog {
    Catalog { known: KNOWN, linked }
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
