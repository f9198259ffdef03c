//! What both of the site's programs have.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn warnings(query: &str) -> Vec<String> {
    hats_and_coins::site::warnings(query)
}

/// Smaller and quicker than the default.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
