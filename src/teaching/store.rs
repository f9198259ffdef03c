//! A reader's work, kept between visits. docs/architecture.md describes the format.

use std::rc::Rc;

use crate::figure::Notes;
use crate::figure::game::{Outcome, Stars};
use crate::figure::options::Options;

/// Raise this, and read the old ones too, when notes change their meaning.
const FORMAT: usize = 2;
const PREFIX: &str = "hats-and-coins/";

/// Texts by their keys, as a browser keeps them.
pub trait Storage {
    fn keys(&self) -> Vec<String>;

    fn get(&self, key: &str) -> Option<String>;

    /// Returns whether there was room.
    fn set(&self, key: &str, text: &str) -> bool;

    fn remove(&self, key: &str);
}

#[derive(Clone)]
pub struct Store {
    pub lasting: Rc<dyn Storage>,
    /// Takes what that refuses.
    pub spare: Rc<dyn Storage>,
    /// Milliseconds since any fixed moment.
    pub now: fn() -> u64,
}

/// Names one piece of work.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key(String);

impl Key {
    /// The key for a part of the site that is showing `options`. With none, it is for the part as a whole.
    pub fn new(part: &str, options: &Options) -> Self {
        Self([PREFIX, part, "?", &options.to_query()].concat())
    }

    pub fn query(&self) -> &str {
        self.0.split_once('?').map_or("", |halves| halves.1)
    }
}

/// What is kept under a key.
#[derive(Default)]
pub struct Stored {
    pub work: Notes,
    /// When it was written. Format 1 does not say.
    pub time: u64,
}

impl Store {
    /// What was last written, unless that is unreadable.
    pub fn read(&self, key: &Key) -> Stored {
        let stored = Notes::from_text(&self.spare.get(&key.0).or_else(|| self.lasting.get(&key.0)).unwrap_or_default());
        if !(1..=FORMAT).contains(&stored.number("format")) {
            return Stored::default();
        }
        Stored { work: stored.part("work"), time: stored.text("time").and_then(|it| it.parse().ok()).unwrap_or(0) }
    }

    pub fn write(&self, key: &Key, work: &Notes) {
        if work.is_empty() {
            return [&self.lasting, &self.spare].iter().for_each(|storage| storage.remove(&key.0));
        }
        let stamped = Notes::default().with_number("format", FORMAT).with("time", &(self.now)().to_string());
        let text = stamped.with_part("work", work).to_text();
        if self.lasting.set(&key.0, &text) || self.make_room(key, &text) {
            self.spare.remove(&key.0);
        } else {
            self.spare.set(&key.0, &text);
        }
    }

    /// The keys of all the work in a part of the site.
    pub fn keys_in(&self, part: &str) -> Vec<Key> {
        let (start, mut keys) = (Key::new(part, &Options::default()).0, self.lasting.keys());
        keys.extend(self.spare.keys().into_iter().filter(|key| self.lasting.get(key).is_none()));
        keys.into_iter().filter(|key| key.starts_with(&start)).map(Key).collect()
    }

    /// Forgets all the work in a part of the site, and gives what [`Store::put_back`] needs.
    pub fn forget(&self, part: &str) -> Notes {
        self.keys_in(part).iter().fold(Notes::default(), |forgotten, key| {
            let work = self.read(key).work;
            self.write(key, &Notes::default());
            forgotten.with(&key.0, &work.to_text())
        })
    }

    pub fn put_back(&self, forgotten: &Notes) {
        forgotten.pairs().for_each(|(key, work)| self.write(&Key(key.into()), &Notes::from_text(work)));
    }

    /// Drops games until `text` fits: the unfinished before the finished, and the oldest first. Stars, a lesson's
    /// progress and preferences never go. If even that is not enough, nothing goes.
    fn make_room(&self, key: &Key, text: &str) -> bool {
        let rank = |other: Key| {
            let Stored { work, time } = self.read(&other);
            // A lesson keeps a figure's whole work, with the game's notes inside it.
            let games = [work.part("own").part("notes"), work];
            let has_stars = games.iter().any(|notes| !Stars::from_notes(notes).is_empty());
            let is_won = games.iter().any(|notes| Outcome::from_notes(notes) == Outcome::Won);
            (other != *key && !other.query().is_empty() && !has_stars).then_some((is_won, time, other.0))
        };
        let own = self.lasting.keys().into_iter().filter(|key| key.starts_with(PREFIX));
        let mut games: Vec<(bool, u64, String)> = own.map(Key).filter_map(rank).collect();
        let mut dropped = Vec::new();
        while let Some(index) = (0..games.len()).min_by_key(|&index| (games[index].0, games[index].1)) {
            let (.., game) = games.swap_remove(index);
            let kept = self.lasting.get(&game).unwrap_or_default();
            self.lasting.remove(&game);
            dropped.push((game, kept));
            if self.lasting.set(&key.0, text) {
                return true;
            }
        }
        for (game, kept) in dropped {
            _ = self.lasting.set(&game, &kept) || self.spare.set(&game, &kept);
        }
        false
    }
}
