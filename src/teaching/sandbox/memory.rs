//! What the form remembers besides the figure's own options.

use super::conflicts;
use super::tabs::{self, mode_of};
use crate::figure::Notes;
use crate::figure::options::{Choice, Mode, Name, Options, Shape, shared};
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
    /// Each tab's own options, once it has been used.
    tabs: Vec<(Mode, Options)>,
}

/// Changes to one option in a row. Each starts from the same options, so that
/// typing 12 does not lose what only the 1 on the way contradicted.
struct Streak {
    name: Name,
    before: Options,
    after: Options,
    displaced: Vec<Name>,
}

impl Kept {
    fn tab(&self, mode: Mode) -> Option<&Options> {
        self.tabs.iter().find(|tab| tab.0 == mode).map(|tab| &tab.1)
    }
}

impl FormMemory {
    pub fn new(collection: &'static Collection, notes: &Notes) -> Self {
        let mut memory = Self { collection, kept: Vec::new(), streak: None };
        memory.read(notes);
        memory
    }

    /// Takes up what [`FormMemory::save`] wrote.
    pub fn read(&mut self, notes: &Notes) {
        let kept = |puzzle: &PuzzleInfo| {
            let options = |name| notes.part(name).text(puzzle.word).map(|query| puzzle.read(query));
            let [shelved, parked, replaced] =
                ["shelved", "parked", "replaced"].map(|it| options(it).unwrap_or_default());
            let tabs = Mode::ALL.iter().filter_map(|&mode| Some((mode, options(mode.word())?))).collect();
            Kept { shelved, parked, replaced, tabs }
        };
        self.kept = self.collection.puzzles.iter().map(kept).collect();
    }

    pub fn save(&self) -> Notes {
        let part = |options: fn(&Kept) -> &Options| {
            let each = self.collection.puzzles.iter().zip(&self.kept);
            each.fold(Notes::default(), |notes, (puzzle, kept)| notes.with_any(puzzle.word, &options(kept).to_query()))
        };
        let tabs = |notes: Notes, &mode: &Mode| {
            let each = self.collection.puzzles.iter().zip(&self.kept);
            let own = each.filter_map(|(puzzle, kept)| Some((puzzle.word, kept.tab(mode)?.to_query())));
            notes.with_any_part(mode.word(), &own.fold(Notes::default(), |all, (word, query)| all.with(word, &query)))
        };
        Mode::ALL
            .iter()
            .fold(Notes::default(), tabs)
            .with_any_part("shelved", &part(|kept| &kept.shelved))
            .with_any_part("parked", &part(|kept| &kept.parked))
            .with_any_part("replaced", &part(|kept| &kept.replaced))
    }

    /// The options after an adjustment.
    pub fn adjust(&mut self, now: &Options, adjustment: &Adjustment) -> Options {
        let (name, puzzle) = (adjustment.name(), self.collection.puzzle_of(now));
        let unstepped = |options: &Options| options.with(Name::STEP, "");
        let mut before = match self.streak.take().filter(|streak| streak.name == name && name != Name::PUZZLE) {
            Some(streak) if streak.after == *now => streak.before,
            Some(streak) if unstepped(&streak.after) == unstepped(now) => {
                streak.before.with(Name::STEP, now.raw(Name::STEP))
            }
            _ => now.clone(),
        };
        let (mut after, displaced) = match adjustment {
            Adjustment::Set(_, word) if name == Name::PUZZLE => (self.switch(now, word), Vec::new()),
            Adjustment::Set(_, value) if name == Name::MODE => self.change_tab(now, &before, value),
            Adjustment::Set(_, value) => {
                let prepared = puzzle.pages.sandbox.prepare(&before, name, value);
                let (after, displaced) = conflicts::resolve(self.collection, &prepared, name, value);
                self.shelve(&prepared, &displaced);
                // A telling that "20 bottles" has chosen must last into 21.
                let told: Vec<_> = before.changes_to(&prepared).into_iter().filter(|it| it.0.is_wording()).collect();
                before = before.changed(&told);
                (after, displaced)
            }
            &Adjustment::Slide { index, value, .. } => (puzzle.pages.sandbox.slide(&before, index, value), Vec::new()),
            Adjustment::Adopt(version) => (self.adopt(now, version), Vec::new()),
        };
        if puzzle.field(name).is_some_and(|field| field.restarts) && self.tell_other_stories(&before, &after) {
            after.set(Name::STEP, "");
        }
        self.streak = Some(Streak { name, before, after: after.clone(), displaced });
        self.note_tab(&after);
        after
    }

    /// Notes the plan, deal and fake of the tab that is showing `options`.
    pub fn note_tab(&mut self, options: &Options) {
        let (mode, own) = (mode_of(options), tabs::own_options(self.collection.puzzle_of(options), options));
        let index = self.index(options);
        self.kept[index].tabs.retain(|tab| tab.0 != mode);
        // Invent's plan is kept with its game.
        self.kept[index].tabs.push((mode, if mode == Mode::Invent { own.without(Name::is_plan) } else { own }));
    }

    /// The options of the tab for the mode `word`. The puzzle is as it was `before` any tab made it give way.
    fn change_tab(&mut self, now: &Options, before: &Options, word: &str) -> (Options, Vec<Name>) {
        let (catalog, mode) = (&self.collection.catalog, mode_of(&now.with(Name::MODE, word)));
        if mode == mode_of(now) {
            return (now.with(Name::MODE, word), Vec::new());
        }
        self.note_tab(now);
        let shared = tabs::shared_options(catalog, self.collection.puzzle_of(now), before);
        let (puzzle, mut displaced) = conflicts::resolve(self.collection, &shared, Name::MODE, word);
        self.shelve(&shared, &displaced);
        let mut own = self.kept[self.index(now)].tab(mode).cloned().unwrap_or_else(|| tabs::inherited(now, mode));
        if mode == Mode::Invent {
            own = tabs::inherited(now, mode).changed(&Options::default().changes_to(&own));
        }
        let (after, misfits) = tabs::with_own(catalog, &puzzle, &own);
        self.shelve(&puzzle.changed(&Options::default().changes_to(&own)), &misfits);
        displaced.extend(misfits);
        (after, displaced)
    }

    /// The values that can be put back into these options.
    pub fn shelf(&self, options: &Options) -> &Options {
        &self.kept[self.index(options)].shelved
    }

    /// Keeps the captions of `options`, to be put back.
    pub fn shelve_captions(&mut self, options: &Options) {
        self.shelve(options, &[Name::CAPTIONS]);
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
