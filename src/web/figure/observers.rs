//! Watches a figure's size and whether it can be seen, at no cost while nothing changes.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Element, IntersectionObserver, IntersectionObserverEntry, ResizeObserver};
use yew::Callback;

use super::Message;

/// Stops watching when dropped.
pub struct Observers {
    resize: ResizeObserver,
    intersection: IntersectionObserver,
    _listeners: [Closure<dyn Fn(Array)>; 2],
}

impl Observers {
    pub fn attach(element: &Element, send: &Callback<Message>) -> Option<Self> {
        let (resized, seen) = (send.clone(), send.clone());
        let on_resize = Closure::new(move |_: Array| {
            // Redrawing changes the height, which an observer must not see within its own frame.
            let resized = resized.clone();
            crate::web::browser::soon(Box::new(move || resized.emit(Message::Resized)));
        });
        let on_intersection = Closure::new(move |entries: Array| {
            let latest: IntersectionObserverEntry = entries.pop().unchecked_into();
            seen.emit(Message::Seen(latest.is_intersecting()));
        });
        let resize = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok()?;
        let intersection = IntersectionObserver::new(on_intersection.as_ref().unchecked_ref()).ok()?;
        resize.observe(element);
        intersection.observe(element);
        Some(Self { resize, intersection, _listeners: [on_resize, on_intersection] })
    }
}

impl Drop for Observers {
    fn drop(&mut self) {
        self.resize.disconnect();
        self.intersection.disconnect();
    }
}

pub fn matches_media(query: &str) -> bool {
    let query = || web_sys::window()?.match_media(query).ok()?;
    cfg!(target_arch = "wasm32") && query().is_some_and(|query| query.matches())
}
