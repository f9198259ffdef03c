//! Writes the Rust that follows from data.

mod messages;
mod unicode;

use std::path::PathBuf;
use std::{env, fs};

const ENGLISH: &str = "words/en";

fn main() {
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    for (file, source) in [("unicode.rs", unicode::source()), ("messages.rs", messages::source(ENGLISH))] {
        fs::write(folder.join(file), source).expect("OUT_DIR is writable");
    }
    println!("cargo::rerun-if-changed={ENGLISH}");
}
