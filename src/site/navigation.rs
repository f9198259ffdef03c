//! Moving within a program's pages without loading them: links, history, scroll and focus.

use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent};
use yew::prelude::*;

use super::history::{self, Entry};
use super::route::page_tone;
use super::{Route, dom, reload};
use crate::figure::options::{Options, Tone};
use crate::figure::{Catalog, Notes};
use crate::web::browser;

/// The program that is running. A link to any file but its own loads another.
#[derive(Clone, Copy)]
pub struct Program {
    pub route: Route,
    /// Reads its addresses.
    pub catalog: &'static Catalog,
}

/// One arrival at a page.
#[derive(Clone, PartialEq)]
pub struct Arrival {
    pub route: Route,
    pub query: AttrValue,
    pub options: Options,
    pub tone: Tone,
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
    pub fn first(program: Program) -> Self {
        cfg!(target_arch = "wasm32").then(reload::keep_entry);
        let arrival = Self::here(program);
        if cfg!(target_arch = "wasm32") {
            for warning in program.catalog.options_and_warnings(&arrival.query, "").1 {
                dom::warn(&warning.to_string());
            }
        }
        arrival
    }

    fn here(Program { route, catalog }: Program) -> Self {
        let (query, notes) = cfg!(target_arch = "wasm32").then(history::present).flatten().unwrap_or_default();
        let options = catalog.options(&query);
        Self {
            route: route.showing(&options),
            query: query.into(),
            tone: page_tone(&options),
            options,
            fragment: fragment().unwrap_or_default(),
            notes,
            landing: Landing::Loaded,
            serial: 0,
        }
    }

    /// The next visit, to the address that the browser now shows.
    fn next(&self, program: Program, traversed: bool) -> Self {
        let next = Self::here(program);
        let landing = match history::noted_scroll() {
            _ if traversed && next.route == self.route => Landing::InPlace,
            Some(scroll) => Landing::Scrolled(scroll),
            None if next.fragment.is_empty() => Landing::Top,
            None => Landing::Fragment,
        };
        Self { landing, serial: self.serial + 1, ..next }
    }

    /// Does for the reader what loading the page would have done.
    fn land(&self) -> Option<()> {
        let (window, document) = (web_sys::window()?, dom::document()?);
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
pub fn use_navigation(program: Program, close_dialog: Callback<()>) -> (Arrival, Callback<String>) {
    let latest = use_mut_ref(|| Arrival::first(program));
    let redraw = use_force_update();
    let arrive = use_callback((), {
        let latest = latest.clone();
        move |traversed, ()| {
            close_dialog.emit(());
            if history::arrive() {
                return;
            }
            let next = latest.borrow().next(program, traversed);
            latest.replace(next);
            redraw.force_update();
        }
    });
    let navigate = use_callback(arrive.clone(), |link: String, arrive| {
        // A page opened from a file may not be allowed to push an address, so the browser loads it.
        if history::push(Entry { link: link.clone(), ..Entry::default() }) {
            arrive.emit(false)
        } else {
            _ = web_sys::window().map(|window| window.location().assign(&link))
        }
    });
    use_effect_with(navigate.clone(), move |navigate| {
        let navigate = navigate.clone();
        let follow = move |event: Event| {
            if let Some(link) = page_link(event.unchecked_ref(), program.route) {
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
        // By then each figure has its height.
        browser::next_frame(Box::new(move || _ = arrival.land()));
    });
    (arrival, navigate)
}

/// The address that a plain click asks for, if it is in the file of `route`.
fn page_link(event: &MouseEvent, route: Route) -> Option<String> {
    let modified = event.alt_key() || event.ctrl_key() || event.meta_key() || event.shift_key();
    let link = dom::closest(event, "a[href]:not([target], [download])")?.get_attribute("href")?;
    let file = link.split(['?', '#']).next()?;
    (file == route.file() && !modified && !event.default_prevented()).then_some(link)
}
