//! The single-page app: the home page and the sandbox.

use hats_and_coins::site::{self, App};
use programs::main;
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
pub fn mount(root: Element) {
    site::mount::<App>(root, ());
}
