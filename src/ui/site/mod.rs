//! The single-page app. The prerenderer draws the same components natively.

mod app;
mod buttons;
mod card;
mod dialog;
mod dom;
mod first_press;
mod frame;
mod history;
pub mod home;
pub mod lessons;
mod navigation;
mod presenter;
mod route;
mod sandbox;
mod seat;
pub mod share;
mod storage;
mod worksheet;

use yew::prelude::*;

pub use app::{App, AppProps};
pub use card::FigureCard;
pub use dialog::Dialog;
pub use route::Route;
pub use seat::Seat;

use super::{Dispatch, to_html};
use crate::options::Options;
use crate::scene::Node;

/// What any part of a page can ask of the app.
#[derive(Clone, Default, PartialEq)]
pub struct Site {
    /// Follows a relative link. A plain `<a href>` does the same.
    pub navigate: Callback<String>,
    /// Opens the Share panel.
    pub share: Callback<Options>,
    /// Shows a figure on the whole screen.
    pub present: Callback<Seat>,
}

#[hook]
pub fn use_site() -> Site {
    use_context().unwrap_or_default()
}

/// A scene's tree that has no controls in it.
pub fn drawn(node: &Node) -> Html {
    to_html(node, &Dispatch::noop())
}
