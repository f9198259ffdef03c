//! The stylesheet's colours as a table, which is all that an export needs of it.

use std::fs;

/// A line for each colour: its name, its light value and its dark one.
pub fn table(stylesheet: &str) -> String {
    let row = |line: &str| {
        let name = line.trim().strip_prefix("--")?.split(':').next()?;
        let value = |theme| line.split(['(', ')']).find_map(|part| part.strip_prefix(theme));
        Some(format!("{name} {} {}\n", value("--light, ")?, value("--dark, ")?))
    };
    fs::read_to_string(stylesheet).expect("the palette can be read").lines().filter_map(row).collect()
}
