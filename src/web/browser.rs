//! Small bridges to the browser.

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, MessageChannel};

use crate::figure::Platform;
use crate::solver::Work;

pub const PLATFORM: Platform = Platform { for_a_while, fresh_seed };

/// Long work gives the page back after this many milliseconds.
const SLICE_MILLISECONDS: f64 = 12.0;

/// Fresh seeds stay short enough to read out to a class.
const FRESH_SEEDS: u32 = 1_000_000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;

    #[wasm_bindgen(js_name = requestAnimationFrame)]
    fn request_animation_frame(callback: &JsValue);
}

#[wasm_bindgen(module = "/static/js/shown.js")]
extern "C" {
    /// Whether an element is neither hidden nor transparent, wherever it is on the page.
    #[wasm_bindgen(js_name = isShown)]
    pub fn is_shown(element: &Element) -> bool;
}

/// Runs `task` once the page has had its turn.
pub fn soon(task: Box<dyn FnOnce()>) {
    // A message, because browsers hold back a chain of timers by 4 ms each, and by a second in a hidden tab.
    let channel = MessageChannel::new().unwrap_throw();
    let port = channel.port1();
    channel.port1().set_onmessage(Some(
        Closure::once_into_js(move || {
            // An open port would keep a Node process alive.
            port.close();
            task();
        })
        .unchecked_ref(),
    ));
    _ = channel.port2().post_message(&JsValue::NULL);
}

/// Runs `task` before the next frame is painted.
pub fn next_frame(task: Box<dyn FnOnce()>) {
    request_animation_frame(&Closure::once_into_js(task));
}

/// Repeats `slice` until it returns false or the page is due a turn.
pub fn for_a_while(slice: &mut dyn FnMut() -> bool) {
    // With no page to keep responsive, as when prerendering, there is no clock to read either.
    let clock = || if cfg!(target_arch = "wasm32") { now() } else { 0.0 };
    let deadline = clock() + SLICE_MILLISECONDS;
    while slice() && clock() < deadline {}
}

/// Does `work` without blocking the page, starting at once.
pub fn drive<T: 'static>(mut work: Work<T>, done: impl FnOnce(T) + 'static) {
    let mut result = None;
    for_a_while(&mut || {
        result = work.advance();
        result.is_none()
    });
    match result {
        Some(result) => done(result),
        None => soon(Box::new(move || drive(work, done))),
    }
}

/// A seed for a new deal.
pub fn fresh_seed() -> u32 {
    getrandom::u32().expect("a browser has random numbers") % FRESH_SEEDS
}

/// The value of the field that an event came from.
pub fn value_of(event: &Event) -> String {
    let value = js_sys::Reflect::get(&JsValue::from(event.target()), &"value".into());
    value.ok().and_then(|value| value.as_string()).unwrap_or_default()
}
