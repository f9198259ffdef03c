//! The single-page app: the home page and the sandbox.

use yew::prelude::*;

use super::home::Home;
use super::navigation::Program;
use super::overlay::use_page;
use super::sandbox::Sandbox;
use super::{Route, Site, dom, frame};
use crate::puzzles::ALL;

#[component]
pub fn App() -> Html {
    let (arrival, site, over) = use_page(Program { route: Route::Home, catalog: &ALL.catalog });
    use_effect_with(arrival.route, |route| {
        _ = dom::document().map(|document| document.set_title(&route.page_info().title));
    });
    let page = match arrival.route {
        Route::Sandbox => html! { <Sandbox arrival={arrival.clone()} /> },
        _ => frame::linked(Route::Home, arrival.tone, html! { <Home tone={arrival.tone} /> }),
    };
    html! {
        <ContextProvider<Site> context={site}>
            { page }
            { frame::footer(arrival.tone) }
            <div>{ over }</div>
        </ContextProvider<Site>>
    }
}
