//! The single-page app, as static/js/site.js starts it.

use std::cell::Cell;

use hats_and_coins::options::Options;
use hats_and_coins::ui::site::{App, AppProps};
use js_sys::Function;
use wasm_bindgen::prelude::*;

thread_local!(static ON_PANIC: Cell<Option<Function>> = const { Cell::new(None) });

/// Draws the page for an address inside `root`. `on_panic` hears why the app has stopped, if it does.
#[wasm_bindgen]
pub fn mount(root: web_sys::Element, path: &str, query: &str, on_panic: Function) {
    ON_PANIC.set(Some(on_panic));
    yew::set_custom_panic_hook(Box::new(|panic| {
        if let Some(listener) = ON_PANIC.take() {
            _ = listener.call1(&JsValue::NULL, &panic.to_string().into());
        }
    }));
    yew::Renderer::<App>::with_root_and_props(root, AppProps::at(path, query)).render();
}

/// What is wrong with each key of a link that was meant for the puzzle, but is ignored.
#[wasm_bindgen]
pub fn warnings(query: &str) -> Vec<String> {
    Options::from_query_with_warnings(query, None).1.iter().map(ToString::to_string).collect()
}

fn main() {}

/// Smaller and quicker than the default.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
