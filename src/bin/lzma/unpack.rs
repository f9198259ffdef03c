use lzma_rust2::{LzmaReader, Read};
use wasm_bindgen::prelude::*;

/// The `size` bytes that an LZMA stream holds, unless it is damaged.
#[wasm_bindgen]
pub fn unpack(packed: &[u8], size: usize) -> Option<Vec<u8>> {
    let mut wasm = vec![0; size];
    LzmaReader::new_mem_limit(packed, u32::MAX, None).ok()?.read_exact(&mut wasm).ok()?;
    Some(wasm)
}

/// Smaller than the default.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
