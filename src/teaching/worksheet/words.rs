//! The words around worksheets.

use crate::figure::words::number;
use crate::teaching::english::counted;

pub const LEAD: &str =
    "Each version has its own deal and starts a new page. The answer key follows on pages of its own.";
pub const NO_WORKSHEET: &str = "This puzzle has no worksheet.";
pub const VERSIONS: &str = "Versions";
pub const PRINT: &str = "Print";
pub const CHANGE_SETUP: &str = "Change the setup";
pub const INCLUDE: &str = "Include";
pub const PARTS: [&str; 3] = ["Both", "Sheets", "Key"];
pub const NAME: &str = "Name";
pub const THE_PLAN: &str = "The plan.";
pub const KEY: &str = "Answer key";
pub const WATCH: &str = "Watch it solved";

pub fn version(index: usize) -> String {
    ["Version ", &number(index + 1)].concat()
}

pub fn versions_hint(most: usize) -> String {
    format!("From 1 to {most}.")
}

/// Warns that versions repeat.
pub fn too_few_deals(deals: usize) -> String {
    format!("This setup gave only {}, so the versions after that repeat them.", counted(deals, "different deal"))
}

/// The link to another puzzle's worksheet.
pub fn other_puzzle(name: &str) -> String {
    ["Switch to ", name].concat()
}
