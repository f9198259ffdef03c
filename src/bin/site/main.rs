//! The single-page app, as static/js/site.js starts it.

mod shared;

use hats_and_coins::site::{App, AppProps, language};
use wasm_bindgen::prelude::*;

/// Draws the page for an address inside `root`.
#[wasm_bindgen]
pub fn mount(root: web_sys::Element, language: &str, languages: &str, path: &str, query: &str) {
    language::speak_from_now_on(language, languages);
    yew::Renderer::<App>::with_root_and_props(root, AppProps::at(path, query)).render();
}

fn main() {}
