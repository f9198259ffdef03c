//! The single-page app, as static/js/site.js starts it.

use hats_and_coins::puzzles::ALL;
use hats_and_coins::site::{App, AppProps, language};
use wasm_bindgen::prelude::*;

/// Draws the page for an address inside `root`. `languages` is a query that gives each tag its name.
#[wasm_bindgen]
pub fn mount(root: web_sys::Element, path: &str, query: &str, language: &str, languages: &str) {
    let all = form_urlencoded::parse(languages.as_bytes()).map(|(tag, name)| (tag.into(), name.into()));
    // The page speaks it for as long as it is open.
    std::mem::forget(language::speak(language, all.collect()));
    yew::Renderer::<App>::with_root_and_props(root, AppProps::at(path, query)).render();
}

/// What is wrong with each key of a link that was meant for the puzzle, but is ignored.
#[wasm_bindgen]
pub fn warnings(query: &str) -> Vec<String> {
    ALL.catalog.options_and_warnings(query, "").1.iter().map(ToString::to_string).collect()
}

fn main() {}

/// Smaller and quicker than the default.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
