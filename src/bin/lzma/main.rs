//! Packs each script's wasm when run natively, and unpacks it when run as wasm.
//! Browsers can only be relied on for gzip, which loses more bytes than this decoder takes.

#[cfg(not(target_arch = "wasm32"))]
mod pack;
#[cfg(target_arch = "wasm32")]
mod unpack;

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    pack::file().expect("the file is packed");
}
