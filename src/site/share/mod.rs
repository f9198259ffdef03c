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
mod room;
mod snippets;
mod solved;
mod steps;
mod web_page;

pub use app_address::AppAddress;
pub use copy::{CopyButton, CopyButtonProps};
pub use fetched::FetchedShare;
pub use page_link::page_link;
pub use panel::{ShareDialog, ShareDialogProps};
pub use snippets::{Snippets, hugo_template};
pub use solved::SolvedFigure;
pub use steps::{confined, stray_caption};

use crate::figure::options::Options;
use crate::words::{say, word};

/// The address that opens `options` in the app.
pub fn link(options: &Options) -> String {
    AppAddress::here().link_for_others(options)
}

/// Why a link would be of no use to other people.
pub fn link_warning(is_refused: bool) -> Option<String> {
    if is_refused { Some(say!(share.refused)) } else { AppAddress::here().warning_with(word!(share.link_remedy)) }
}
