//! The reader's work, kept in the browser. docs/architecture.md describes the format.

use web_sys::Storage;

use super::boxed::IS_PRERENDERING;
use super::history;
use crate::figure::Notes;
use crate::figure::options::Options;

/// Raise this, and read the old one too, when notes change their meaning.
const FORMAT: usize = 1;

/// A place for one piece of work.
#[derive(Clone, PartialEq)]
pub struct Slot(String);

impl Slot {
    /// The place for a part of the app that is showing `options`.
    pub fn new(part: &str, options: &Options) -> Self {
        Self(format!("hats-and-coins/{part}?{}", options.to_query()))
    }

    /// What was last written, unless that is unreadable.
    pub fn read(&self) -> Notes {
        let refused = refused().text(&self.0).map(String::from);
        let stored = Notes::from_text(&refused.or_else(|| storage()?.get_item(&self.0).ok()?).unwrap_or_default());
        if stored.number("format") == FORMAT { stored.part("work") } else { Notes::default() }
    }

    pub fn write(&self, work: &Notes) {
        let text = Notes::default().with_number("format", FORMAT).with_part("work", work).to_text();
        let store = |storage: Storage| match work.is_empty() {
            true => storage.remove_item(&self.0),
            false => storage.set_item(&self.0, &text),
        };
        let is_stored = storage().map(store) == Some(Ok(()));
        let before = refused();
        let kept = before.pairs().filter(|entry| entry.0 != self.0).chain((!is_stored).then_some((&*self.0, &*text)));
        history::carry(kept.fold(Notes::default(), |all, (key, text)| all.with(key, text)));
    }
}

/// Forgets all the work in a part of the app, whatever its options.
pub fn forget(part: &str) {
    let start = Slot::new(part, &Options::default()).0;
    let mut keys: Vec<String> = refused().pairs().map(|entry| entry.0.into()).collect();
    if let Some(storage) = storage() {
        keys.extend((0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?));
    }
    keys.into_iter().filter(|key| key.starts_with(&start)).for_each(|key| Slot(key).write(&Notes::default()));
}

/// What the browser refused to store, by its keys.
fn refused() -> Notes {
    if IS_PRERENDERING { Notes::default() } else { history::carried() }
}

fn storage() -> Option<Storage> {
    cfg!(target_arch = "wasm32").then(|| web_sys::window()?.local_storage().ok()?).flatten()
}
