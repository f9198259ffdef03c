//! Presenting: a run through a lesson that starts with nothing done, lasts through a reload, and is then forgotten.

use std::cell::RefCell;

use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::figure::Notes;
use crate::site::boxed::IS_PRERENDERING;
use crate::site::dom::{self, tab_storage};
use crate::site::{reload, screen};

/// Where the run waits out a reload, in the tab's own storage.
const KEY: &str = "hats-and-coins/presenting";

thread_local! {
    /// The run that is under way: each piece of its work as text, under its name.
    static RUN: RefCell<Option<Notes>> = const { RefCell::new(None) };
}

pub fn read(name: &str) -> Notes {
    RUN.with_borrow(|run| Notes::from_text(run.as_ref().and_then(|run| run.text(name)).unwrap_or_default()))
}

pub fn write(name: &str, work: &Notes) {
    let rewritten = |run: Notes| {
        let others = run.pairs().filter(|entry| entry.0 != name);
        others.fold(Notes::default(), |all, (name, text)| all.with(name, text)).with_any(name, &work.to_text())
    };
    set(RUN.take().map(rewritten));
}

fn set(run: Option<Notes>) {
    _ = tab_storage()
        .map(|tab| run.as_ref().map_or_else(|| tab.remove_item(KEY), |it| tab.set_item(KEY, &it.to_text())));
    RUN.set(run);
}

/// Takes up a run that a reload cut short, and returns whether there was one. Any other arrival ends it.
fn resume() -> bool {
    let is_reload = reload::reloaded_address().is_some();
    set(tab_storage().and_then(|tab| tab.get_item(KEY).ok()?).filter(|_| is_reload).map(|it| Notes::from_text(&it)));
    RUN.with_borrow(Option::is_some)
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Off,
    /// A browser gives up its screen at a reload, and gives it again only for a press.
    InWindow,
    OnScreen,
}

/// Whether the lesson is being presented, and a way to start or stop that.
#[hook]
pub fn use_presenting() -> (bool, Callback<bool>) {
    let state = use_state_eq(|| if !IS_PRERENDERING && resume() { State::InWindow } else { State::Off });
    let present = use_callback(state.setter(), |on: bool, state| {
        set(on.then(|| RUN.take().unwrap_or_default()));
        state.set(if on { State::OnScreen } else { State::Off });
    });
    use_effect_with(*state, {
        let present = present.clone();
        move |state| {
            let listener = match state {
                State::Off => None,
                State::InWindow => web_sys::window().map(|window| {
                    let start = move |key: Event| {
                        if screen::is_start_key(key.unchecked_ref()) {
                            present.emit(true);
                        }
                    };
                    dom::listen_first(&window, "keydown", Box::new(start))
                }),
                State::OnScreen => Some(screen::take(".lesson", present.reform(|()| false))),
            };
            || drop(listener)
        }
    });
    (*state != State::Off, present)
}
