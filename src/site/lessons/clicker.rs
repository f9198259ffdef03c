//! The keys that run a lesson, wherever the focus is.

use wasm_bindgen::{JsCast, UnwrapThrowExt};
use yew::prelude::*;

use super::bar;
use crate::site::{dom, screen};
use crate::words::Voice;

#[hook]
pub fn use_clicker(is_presenting: bool, is_alone: bool, present: &Callback<bool>) {
    use_effect_with((is_presenting, is_alone, present.clone()), |(is_presenting, is_alone, present)| {
        let (is_presenting, present) = (*is_presenting, present.clone());
        let answer = move |event: Event| {
            if answer(event.unchecked_ref(), is_presenting, &present) {
                event.prevent_default();
                event.stop_propagation();
            }
        };
        // On the document, so that a blank screen hears a key first, and a figure only afterwards.
        let listener =
            (!is_alone).then(|| dom::listen_first(&dom::document().unwrap_throw(), "keydown", Box::new(answer)));
        || drop(listener)
    });
}

/// Acts on a key if it is the lesson's, and returns whether it was.
fn answer(key: &KeyboardEvent, is_presenting: bool, present: &Callback<bool>) -> bool {
    let within = |selector| dom::closest(key, selector).is_some();
    let press = |selector| dom::find(selector).map(|link| link.click()).is_some();
    let [back, next] = Voice::present().arrow_keys();
    match &*key.key() {
        _ if dom::is_modified(key) || within("dialog") => false,
        _ if screen::is_start_key(key) => {
            present.emit(true);
            true
        }
        "Escape" if is_presenting => {
            screen::give_up(&present.reform(|()| false));
            true
        }
        "Escape" => bar::close_menu(),
        "PageDown" => press(".beat-next"),
        "PageUp" => press(".beat-back"),
        _ if dom::is_typing(key) || within(".beat-game .puzzle") => false,
        arrow if arrow == next => press(".beat-next"),
        arrow if arrow == back => press(".beat-back"),
        // Some clickers send these, which otherwise scroll a page whose text has been enlarged.
        "ArrowDown" if is_presenting => press(".beat-next"),
        "ArrowUp" if is_presenting => press(".beat-back"),
        " " if is_presenting && !within("button, summary") => press(".beat-next"),
        _ => false,
    }
}
