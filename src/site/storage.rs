//! The store in a browser.

use std::rc::Rc;

use wasm_bindgen::UnwrapThrowExt;
use yew::prelude::*;

use super::boxed::IS_PRERENDERING;
use super::{dom, history};
use crate::figure::Notes;
use crate::figure::options::Options;
use crate::teaching::store::{Key, Storage, Store};

pub fn store() -> Store {
    let local = (!IS_PRERENDERING).then(|| web_sys::window()?.local_storage().ok()?).flatten();
    Store { lasting: Rc::new(Local(local)), spare: Rc::new(Carried), now: || js_sys::Date::now() as u64 }
}

/// A place for one piece of work.
#[derive(Clone, PartialEq)]
pub struct Slot(Key);

impl Slot {
    /// The place for a part of the site that is showing `options`.
    pub fn new(part: &str, options: &Options) -> Self {
        Self(Key::new(part, options))
    }

    pub fn read(&self) -> Notes {
        store().read(&self.0).work
    }

    pub fn write(&self, work: &Notes) {
        store().write(&self.0, work);
    }
}

/// Forgets all the work in a part of the site, whatever its options. This tab's history carries it for [`put_back`].
pub fn forget(part: &str) {
    let forgotten = store().forget(part);
    if !forgotten.is_empty() {
        Carried.set(&forgotten_key(part), &forgotten.to_text());
    }
}

/// Whether there is forgotten work, and no new work in its place.
pub fn can_put_back(part: &str) -> bool {
    Carried.get(&forgotten_key(part)).is_some() && store().keys_in(part).is_empty()
}

pub fn put_back(part: &str) {
    if can_put_back(part) {
        store().put_back(&Notes::from_text(&Carried.get(&forgotten_key(part)).unwrap_or_default()));
        Carried.remove(&forgotten_key(part));
    }
}

fn forgotten_key(part: &str) -> String {
    ["forgotten/", part].concat()
}

/// Calls `catch_up` whenever another browser tab may have stored something, and just before the reader's input acts.
#[hook]
pub fn use_catch_up(catch_up: Callback<()>) {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(catch_up);
    use_effect_with((), move |()| {
        let listeners = ["storage", "pageshow", "pointerdown", "click", "keydown"].map(|name| {
            let latest = latest.clone();
            let heard = move |_| Callback::clone(&latest.borrow()).emit(());
            dom::listen_first(&web_sys::window().unwrap_throw(), name, Box::new(heard))
        });
        || drop(listeners)
    });
}

/// `localStorage`, unless the browser refuses it.
struct Local(Option<web_sys::Storage>);

impl Storage for Local {
    fn keys(&self) -> Vec<String> {
        let Some(local) = &self.0 else { return Vec::new() };
        (0..local.length().unwrap_or(0)).filter_map(|index| local.key(index).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.0.as_ref().is_some_and(|local| local.set_item(key, text).is_ok())
    }

    fn remove(&self, key: &str) {
        _ = self.0.as_ref().map(|local| local.remove_item(key));
    }
}

/// What the entries of this tab's history carry.
struct Carried;

impl Carried {
    fn all() -> Notes {
        if IS_PRERENDERING { Notes::default() } else { history::carried() }
    }

    fn without(key: &str) -> Notes {
        Self::all()
            .pairs()
            .filter(|entry| entry.0 != key)
            .fold(Notes::default(), |all, (key, text)| all.with(key, text))
    }
}

impl Storage for Carried {
    fn keys(&self) -> Vec<String> {
        Self::all().pairs().map(|entry| entry.0.into()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        Self::all().text(key).map(String::from)
    }

    fn set(&self, key: &str, text: &str) -> bool {
        history::carry(Self::without(key).with(key, text));
        true
    }

    fn remove(&self, key: &str) {
        history::carry(Self::without(key));
    }
}
