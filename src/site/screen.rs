//! The whole screen, and the keys of a clicker that are not for stepping.

use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use super::dom;

/// Asks for the whole screen for an element, and calls `on_close` when that is given up. If it is
/// refused, the element still fills the window.
pub fn take(selector: &'static str, on_close: Callback<()>) -> EventListener {
    thread_local!(static IGNORE: Closure<dyn FnMut(JsValue)> = Closure::new(drop));
    if let Some(element) = dom::find(selector) {
        _ = element.ask_for_fullscreen().map(|request| IGNORE.with(|ignore| request.catch(ignore)));
    }
    let changed = move |event: Event| {
        if dom::closest(&event, &[selector, ":not(:fullscreen)"].concat()).is_some() {
            on_close.emit(());
        }
    };
    dom::listen("fullscreenchange", Box::new(changed))
}

/// The page cannot take the focus back until the screen has been given up, which then calls `on_close`.
pub fn give_up(on_close: &Callback<()>) {
    match dom::document().filter(|document| document.fullscreen_element().is_some()) {
        Some(document) => document.exit_fullscreen(),
        None => on_close.emit(()),
    }
}

/// Whether it is a clicker's start key, which would otherwise reload the page.
pub fn is_start_key(key: &KeyboardEvent) -> bool {
    key.key() == "F5" && !key.ctrl_key() && !key.meta_key()
}

/// While this is on the page, `.` or `b` blanks the screen, and any key or tap brings it back.
#[component]
pub fn Blanking() -> Html {
    let is_blank = use_state(|| false);
    use_effect_with(is_blank.clone(), |is_blank| {
        let is_blank = is_blank.clone();
        let answer = move |event: Event| {
            let key: &KeyboardEvent = event.unchecked_ref();
            let blanks = matches!(&*key.key(), "." | "b" | "B") && !dom::is_typing(&event) && !dom::is_modified(key);
            if *is_blank || blanks || is_start_key(key) {
                event.prevent_default();
                event.stop_propagation();
                is_blank.set(blanks && !*is_blank);
            }
        };
        let listener = dom::listen_first(&web_sys::window().unwrap_throw(), "keydown", Box::new(answer));
        || drop(listener)
    });
    let hidden = !*is_blank;
    html! { <div class="blank-screen" {hidden} onclick={move |_| is_blank.set(false)} /> }
}
