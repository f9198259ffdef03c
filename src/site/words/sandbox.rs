//! The words of the sandbox. Those of each field are declared with its option.

use crate::figure::options::typed;
use crate::figure::words::and;
use crate::words::say;

pub const SETTINGS: &str = "Settings";
pub const VERSION: &str = "Well-known versions";
pub const OWN_VERSION: &str = "Your own version";
pub const PUT_BACK_VERSION: &str = "Put back your own version";
pub const COPY_LINK: &str = "Copy link";
pub const COPY_EMBED: &str = "Copy embed code";
pub const SHOW_SPOILERS: &str = "Show settings that give the answer away";

/// Tells what a change has pushed out of its way, from the fields' labels.
pub fn set_aside(labels: impl Iterator<Item = String>) -> String {
    let labels: Vec<String> = labels.map(|label| say!(figure.quoted, text = label)).collect();
    format!("{} did not fit with this, and can be put back.", and(&labels))
}

pub fn put_back(value: &str) -> String {
    ["Put back ", &typed::quoted(value)].concat()
}
