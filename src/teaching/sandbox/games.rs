//! The sandbox's games in the store. A game is found by its rules, however its options were spelt.

use std::cell::RefCell;

use super::tabs::mode_of;
use crate::figure::game::Stars;
use crate::figure::options::{Mode, Options};
use crate::figure::{Catalog, Notes, subject};
use crate::teaching::store::{Key, Store};

const PART: &str = "sandbox";

pub struct Games {
    pub store: Store,
    pub catalog: &'static Catalog,
    /// The game that was last looked for, and whether each key is a spelling of it. Every move asks again.
    compared: RefCell<(Options, Vec<(Key, bool)>)>,
}

impl Games {
    pub fn new(store: Store, catalog: &'static Catalog) -> Self {
        Self { store, catalog, compared: RefCell::default() }
    }

    /// The game that `options` ask for: as it was last left under any spelling, with the stars of them all.
    pub fn read(&self, options: &Options) -> Notes {
        let mut copies: Vec<_> = self.keys_of(options).iter().map(|key| self.store.read(key)).collect();
        copies.sort_by_key(|copy| copy.time);
        let mut stars = Stars::default();
        copies.iter().for_each(|copy| stars.merge(&Stars::from_notes(&copy.work)));
        match copies.pop() {
            Some(latest) if Stars::from_notes(&latest.work) == stars => latest.work,
            Some(latest) => stars.write(latest.work),
            None => Notes::default(),
        }
    }

    /// Keeps `notes` as the game in progress, and adds their stars to those that it has.
    pub fn write(&self, options: &Options, notes: &Notes) {
        let mut stars = Stars::from_notes(&self.read(options));
        stars.merge(&Stars::from_notes(notes));
        self.replace(options, &stars.write(notes.clone()));
    }

    /// Forgets the game, stars and all.
    pub fn clear(&self, options: &Options) {
        self.replace(options, &Notes::default());
    }

    fn replace(&self, options: &Options, notes: &Notes) {
        let mut keys = self.keys_of(options);
        if let Some(own) = keys.pop() {
            self.store.write(&own, notes);
            keys.iter().for_each(|other| self.store.write(other, &Notes::default()));
        }
    }

    /// The keys of the game's other spellings, and then its own. A story has none, and nor have refused options.
    fn keys_of(&self, options: &Options) -> Vec<Key> {
        let own = subject(options);
        if mode_of(&own) == Mode::Watch || self.catalog.read(&own).is_err() {
            return Vec::new();
        }
        let (key, mut keys) = (Key::new(PART, &own), self.store.keys_in(PART));
        keys.retain(|other| *other != key && self.is_spelling_of(&own, other));
        keys.push(key);
        keys
    }

    fn is_spelling_of(&self, game: &Options, key: &Key) -> bool {
        let (last, answers) = &mut *self.compared.borrow_mut();
        if last != game {
            (*last, *answers) = (game.clone(), Vec::new());
        }
        answers.iter().find(|answer| answer.0 == *key).map(|answer| answer.1).unwrap_or_else(|| {
            let is_same = self.catalog.is_same_game(game, &self.catalog.options(key.query()));
            answers.push((key.clone(), is_same));
            is_same
        })
    }
}
