//! The words of the sandbox.

mod fields;
mod presets;

pub use fields::{Wording, choice, plan_hint, wording};
pub use presets::{Preset, presets};

use crate::options::{Kind, Name, typed};
use crate::story::words::{capital, counted, number};

pub const SETTINGS: &str = "Settings";
pub const VERSION: &str = "Well-known versions";
pub const OWN_VERSION: &str = "Your own version";
pub const PUT_BACK_VERSION: &str = "Put back your own version";
pub const COPY_LINK: &str = "Copy link";
pub const COPY_EMBED: &str = "Copy embed code";
pub const SHOW_SPOILERS: &str = "Show settings that give the answer away";
pub const DEAL_AND_SLIPS: &str = "The deal, and slips";
pub const SIGNAL_AND_RULE: &str = "The signal, or a rule of your own";
pub const FAKES_AND_WEIGHINGS: &str = "The fakes, or weighings of your own";
pub const TELLING: &str = "How it is told";
pub const PLAYING: &str = "How it plays";

/// What touching the picture does.
pub fn tip(kind: Kind) -> &'static str {
    match kind {
        Kind::Hats => "In the picture, click a hat to change it, or a prisoner to make him slip.",
        Kind::Coins => "In the picture, click a stack to make it the fake.",
    }
}

/// The name of the button that takes one from a count, or adds one.
pub fn nudge(name: Name, up: bool) -> &'static str {
    match (name, up) {
        (Name::Prisoners, false) => "One prisoner fewer",
        (Name::Prisoners, true) => "One prisoner more",
        (Name::Stacks, false) => "One stack fewer",
        (Name::Stacks, true) => "One stack more",
        (_, false) => "One coin fewer",
        (_, true) => "One coin more",
    }
}

/// "Blue hats".
pub fn hats_of(color: &str) -> String {
    [&capital(color), " hats"].concat()
}

/// "47 of 100 hats".
pub fn share_of_hats(count: usize, prisoners: usize) -> String {
    [&number(count), " of ", &counted(prisoners, "hat")].concat()
}

/// Tells what a change has pushed out of its way.
pub fn set_aside(names: &[Name]) -> String {
    let labels: Vec<String> = names.iter().map(|&name| ["“", wording(name).label, "”"].concat()).collect();
    let labels: Vec<&str> = labels.iter().map(String::as_str).collect();
    format!("{} did not fit with this, and can be put back.", typed::series(&labels, " and "))
}

pub fn put_back(value: &str) -> String {
    ["Put back ", &typed::quoted(value)].concat()
}
