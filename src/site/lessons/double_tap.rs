//! A double tap on Next is one press. Its second tap would otherwise land on whatever the first had put there.

use std::cell::RefCell;

use wasm_bindgen::{JsCast, UnwrapThrowExt};
use yew::prelude::*;

use crate::site::dom;

/// How close two taps are when they are one double tap, for a browser that does not count them.
const MILLISECONDS: f64 = 350.0;
const PIXELS: i32 = 30;

#[hook]
pub fn use_double_tap_guard() {
    use_effect_with((), |()| {
        // The last click on Next, and what the button then stood for.
        let first: RefCell<Option<(MouseEvent, Option<String>)>> = RefCell::default();
        let guard = move |event: Event| {
            let click: MouseEvent = event.unchecked_into();
            if first.borrow().as_ref().is_some_and(|(first, its_job)| is_second(first, &click) && *its_job != job()) {
                click.prevent_default();
                click.stop_immediate_propagation();
            } else {
                first.replace(dom::closest(&click, ".beat-next").map(|_| (click, job())));
            }
        };
        let listener = dom::listen_first(&web_sys::window().unwrap_throw(), "click", Box::new(guard));
        || drop(listener)
    });
}

/// Where Next leads, and what it says.
fn job() -> Option<String> {
    let next = dom::find(".beat-next")?;
    Some(next.get_attribute("href")? + &next.text_content()?)
}

/// A click that comes from a key has a `detail` of 0, and is always meant.
fn is_second(first: &MouseEvent, click: &MouseEvent) -> bool {
    let is_touch = || Some(web_sys::window()?.match_media("(any-pointer: coarse)").ok()??.matches());
    let is_near = (click.client_x() - first.client_x()).abs().max((click.client_y() - first.client_y()).abs()) < PIXELS;
    let is_quick = click.time_stamp() - first.time_stamp() < MILLISECONDS;
    click.detail() > 1 || (click.detail() == 1 && is_near && is_quick && is_touch() == Some(true))
}
