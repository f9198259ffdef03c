//! The site's pages: the single-page app, the lessons and the worksheets. The prerenderer draws the same components natively.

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
mod marks;
mod navigation;
mod overlay;
mod presenter;
mod prose;
mod reload;
mod route;
mod sandbox;
mod screen;
pub mod share;
mod storage;
pub mod words;
mod worksheet;

use yew::prelude::*;
use yew::{AppHandle, Renderer};

pub use app::App;
pub use dialog::Dialog;
pub use dom::{Policy, borrow_policy};
pub use route::Route;
pub use worksheet::WorksheetPage;

use crate::figure::Saved;
use crate::figure::scene::Node;
use crate::puzzles::ALL;
use crate::web::Handle;
use crate::web::{Dispatch, to_html};

/// What any part of a page can ask for.
#[derive(Clone, Default, PartialEq)]
pub struct Site {
    /// Follows a relative link. A plain `<a href>` does the same.
    pub navigate: Callback<String>,
    /// Shows a [`Dialog`] over the page.
    pub open: Callback<Html>,
    pub close: Callback<()>,
}

/// Draws a component inside `root`, in the document's language.
pub fn mount<C: BaseComponent>(root: web_sys::Element, props: C::Properties) -> AppHandle<C> {
    language::speak_as_document();
    Renderer::<C>::with_root_and_props(root, props).render()
}

#[hook]
pub fn use_site() -> Site {
    use_context().unwrap_or_default()
}

/// A scene's tree that has no controls in it.
pub fn drawn(node: &Node) -> Html {
    to_html(node, &Dispatch::noop())
}

/// A handle whose figure will go on with `saved` work. It links every puzzle.
fn handle(saved: Saved) -> Handle {
    Handle::new(&ALL.catalog, saved)
}
