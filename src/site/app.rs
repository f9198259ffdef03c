//! The app: a page in its frame, and whatever is open over it.

use yew::prelude::*;

use super::card::Eager;
use super::home::Home;
use super::lessons::Lesson;
use super::navigation::{Arrival, Landing, use_navigation};
use super::presenter::Presenter;
use super::sandbox::Sandbox;
use super::share::SharePanel;
use super::{Dialog, FigureSlot, Route, Site, frame, history, worksheet};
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
    Share(Options),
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
        Site { navigate, share: open.reform(Overlay::Share), present: open.reform(Overlay::Present) }
    });

    let linked = |content| frame::linked(arrival.route, content);
    let page = match arrival.route {
        Route::Home => linked(html! { <Home /> }),
        Route::Lesson(puzzle) => linked(html! { <Lesson key={puzzle.word} {puzzle} /> }),
        Route::Solution(_) | Route::Teachers => Html::default(),
        Route::Sandbox => html! { <Sandbox arrival={arrival.clone()} /> },
        Route::Worksheet => linked(worksheet::page(&arrival)),
    };
    let over = match &*overlay {
        None => Html::default(),
        Some(Overlay::Present(figure_slot)) => {
            html! { <Presenter figure_slot={figure_slot.clone()} on_close={close} /> }
        }
        Some(Overlay::Share(options)) => html! {
            <Dialog title={say!(site.share_title)} on_close={close}><SharePanel options={options.clone()} /></Dialog>
        },
    };
    let eager = Eager(matches!(arrival.landing, Landing::Fragment | Landing::Scrolled(_)));
    html! {
        <ContextProvider<Site> context={(*site).clone()}>
            <ContextProvider<Eager> context={eager}>{ page }</ContextProvider<Eager>>
            { frame::footer() }
            <div>{ over }</div>
        </ContextProvider<Site>>
    }
}
