use std::io::{self, Write};
use std::{env, fs};

use lzma_rust2::{LzmaOptions, LzmaWriter};

/// Replaces the file named on the command line by its LZMA stream.
pub fn file() -> io::Result<()> {
    let path = env::args().nth(1).ok_or_else(|| io::Error::other("usage: lzma FILE"))?;
    let wasm = fs::read(&path)?;
    let options = LzmaOptions {
        // The decoder sets aside this much memory.
        dict_size: wasm.len().next_power_of_two() as u32,
        // Instructions are not aligned, so a byte's position says nothing about it.
        pb: 0,
        nice_len: LzmaOptions::NICE_LEN_MAX,
        ..LzmaOptions::with_preset(9)
    };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(wasm.len() as u64))?;
    writer.write_all(&wasm)?;
    fs::write(path, writer.finish()?)
}
