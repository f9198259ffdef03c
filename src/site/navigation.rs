//! Moving between pages without loading them: links, history, scroll and focus.

use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent};
use yew::prelude::*;

use super::Route;
use super::dom;
use super::history::{self, Entry};
use super::route::page_tone;
use crate::figure::Notes;
use crate::figure::options::Tone;

/// One arrival at a page.
#[derive(Clone, PartialEq)]
pub struct Arrival {
    pub route: Route,
    pub query: AttrValue,
    /// Without its `#`.
    pub fragment: AttrValue,
    /// What the page left in this entry of the history.
    pub notes: Notes,
    pub landing: Landing,
    /// Tells apart two arrivals at one address.
    pub serial: u32,
}

/// Where on a page a visit begins.
#[derive(Clone, Copy, PartialEq)]
pub enum Landing {
    /// Wherever the browser put the prerendered page.
    Loaded,
    Top,
    Fragment,
    /// As far down as the reader had been.
    Scrolled(f64),
    /// Another entry of the page that is showing.
    InPlace,
}

impl Arrival {
    /// The visit that loaded the document.
    pub fn first(route: Route, query: &str) -> Self {
        let present = cfg!(target_arch = "wasm32").then(history::present).flatten();
        let (query, notes) = present.unwrap_or((query.into(), Notes::default()));
        Self {
            route,
            query: query.into(),
            fragment: fragment().unwrap_or_default(),
            notes,
            landing: Landing::Loaded,
            serial: 0,
        }
    }

    pub fn tone(&self) -> Tone {
        page_tone(&super::read_query(&self.query))
    }

    /// The next visit, to the address that the browser now shows.
    fn next(&self, traversed: bool) -> Option<Self> {
        let location = web_sys::window()?.location();
        let (query, notes) = history::present()?;
        let route = Route::at(&location.pathname().ok()?, &query);
        let landing = match history::noted_scroll() {
            _ if traversed && route == self.route => Landing::InPlace,
            Some(scroll) => Landing::Scrolled(scroll),
            None if location.hash().ok()?.is_empty() => Landing::Top,
            None => Landing::Fragment,
        };
        Some(Self { route, query: query.into(), fragment: fragment()?, notes, landing, serial: self.serial + 1 })
    }

    /// Does for the reader what loading the page would have done.
    fn land(&self) -> Option<()> {
        let (window, document) = (web_sys::window()?, dom::document()?);
        document.set_title(&self.route.page_info().title);
        let mut focused = dom::find("main")?;
        match self.landing {
            Landing::Loaded | Landing::InPlace => return None,
            Landing::Top => window.scroll_to_with_x_and_y(0.0, 0.0),
            Landing::Scrolled(scroll) => window.scroll_to_with_x_and_y(0.0, scroll),
            Landing::Fragment => {
                focused = document.get_element_by_id(&self.fragment)?.unchecked_into();
                focused.scroll_into_view();
                focused.set_tab_index(-1);
            }
        }
        focused.focus_without_scrolling();
        Some(())
    }
}

fn fragment() -> Option<AttrValue> {
    let hash = cfg!(target_arch = "wasm32").then(|| web_sys::window()?.location().hash().ok())??;
    Some(hash.trim_start_matches('#').to_owned().into())
}

/// The present visit, and a way to follow a link. `close_dialog` is called whenever the browser goes anywhere.
#[hook]
pub fn use_navigation(first: &Arrival, close_dialog: Callback<()>) -> (Arrival, Callback<String>) {
    let latest = use_mut_ref(|| first.clone());
    let redraw = use_force_update();
    let arrive = use_callback((), {
        let latest = latest.clone();
        move |traversed, ()| {
            close_dialog.emit(());
            if history::arrive() {
                return;
            }
            let next = latest.borrow().next(traversed);
            if let Some(next) = next {
                latest.replace(next);
                redraw.force_update();
            }
        }
    });
    let navigate = use_callback(arrive.clone(), |link: String, arrive| {
        // A page opened from a file may not push another file's address, so the browser loads that one.
        if history::push(Entry { link: link.clone(), ..Entry::default() }) {
            arrive.emit(false)
        } else {
            _ = web_sys::window().map(|window| window.location().assign(&link))
        }
    });
    use_effect_with(navigate.clone(), |navigate| {
        let navigate = navigate.clone();
        let follow = move |event: Event| {
            if let Some(link) = page_link(event.unchecked_ref()) {
                event.prevent_default();
                navigate.emit(link);
            }
        };
        let listeners =
            [dom::listen("click", Box::new(follow)), dom::listen("popstate", Box::new(move |_| arrive.emit(true)))];
        history::leave_reloaded_dialog();
        || drop(listeners)
    });
    let arrival = latest.borrow().clone();
    use_effect_with(arrival.clone(), |arrival| {
        let arrival = arrival.clone();
        dom::when_drawn(Box::new(move || _ = arrival.land()));
    });
    (arrival, navigate)
}

/// The address of the app's page that a plain click asks for.
fn page_link(event: &MouseEvent) -> Option<String> {
    let modified = event.alt_key() || event.ctrl_key() || event.meta_key() || event.shift_key();
    let link = dom::closest(event, "a[href]:not([target], [download])")?.get_attribute("href")?;
    let file = link.split(['?', '#']).next()?;
    let is_page = Route::with_files().any(|route| route.file() == file);
    (is_page && !modified && !event.default_prevented()).then_some(link)
}
