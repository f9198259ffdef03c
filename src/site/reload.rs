//! Has a reload open the entry of the history as the page left it.
//!
//! A page lives on until the new one has come. If it changes its address in that time,
//! Chromium opens the earlier address, with no state.

use wasm_bindgen::prelude::*;

use super::dom::{self, tab_storage};
use super::history;
use crate::figure::Notes;

/// Where a page that goes notes its entry, in the tab's own storage.
const LEFT: &str = "hats-and-coins/left";

#[wasm_bindgen]
extern "C" {
    /// The browser's record of how the page was loaded.
    type Loading;

    #[wasm_bindgen(js_namespace = performance, js_name = getEntriesByType)]
    fn entries(kind: &str) -> Vec<Loading>;

    #[wasm_bindgen(method, getter = type)]
    fn kind(this: &Loading) -> String;

    #[wasm_bindgen(method, getter = name)]
    fn address(this: &Loading) -> String;
}

/// The address that was reloaded, if that is how the page came.
pub fn reloaded_address() -> Option<String> {
    entries("navigation").first().filter(|loading| loading.kind() == "reload").map(Loading::address)
}

/// To be called once, before the history is read.
pub fn keep_entry() {
    restore_entry();
    dom::listen("pagehide", Box::new(|_| _ = note_entry())).forget();
}

fn note_entry() -> Option<()> {
    let (link, time) = (web_sys::window()?.location().href().ok()?, js_sys::Date::now() as u64);
    let left = Notes::default().with("link", &link).with("time", &time.to_string());
    tab_storage()?.set_item(LEFT, &left.with_part("state", &history::state()).to_text()).ok()
}

fn restore_entry() -> Option<()> {
    let (reloaded, window) = (reloaded_address()?, web_sys::window()?);
    let left = Notes::from_text(&tab_storage()?.get_item(LEFT).ok()??);
    // A page that was left before this one began to load is not the one that it replaces.
    let is_replaced = left.text("time")?.parse::<u64>().ok()? >= window.performance()?.time_origin() as u64;
    // The reader may have followed a link while the script was on its way.
    let has_stayed = reloaded == window.location().href().ok()?;
    let link = left.text("link").filter(|_| is_replaced && has_stayed)?;
    history::overwrite(&left.part("state"), link);
    Some(())
}
