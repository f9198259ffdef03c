//! The puzzles as the app knows them.

use super::Script;
use super::fallback::Fallback;
use super::sandbox::Sandbox;
use super::worksheet::Worksheets;
use crate::figure::options::{Field, Mode, Name, Options, shared};
use crate::figure::{Catalog, Notes};
use crate::words::Word;

pub struct Collection {
    pub catalog: Catalog,
    pub puzzles: &'static [PuzzleInfo],
}

pub struct PuzzleInfo {
    pub word: &'static str,
    pub modes: &'static [Mode],
    pub fields: &'static [Field],
    pub scripts: &'static [Script],
    pub pages: &'static Pages,
    /// Whether two sets of options give the same setup.
    pub is_same: fn(&Options, &Options) -> bool,
}

/// A puzzle's own part in the app.
pub struct Pages {
    /// For its tab and its link.
    pub name: Word,
    pub sandbox: &'static dyn Sandbox,
    pub worksheets: Option<Worksheets>,
    /// What a snippet shows until its figure runs. The options may be refused.
    pub fallback: fn(&Options) -> Fallback,
}

impl Collection {
    /// The puzzle that some options are about, even if they are refused.
    pub fn puzzle_of(&self, options: &Options) -> &'static PuzzleInfo {
        let named = options.without(|name| name != Name::PUZZLE);
        let word =
            self.catalog.puzzle_of(&named).or_else(|_| self.catalog.puzzle_of(options)).map(|puzzle| puzzle.word);
        self.puzzles.iter().find(|puzzle| word == Ok(puzzle.word)).unwrap_or(&self.puzzles[0])
    }

    /// The smallest script that shows these options.
    pub fn script_for(&self, options: &Options) -> &'static Script {
        let scripts = self.puzzle_of(options).scripts;
        scripts.iter().find(|script| script.serves(options)).unwrap_or(&scripts[scripts.len() - 1])
    }
}

impl PuzzleInfo {
    /// Its own fields, and then the shared ones.
    pub fn all_fields(&self) -> impl Iterator<Item = &'static Field> + use<> {
        self.fields.iter().chain(shared::FIELDS)
    }

    pub fn field(&self, name: Name) -> Option<&'static Field> {
        self.all_fields().find(|field| field.name == name)
    }

    /// Reads a query that the program itself wrote, whose keys are exact.
    pub fn read(&self, query: &str) -> Options {
        let names: Vec<Name> = self.all_fields().map(|field| field.name).collect();
        Options::among(&Notes::from_text(query), &names)
    }

    /// As [`PuzzleInfo::read`], and naming this puzzle.
    pub fn options(&self, query: &str) -> Options {
        self.read(query).with(Name::PUZZLE, self.word)
    }
}

impl PartialEq for PuzzleInfo {
    fn eq(&self, other: &Self) -> bool {
        self.word == other.word
    }
}
