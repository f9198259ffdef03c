//! The Share panel: every way to take a figure elsewhere.

mod app_address;
mod copy;
mod download;
mod embed;
mod exporter;
mod fetched;
mod files;
mod gif;
mod link;
mod page_link;
mod panel;
mod parts;
mod picture;
mod preview;
mod snippets;
mod solved;
mod web_page;

pub use app_address::AppAddress;
pub use copy::{CopyButton, CopyButtonProps};
pub use fetched::FetchedShare;
pub use page_link::page_link;
pub use panel::{ShareDialog, ShareDialogProps};
pub use snippets::{Snippets, hugo_template};
pub use solved::SolvedFigure;

use crate::figure::options::Options;
use crate::words::{say, word};

/// The address that opens `options` in the app.
pub fn link(options: &Options) -> String {
    AppAddress::here().link_for_others(options)
}

/// Why a link, and why a snippet, would be of no use to other people.
pub fn warnings(is_refused: bool) -> [Option<String>; 2] {
    let warning = |remedy| if is_refused { Some(say!(share.refused)) } else { AppAddress::here().warning_with(remedy) };
    [word!(share.link_remedy), word!(share.embed_remedy)].map(warning)
}

/// The script snippet for `options`. It solves the puzzle, so ask when a button is pressed and not on each render.
pub fn script_snippet(options: &Options) -> String {
    Snippets { app: &AppAddress::here(), options, solved: &SolvedFigure::of(options).finish() }.script()
}
