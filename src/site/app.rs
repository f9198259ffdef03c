//! The app: a page in its frame, and whatever is open over it.

use yew::prelude::*;

use super::home::Home;
use super::lessons::Lesson;
use super::navigation::{Arrival, use_navigation};
use super::presenter::Presenter;
use super::sandbox::Sandbox;
use super::share::SharePanel;
use super::{Dialog, FigureSlot, Route, Site, frame, history};
use crate::figure::options::Options;
use crate::words::say;

#[derive(PartialEq, Properties)]
pub struct AppProps {
    first: Arrival,
}

impl AppProps {
    /// The app as it opens at an address.
    pub fn at(path: &str, query: &str) -> Self {
        Self { first: Arrival::first(Route::at(path, query), query) }
    }
}

enum Overlay {
    Dialog((String, Html)),
    Present(FigureSlot),
}

#[component]
pub fn App(AppProps { first }: &AppProps) -> Html {
    let overlay = use_state(|| None);
    let remove = use_callback(overlay.setter(), |(), overlay| overlay.set(None));
    let close = use_callback(remove.clone(), |(), remove| {
        if !history::close_dialog() {
            remove.emit(());
        }
    });
    let (arrival, navigate) = use_navigation(first, remove);
    let site = use_memo((), |()| {
        let overlay = overlay.setter();
        let open = Callback::from(move |opened| {
            history::open_dialog();
            overlay.set(Some(opened));
        });
        let share = |options: Options| Overlay::Dialog((say!(site.share_title), html! { <SharePanel {options} /> }));
        Site {
            navigate,
            share: open.reform(share),
            present: open.reform(Overlay::Present),
            open: open.reform(Overlay::Dialog),
        }
    });

    let page = match arrival.route {
        Route::Home => frame::linked(Route::Home, arrival.tone(), html! { <Home tone={arrival.tone()} /> }),
        Route::Lesson(puzzle) => html! { <Lesson key={puzzle.word} {puzzle} arrival={arrival.clone()} /> },
        Route::Worksheet | Route::Solution(_) | Route::Teachers => Html::default(),
        Route::Sandbox => html! { <Sandbox arrival={arrival.clone()} /> },
    };
    let over = match &*overlay {
        None => Html::default(),
        Some(Overlay::Present(figure_slot)) => {
            html! { <Presenter figure_slot={figure_slot.clone()} on_close={close} /> }
        }
        Some(Overlay::Dialog((title, content))) => {
            html! { <Dialog title={title.clone()} on_close={close}>{ content.clone() }</Dialog> }
        }
    };
    html! {
        <ContextProvider<Site> context={(*site).clone()}>
            { page }
            if !matches!(arrival.route, Route::Lesson(_)) {
                { frame::footer(arrival.tone()) }
            }
            <div>{ over }</div>
        </ContextProvider<Site>>
    }
}
