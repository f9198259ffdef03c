//! The single-page app. The prerenderer draws the same components natively.

mod app;
pub mod article;
mod boxed;
mod buttons;
mod dialog;
mod dom;
mod figure_slot;
mod frame;
mod history;
pub mod home;
pub mod language;
pub mod lessons;
mod navigation;
mod presenter;
mod prose;
mod route;
mod sandbox;
mod screen;
pub mod share;
mod storage;
pub mod words;
mod worksheet;

use yew::prelude::*;

pub use app::{App, AppProps};
pub use dialog::Dialog;
pub use figure_slot::FigureSlot;
pub use route::Route;
pub use worksheet::WorksheetPage;

use crate::figure::Saved;
use crate::figure::options::Options;
use crate::figure::scene::Node;
use crate::puzzles::{ALL, WITHOUT_FIGURES};
use crate::web::Handle;
use crate::web::{Dispatch, to_html};

/// What any part of a page can ask of the app.
#[derive(Clone, Default, PartialEq)]
pub struct Site {
    /// Follows a relative link. A plain `<a href>` does the same.
    pub navigate: Callback<String>,
    /// Opens the Share panel.
    pub share: Callback<Options>,
    /// Opens a dialog with this title and content.
    pub open: Callback<(String, Html)>,
    /// Shows a figure on the whole screen.
    pub present: Callback<FigureSlot>,
}

#[hook]
pub fn use_site() -> Site {
    use_context().unwrap_or_default()
}

/// A scene's tree that has no controls in it.
pub fn drawn(node: &Node) -> Html {
    to_html(node, &Dispatch::noop())
}

/// The options in a link's query.
fn read_query(query: &str) -> Options {
    WITHOUT_FIGURES.catalog.options(query)
}

/// What is wrong with each key of a link that was meant for the puzzle, but is ignored.
pub fn warnings(query: &str) -> Vec<String> {
    WITHOUT_FIGURES.catalog.options_and_warnings(query, "").1.iter().map(ToString::to_string).collect()
}

/// A handle whose figure will go on with `saved` work.
fn handle(saved: Saved) -> Handle {
    Handle::new(&ALL.catalog, saved)
}
