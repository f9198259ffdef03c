//! Small helpers for the page's DOM.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use web_sys::{Document, DomRectReadOnly, Element, Event, EventTarget, HtmlElement, KeyboardEvent, Storage};

#[wasm_bindgen]
extern "C" {
    /// An element, with the methods that the site needs beyond the figure's share of `web-sys`.
    #[wasm_bindgen(extends = HtmlElement, extends = Element, extends = web_sys::Node, extends = EventTarget)]
    #[derive(Clone)]
    pub type PageElement;

    #[wasm_bindgen(method, js_name = showModal)]
    pub fn show_modal(this: &PageElement);

    #[wasm_bindgen(method)]
    pub fn close(this: &PageElement);

    #[wasm_bindgen(method, js_name = getBoundingClientRect)]
    pub fn bounds(this: &PageElement) -> DomRectReadOnly;

    #[wasm_bindgen(method, js_name = focus)]
    fn focus_with(this: &PageElement, options: &JsValue);

    #[wasm_bindgen(method, catch, js_name = requestFullscreen)]
    pub fn ask_for_fullscreen(this: &PageElement) -> Result<js_sys::Promise, JsValue>;

    #[wasm_bindgen(method, getter = style)]
    pub fn inline_style(this: &PageElement) -> InlineStyle;

    #[wasm_bindgen(method, js_name = insertAdjacentHTML)]
    pub fn insert_markup(this: &PageElement, position: &str, markup: &JsValue);

    /// A strict content security policy allows this, but no `style` attribute.
    pub type InlineStyle;

    #[wasm_bindgen(method, js_name = setProperty)]
    pub fn set(this: &InlineStyle, property: &str, value: &str);
}

#[wasm_bindgen(module = "/static/js/trusted.js")]
extern "C" {
    /// Vouches for the app's own text, where the host requires Trusted Types.
    pub fn trusted() -> Policy;

    pub type Policy;

    #[wasm_bindgen(js_name = borrowPolicy)]
    pub fn borrow_policy(lent: &Policy);

    #[wasm_bindgen(js_name = trustedMarkup)]
    pub fn trusted_markup(text: &str) -> JsValue;

    #[wasm_bindgen(method, js_name = createScriptURL)]
    pub fn script_address(this: &Policy, text: &str) -> JsValue;
}

#[wasm_bindgen(module = "/static/js/warn.js")]
extern "C" {
    /// Tells a link's author of a mistake, in the console.
    pub fn warn(message: &str);
}

impl PageElement {
    pub fn focus_without_scrolling(&self) {
        let options = js_sys::Object::new();
        _ = Reflect::set(&options, &"preventScroll".into(), &true.into());
        self.focus_with(&options);
    }
}

pub fn document() -> Option<Document> {
    web_sys::window()?.document()
}

pub fn tab_storage() -> Option<Storage> {
    web_sys::window()?.session_storage().ok()?
}

pub fn find(selector: &str) -> Option<PageElement> {
    Some(document()?.query_selector(selector).ok()??.unchecked_into())
}

/// The nearest match at or above an event's target.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Listens to the window until dropped.
pub fn listen(name: &'static str, handler: Box<dyn Fn(Event)>) -> EventListener {
    let (window, options) = (web_sys::window().unwrap_throw(), EventListenerOptions::enable_prevent_default());
    EventListener::new_with_options(&window, name, options, move |event| handler(event.clone()))
}

/// Hears an event on its way down, before whatever it is meant for.
pub fn listen_first(target: &EventTarget, name: &'static str, handler: Box<dyn Fn(Event)>) -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(target, name, options, move |event| handler(event.clone()))
}

pub fn is_typing(event: &Event) -> bool {
    closest(event, "input, select, textarea").is_some()
}

pub fn is_modified(key: &KeyboardEvent) -> bool {
    key.alt_key() || key.ctrl_key() || key.meta_key()
}
