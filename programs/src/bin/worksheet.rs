//! The worksheet page, which links no live figure.

use hats_and_coins::site::{self, WorksheetPage};
use programs::main;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn mount(root: web_sys::Element) {
    site::mount::<WorksheetPage>(root, ());
}
