use std::io::{self, Write};
use std::{env, fs};

use lzma_rust2::{LzmaOptions, LzmaWriter};

/// Replaces the file named on the command line by its LZMA stream.
pub fn file() -> io::Result<()> {
    let path = env::args().nth(1).ok_or_else(|| io::Error::other("usage: lzma FILE"))?;
    let wasm = fs::read(&path)?;
    // A larger program gains from a longer look at the byte before.
    let streams = [3, 4, 5, 6].map(|context_bits| packed(&wasm, context_bits));
    let shortest = streams.into_iter().collect::<io::Result<Vec<_>>>()?.into_iter().min_by_key(Vec::len);
    fs::write(path, shortest.unwrap_or_default())
}

fn packed(wasm: &[u8], context_bits: u32) -> io::Result<Vec<u8>> {
    let options = LzmaOptions {
        lc: context_bits,
        // The decoder sets aside this much memory.
        dict_size: wasm.len().next_power_of_two() as u32,
        // Instructions are not aligned, so a byte's position says nothing about it.
        pb: 0,
        nice_len: LzmaOptions::NICE_LEN_MAX,
        ..LzmaOptions::with_preset(9)
    };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(wasm.len() as u64))?;
    writer.write_all(wasm)?;
    writer.finish()
}
