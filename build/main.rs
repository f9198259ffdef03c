//! Writes the Rust that follows from data.

mod messages;
mod palette;
mod unicode;

use std::path::PathBuf;
use std::{env, fs};

const ENGLISH: &str = "words/en";
const PALETTE: &str = "static/figure/0-palette.css";

fn main() {
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let sources = [
        ("unicode.rs", unicode::source()),
        ("messages.rs", messages::source(ENGLISH)),
        ("palette.txt", palette::table(PALETTE)),
    ];
    for (file, source) in sources {
        fs::write(folder.join(file), source).expect("OUT_DIR is writable");
    }
    println!("cargo::rerun-if-changed={ENGLISH}");
    println!("cargo::rerun-if-changed={PALETTE}");
}
