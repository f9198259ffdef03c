//! The single-page app, as static/js/site.js starts it.

use hats_and_coins::puzzles::ALL;
use hats_and_coins::site::{App, AppProps};
use wasm_bindgen::prelude::*;

/// Draws the page for an address inside `root`.
#[wasm_bindgen]
pub fn mount(root: web_sys::Element, path: &str, query: &str) {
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
