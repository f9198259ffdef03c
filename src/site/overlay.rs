//! Whatever is open over a page. It has an entry in the history, so Back closes it.

use yew::prelude::*;

use super::navigation::{Arrival, Program, use_navigation};
use super::{Site, history};

/// The present arrival, what the page's parts can ask for, and what is open over them.
#[hook]
pub fn use_page(program: Program) -> (Arrival, Site, Html) {
    let overlay = use_state(Html::default);
    let remove = use_callback(overlay.setter(), |(), overlay| overlay.set(Html::default()));
    let close = use_callback(remove.clone(), |(), remove| {
        if !history::close_dialog() {
            remove.emit(());
        }
    });
    let open = use_callback(overlay.setter(), |opened, overlay| {
        history::open_dialog();
        overlay.set(opened);
    });
    let (arrival, navigate) = use_navigation(program, remove);
    (arrival, Site { navigate, open, close }, (*overlay).clone())
}
