//! The puzzles that a program knows by name, and the functions of those that it links.

use super::options::{Choice, Mode, Name, OptionError, Options, Report, Settings, shared};
use super::{Activity, Changes, Move, Notes, subject};
use crate::solver::Work;
use crate::words::say;

/// A puzzle's words in a link. Every script has them all, so as to tell another puzzle's option from a mistake.
#[derive(Debug)]
pub struct Vocabulary {
    /// The value of the `puzzle` option.
    pub word: &'static str,
    pub names: &'static [Name],
    pub modes: &'static [Mode],
    /// An unknown key with one of these in it was meant for the puzzle.
    pub telltales: &'static [&'static str],
    /// Whether its options count where no `puzzle` or element names it. A new puzzle's must not: published links and
    /// elements may have the same words as keys of their own.
    pub can_be_implied: bool,
}

/// Reads a puzzle from its options, and then gives a `T`.
type Reader<T> = fn(&Options, &Settings) -> Result<T, OptionError>;

type Starter = fn(&Options, &Settings, Notes) -> Result<Work<Box<dyn Activity>>, OptionError>;

/// The parts of one puzzle that a program links. The trait `Puzzle` says what each does.
pub struct Linked {
    pub word: &'static str,
    /// Whether the program has the code for these options, be they sound or not.
    pub serves: fn(&Options) -> bool,
    /// Gives the telling that they ask for.
    pub check: Reader<&'static str>,
    /// The work of setting up its mode, as some notes left it.
    pub start: Option<Starter>,
    pub solve: Option<Reader<Work<Report>>>,
    pub new_deal: fn(&Options, u32) -> Changes,
    pub edit: fn(&Options, &Move) -> Changes,
    pub is_same_game: fn(&Options, &Options) -> bool,
}

pub struct Catalog {
    pub known: &'static [Vocabulary],
    pub linked: &'static [Linked],
}

/// A set of options that has been found sound.
#[derive(Clone)]
pub struct Request {
    pub puzzle: &'static Linked,
    pub settings: Settings,
    pub telling: &'static str,
}

impl Catalog {
    /// Every option once, in query order.
    pub fn names(&self) -> Vec<Name> {
        self.names_of(&|_| true)
    }

    /// The same, as the puzzle called `word` declares them. Another may give one of its keys another place or shape.
    pub fn names_for(&self, word: &str) -> Vec<Name> {
        let own = self.known.iter().find(|puzzle| puzzle.word == word).map_or(&[][..], |puzzle| puzzle.names);
        self.names().into_iter().map(|name| own.iter().copied().find(|&own| own == name).unwrap_or(name)).collect()
    }

    /// The shared options, and those of the puzzles that `count`.
    pub fn names_of(&self, count: &dyn Fn(&Vocabulary) -> bool) -> Vec<Name> {
        let (first, last) = shared::NAMES.split_at(2);
        let mut names = first.to_vec();
        for &name in self.known.iter().filter(|puzzle| count(puzzle)).flat_map(|puzzle| puzzle.names).chain(last) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }

    /// Which puzzle is meant: the one named, else the first that has the options that are set.
    pub fn puzzle_of(&self, options: &Options) -> Result<&'static Vocabulary, OptionError> {
        let words: Vec<&str> = self.known.iter().map(|puzzle| puzzle.word).collect();
        let is_own = |name: &Name| options.get(*name).is_some() && !shared::NAMES.contains(name);
        let own: Vec<Name> = options.pairs().map(|pair| pair.0).filter(is_own).collect();
        let candidates = || self.known.iter().filter(|puzzle| puzzle.can_be_implied);
        let has = |names: &[Name]| candidates().find(|puzzle| names.iter().all(|name| puzzle.names.contains(name)));
        let distinctive = own.iter().find(|name| candidates().any(|puzzle| !puzzle.names.contains(name)));
        let puzzle = match options.word_index(Name::PUZZLE, &words, &[])? {
            Some(index) => Some(&self.known[index]),
            None => distinctive.and_then(|&first| has(&own).or_else(|| has(&[first]))),
        };
        let puzzle = puzzle.ok_or_else(|| options.refuse_all_but(Name::PUZZLE, &words))?;
        match own.iter().find(|name| !puzzle.names.contains(name)) {
            Some(&stray) => Err(options.refuse(stray, &say!(figure.other_puzzle, puzzle = puzzle.word))),
            None => Ok(puzzle),
        }
    }

    /// A copy of `options` that names its puzzle, if they only imply it.
    pub fn naming_puzzle(&self, options: &Options) -> Options {
        self.puzzle_of(options).map_or_else(|_| options.clone(), |puzzle| options.with(Name::PUZZLE, puzzle.word))
    }

    /// Checks every option. This is quick: nothing is solved yet.
    pub fn read(&self, options: &Options) -> Result<Request, OptionError> {
        let (vocabulary, settings) = (self.puzzle_of(options)?, Settings::read(options)?);
        if !vocabulary.modes.contains(&settings.mode) {
            let modes: Vec<&str> = vocabulary.modes.iter().map(|mode| mode.word()).collect();
            return Err(options.refuse_all_but(Name::MODE, &modes));
        }
        let puzzle = self.linked.iter().find(|puzzle| puzzle.word == vocabulary.word);
        let puzzle = puzzle.ok_or_else(|| options.refuse_unlinked(Name::PUZZLE))?;
        Ok(Request { puzzle, telling: (puzzle.check)(options, &settings)?, settings })
    }

    /// Whether work that was done under one set of options is work under the other too.
    pub fn is_same_game(&self, one: &Options, other: &Options) -> bool {
        let (one, other) = (subject(one), subject(other));
        let mode = |options: &Options| options.choice::<Mode>(Name::MODE).ok().flatten().unwrap_or_default();
        let linked =
            |options| self.puzzle_of(options).ok().and_then(|it| self.linked.iter().find(|own| own.word == it.word));
        let are_alike = || {
            linked(&one)
                .zip(linked(&other))
                .is_some_and(|(own, others)| own.word == others.word && (own.is_same_game)(&one, &other))
        };
        one == other || (mode(&one) == mode(&other) && mode(&one) != Mode::Watch && are_alike())
    }

    /// Checks `options` at once, and returns the work that yields their report.
    pub fn solve(&self, options: &Options) -> Result<Work<Report>, OptionError> {
        // A mode changes what a figure accepts, such as a rule that is still faulty, but never an answer.
        options.choice::<Mode>(Name::MODE)?;
        let options = options.with(Name::MODE, "");
        let Request { puzzle, settings, .. } = self.read(&options)?;
        puzzle.solve.ok_or_else(|| options.refuse_unlinked(Name::PUZZLE))?(&options, &settings)
    }
}
