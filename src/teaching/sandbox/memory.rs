//! What the form remembers besides the figure's own options.

use super::conflicts;
use crate::figure::Notes;
use crate::figure::options::{Mode, Name, Options, Shape, shared};
use crate::teaching::{Collection, PuzzleInfo};

/// Something that a reader can ask of the form.
#[derive(Clone, Debug, PartialEq)]
pub enum Adjustment {
    Set(Name, String),
    /// Move the slider at `index`, which sets this option.
    Slide {
        sets: Name,
        index: usize,
        value: usize,
    },
    /// Take up another version of the puzzle.
    Adopt(Options),
}

impl Adjustment {
    /// The option that it is about.
    pub fn name(&self) -> Name {
        match self {
            Self::Set(name, _) | Self::Slide { sets: name, .. } => *name,
            Self::Adopt(_) => Name::PUZZLE,
        }
    }
}

pub struct FormMemory {
    collection: &'static Collection,
    /// One for each of its puzzles.
    kept: Vec<Kept>,
    streak: Option<Streak>,
}

struct Kept {
    /// Values that had to make way.
    shelved: Options,
    /// The puzzle as it was last left.
    parked: Options,
    /// The reader's own version, if a well-known one took its place.
    replaced: Options,
}

/// Changes to one option in a row. Each starts from the same options, so that
/// typing 12 does not lose what only the 1 on the way contradicted.
struct Streak {
    name: Name,
    before: Options,
    after: Options,
    displaced: Vec<Name>,
}

impl FormMemory {
    pub fn new(collection: &'static Collection, notes: &Notes) -> Self {
        let kept = |puzzle: &PuzzleInfo| {
            let options = |name| puzzle.read(notes.part(name).text(puzzle.word).unwrap_or_default());
            Kept { shelved: options("shelved"), parked: options("parked"), replaced: options("replaced") }
        };
        Self { collection, kept: collection.puzzles.iter().map(kept).collect(), streak: None }
    }

    pub fn save(&self) -> Notes {
        let part = |options: fn(&Kept) -> &Options| {
            let each = self.collection.puzzles.iter().zip(&self.kept);
            each.fold(Notes::default(), |notes, (puzzle, kept)| notes.with_any(puzzle.word, &options(kept).to_query()))
        };
        Notes::default()
            .with_any_part("shelved", &part(|kept| &kept.shelved))
            .with_any_part("parked", &part(|kept| &kept.parked))
            .with_any_part("replaced", &part(|kept| &kept.replaced))
    }

    /// The options after an adjustment.
    pub fn adjust(&mut self, now: &Options, adjustment: &Adjustment) -> Options {
        let (name, puzzle) = (adjustment.name(), self.collection.puzzle_of(now));
        let unstepped = |options: &Options| options.with(Name::STEP, "");
        let before = match self.streak.take().filter(|streak| streak.name == name && name != Name::PUZZLE) {
            Some(streak) if streak.after == *now => streak.before,
            Some(streak) if unstepped(&streak.after) == unstepped(now) => {
                streak.before.with(Name::STEP, now.raw(Name::STEP))
            }
            _ => now.clone(),
        };
        let (mut after, displaced) = match adjustment {
            Adjustment::Set(_, word) if name == Name::PUZZLE => (self.switch(now, word), Vec::new()),
            Adjustment::Set(_, value) => {
                let prepared = puzzle.pages.sandbox.prepare(&before, name, value);
                let (after, displaced) = conflicts::resolve(self.collection, &prepared, name, value);
                self.shelve(&prepared, &displaced);
                (after, displaced)
            }
            &Adjustment::Slide { index, value, .. } => (puzzle.pages.sandbox.slide(&before, index, value), Vec::new()),
            Adjustment::Adopt(version) => (self.adopt(now, version), Vec::new()),
        };
        if puzzle.field(name).is_some_and(|field| field.restarts) && self.tell_other_stories(&before, &after) {
            after.set(Name::STEP, "");
        }
        self.streak = Some(Streak { name, before, after: after.clone(), displaced });
        after
    }

    /// The values that can be put back into these options.
    pub fn shelf(&self, options: &Options) -> &Options {
        &self.kept[self.index(options)].shelved
    }

    /// The version that can be put back in place of these options, by adopting it.
    pub fn replaced(&self, options: &Options) -> Option<&Options> {
        Some(&self.kept[self.index(options)].replaced).filter(|replaced| **replaced != Options::default())
    }

    /// The option that was last changed, and those that made way for it.
    pub fn last_change(&self) -> Option<(Name, Vec<Name>)> {
        self.streak.as_ref().map(|streak| (streak.name, streak.displaced.clone()))
    }

    fn index(&self, options: &Options) -> usize {
        let wanted = self.collection.puzzle_of(options);
        self.collection.puzzles.iter().position(|puzzle| puzzle == wanted).unwrap_or(0)
    }

    fn shelve(&mut self, options: &Options, names: &[Name]) {
        let index = self.index(options);
        for &name in names.iter().filter(|&&name| options.get(name).is_some()) {
            self.kept[index].shelved.set(name, options.raw(name));
        }
    }

    fn adopt(&mut self, now: &Options, version: &Options) -> Options {
        let (puzzle, index) = (self.collection.puzzle_of(now), self.index(now));
        let own = now.without(|name| is_preference(name) || name == Name::STEP);
        if !puzzle.pages.sandbox.versions().iter().any(|known| puzzle.options(known.query) == own) {
            self.kept[index].replaced = now.clone();
            // A single number is soon typed again.
            let is_laborious = |name: &Name| name.0.shape != Shape::Single || *name == Name::SEED;
            self.shelve(now, &own.pairs().map(|pair| pair.0).filter(is_laborious).collect::<Vec<_>>());
        } else if *version == self.kept[index].replaced {
            self.kept[index].replaced = Options::default();
        }
        self.shown_alike(now, version)
    }

    fn switch(&mut self, now: &Options, word: &str) -> Options {
        let (from, to) = (self.index(now), self.index(&Options::default().with(Name::PUZZLE, word)));
        if self.collection.catalog.puzzle_of(now).is_ok_and(|puzzle| puzzle.word == word) {
            return now.clone();
        }
        self.kept[from].parked = now.clone();
        self.shown_alike(now, &self.kept[to].parked.with(Name::PUZZLE, word))
    }

    /// Another puzzle, shown in the same way as the present one.
    fn shown_alike(&self, now: &Options, version: &Options) -> Options {
        let preferences = Options::default().changes_to(&now.without(|name| !is_preference(name)));
        let options = version.without(is_preference).changed(&preferences);
        // A version that the present mode cannot show is watched instead.
        if self.collection.catalog.read(&options).is_ok() { options } else { options.with(Name::MODE, "") }
    }

    /// Whether a step of one would mean nothing in the other. A slip of the finger tells no story at all.
    fn tell_other_stories(&self, one: &Options, other: &Options) -> bool {
        let mode = |options| self.collection.catalog.read(options).ok().map(|request| request.settings.mode);
        let differ = |modes: (Mode, Mode)| modes.0 != modes.1 || !(self.collection.puzzle_of(one).is_same)(one, other);
        mode(one).zip(mode(other)).is_some_and(differ)
    }
}

/// Whether an option is the reader's way of looking at any puzzle, rather than part of one.
pub fn is_preference(name: Name) -> bool {
    const OF_ONE_STORY: [Name; 5] = [Name::LABEL, Name::CAPTIONS, Name::FROM, Name::TO, Name::STEP];
    name == Name::MODE || (name.is_presentation() && shared::NAMES.contains(&name) && !OF_ONE_STORY.contains(&name))
}
