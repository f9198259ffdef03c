//! All that a reader has done with a figure, kept apart from its author's options.

use super::options::{Mode, Name, Options};
use super::{Catalog, Changes, Notes};

/// The options that a reader sets in the player, for any puzzle.
const VIEWING: [Name; 3] = [Name::VIEW, Name::REASONING, Name::SPEED];
/// A page may change a figure's puzzle without end, so only the notes of the last few are kept.
const MOST_EARLIER: usize = 16;

/// The reader's part in one activity.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Place {
    /// Whatever options can say, such as the step, a new deal or a rule.
    pub changes: Changes,
    /// The rest. A note that is named after an option counts only while that option is not set.
    pub notes: Notes,
}

/// A reader's work, as plain data.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Saved {
    /// The author's options that it was done under.
    pub options: Options,
    pub own: Place,
    /// A story that is being watched meanwhile. Its changes come on top of the activity's own.
    pub visit: Option<Place>,
    /// The notes on puzzles that the author's options asked for before, by their [`subject`].
    earlier: Vec<(Options, Notes)>,
}

impl Saved {
    /// Work that is all in `notes`.
    pub fn new(options: &Options, notes: Notes) -> Self {
        Self { options: options.clone(), own: Place { changes: Changes::new(), notes }, ..Self::default() }
    }

    pub fn is_untouched(&self) -> bool {
        *self == Self::new(&self.options, Notes::default())
    }

    /// The options of the reader's own activity, whether or not a visit has suspended it.
    pub fn own_options(&self) -> Options {
        self.options.changed(&self.own.changes)
    }

    /// The options of what is showing.
    pub fn shown_options(&self) -> Options {
        self.own_options().changed(self.visit.as_ref().map_or(&[], |visit| &visit.changes))
    }

    /// The author's `refused` options, with the reader's changes if it is still the same puzzle.
    pub fn beside(&self, refused: &Options) -> Options {
        let changes = self.options.changes_to(refused);
        let same_puzzle = changes.iter().all(|change| change.0.is_presentation());
        if same_puzzle { self.own_options().changed(&changes) } else { refused.clone() }
    }

    /// The reader's part in what is showing.
    pub fn shown(&mut self) -> &mut Place {
        self.visit.as_mut().unwrap_or(&mut self.own)
    }

    /// Notes that what is showing has come to these `options`.
    pub fn show(&mut self, options: &Options) {
        let base = if self.visit.is_some() { self.own_options() } else { self.options.clone() };
        self.shown().changes = base.changes_to(options);
    }

    /// Makes a change that the reader asked for. How they like to watch outlasts a visit.
    pub fn choose(&mut self, changes: &Changes) {
        let shown = self.shown_options().changed(changes);
        self.own.changes.extend(changes.iter().filter(|change| VIEWING.contains(&change.0)).cloned());
        self.show(&shown);
    }

    /// Whether the reader has changed the author's puzzle, and not only how it is shown.
    pub fn is_changed(&self) -> bool {
        self.visit.is_none() && self.own.changes.iter().any(is_of_the_deal)
    }

    /// Goes back to the author's puzzle, at the step that the reader has reached. The view goes back too, since a touch
    /// may have uncovered what the author hid.
    pub fn put_back(&mut self) {
        self.own.changes.retain(|change| !is_of_the_deal(change) && change.0 != Name::VIEW);
        self.own.notes = Notes::default();
    }

    /// Carries the work over to the author's new `options`, which are sound. The author has the last word on
    /// each option that is `touched`, and nothing that the reader did can make the new puzzle fail.
    pub fn follow(&mut self, catalog: &Catalog, options: &Options, touched: &[Name]) {
        let old_subject = subject(&self.own_options());
        let same_puzzle = touched.iter().all(|name| name.is_presentation());
        let keeps_plan = !touched.iter().any(|name| *name == Name::MODE || name.is_plan());
        let lasts = |name: Name| same_puzzle || VIEWING.contains(&name) || (keeps_plan && name.is_plan());
        self.options = options.clone();
        self.own.changes.retain(|change| lasts(change.0) && !touched.contains(&change.0));
        if catalog.read(&self.own_options()).is_err() {
            self.own.changes.retain(|change| VIEWING.contains(&change.0));
        }
        if catalog.read(&self.own_options()).is_err() {
            self.own.changes.clear();
        }
        if let Some(visit) = &mut self.visit {
            visit.changes.retain(|change| !touched.contains(&change.0));
            if !same_puzzle || catalog.read(&self.shown_options()).is_err() {
                self.visit = None;
            }
        }

        let new_subject = subject(&self.own_options());
        if !catalog.is_same_game(&old_subject, &new_subject) {
            let known = self.earlier.iter().position(|entry| catalog.is_same_game(&entry.0, &new_subject));
            let notes = known.map_or_else(Notes::default, |index| self.earlier.remove(index).1);
            let old_notes = std::mem::replace(&mut self.own.notes, notes);
            if !old_notes.is_empty() {
                self.earlier.insert(0, (old_subject, old_notes));
                self.earlier.truncate(MOST_EARLIER);
            }
        } else {
            touched.iter().for_each(|name| self.own.notes.remove(name.key()));
        }
    }

    pub fn to_notes(&self) -> Notes {
        let mut notes = Notes::default().with("options", &self.options.to_query());
        notes = notes.with_any_part("own", &self.own.to_notes());
        if let Some(visit) = &self.visit {
            notes = notes.with_part("visit", &visit.to_notes());
        }
        for (subject, earlier) in &self.earlier {
            let entry = Notes::default().with("options", &subject.to_query()).with_part("notes", earlier);
            notes = notes.with_part("earlier", &entry);
        }
        notes
    }

    pub fn from_notes(catalog: &Catalog, notes: &Notes) -> Self {
        let pairs = |notes: &Notes| Notes::from_text(notes.text("options").unwrap_or_default());
        let names_in = |pairs: &Notes| catalog.names_for(pairs.text(Name::PUZZLE.key()).unwrap_or_default());
        let (names, options) =
            (names_in(&pairs(notes)), |notes: &Notes| Options::among(&pairs(notes), &names_in(&pairs(notes))));
        Self {
            options: options(notes),
            own: Place::from_notes(&notes.part("own"), &names),
            visit: notes.parts("visit").first().map(|visit| Place::from_notes(visit, &names)),
            earlier: notes.parts("earlier").iter().map(|entry| (options(entry), entry.part("notes"))).collect(),
        }
    }
}

impl Place {
    fn to_notes(&self) -> Notes {
        let changes = self.changes.iter().fold(Notes::default(), |notes, (name, value)| notes.with(name.key(), value));
        changes.with_any_part("notes", &self.notes)
    }

    fn from_notes(notes: &Notes, names: &[Name]) -> Self {
        let find = |key| names.iter().copied().find(|name| name.key() == key);
        let changes = notes.pairs().filter_map(|(key, value)| Some((find(key)?, value.into())));
        Self { changes: changes.collect(), notes: notes.part("notes") }
    }
}

/// An author's captions tell of the author's deal, so they go and come back with it.
fn is_of_the_deal((name, _): &(Name, String)) -> bool {
    !name.is_presentation() || *name == Name::CAPTIONS
}

/// What a mode's notes are about: `options`, without those that the notes outlast.
pub fn subject(options: &Options) -> Options {
    let options = options.without(Name::is_presentation);
    if options.choice(Name::MODE) == Ok(Some(Mode::Invent)) { options.without(Name::is_plan) } else { options }
}
