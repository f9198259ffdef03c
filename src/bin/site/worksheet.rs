//! The worksheet page, which static/js/site.js starts as it does the app.

mod shared;

use hats_and_coins::site::{WorksheetPage, language};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn mount(root: web_sys::Element, language: &str, languages: &str) {
    language::speak_from_now_on(language, languages);
    yew::Renderer::<WorksheetPage>::with_root(root).render();
}

fn main() {}
