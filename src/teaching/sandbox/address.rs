//! What one entry of the history shows in the sandbox.

use crate::figure::options::{Mode, Options};
use crate::figure::{Catalog, Notes, Place, Saved, Session};

use super::tabs::mode_of;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Address {
    /// The link's options.
    pub shown: Options,
    /// During a visit, the options of the activity to go back to.
    pub suspended: Option<Options>,
    /// A story's notes. They are about one step, so they stay with the address that has it.
    story: Notes,
}

impl Address {
    /// From a link's options, and the notes that [`Address::notes`] left beside it.
    pub fn new(catalog: &Catalog, linked: &Options, notes: &Notes) -> Self {
        let suspended = notes.text("suspended").map(|query| catalog.options(query));
        Self { shown: catalog.naming_puzzle(linked), suspended, story: notes.part("story") }
    }

    pub fn of(session: &Session) -> Self {
        let shown = session.options();
        let story =
            if mode_of(&shown) == Mode::Watch { session.save().shown().notes.clone() } else { Notes::default() };
        Self { shown, suspended: session.suspended(), story }
    }

    pub fn notes(&self) -> Notes {
        let suspended = self.suspended.as_ref().map(Options::to_query).unwrap_or_default();
        Notes::default().with_any("suspended", &suspended).with_any_part("story", &self.story)
    }

    /// The options of the tab's own activity.
    pub fn own(&self) -> &Options {
        self.suspended.as_ref().unwrap_or(&self.shown)
    }

    /// The work that shows it, given the `game` that is stored for its `own` options.
    pub(super) fn work(&self, own: &Options, game: Notes) -> Saved {
        let mut saved = Saved::new(own, game);
        saved.visit =
            self.suspended.as_ref().map(|_| Place { changes: own.changes_to(&self.shown), ..Place::default() });
        if mode_of(&self.shown) == Mode::Watch {
            saved.shown().notes = self.story.clone();
        }
        saved
    }
}
