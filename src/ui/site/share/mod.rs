//! The Share panel: every way to take a figure elsewhere.

mod copy;
mod download;
mod embed;
mod exporter;
mod files;
mod gif;
mod home;
mod link;
mod panel;
mod parts;
mod picture;
mod preview;
mod room;
mod snippets;
mod still;

pub use copy::{CopyButton, CopyButtonProps};
pub use home::Home;
pub use panel::{SharePanel, SharePanelProps};
pub use snippets::{Snippets, hugo_template};
pub use still::Still;

use crate::options::Options;

/// The address that opens `options` in the app.
pub fn link(options: &Options) -> String {
    Home::here().link(options)
}

/// The script snippet for `options`. It solves the puzzle, so ask when a button is pressed and not on each render.
pub fn script_snippet(options: &Options) -> String {
    Snippets { home: &Home::here(), options, still: &Still::of(options).finish() }.script()
}
