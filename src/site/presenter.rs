//! One figure on the whole screen, driven by a clicker.

use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use super::dom;
use super::{Dialog, FigureSlot, buttons};
use crate::figure::{Command, icons};
use crate::web::Handle;
use crate::words::say;

#[derive(PartialEq, Properties)]
pub struct PresenterProps {
    pub figure_slot: FigureSlot,
    pub on_close: Callback<()>,
}

#[component]
pub fn Presenter(PresenterProps { figure_slot, on_close }: &PresenterProps) -> Html {
    use_effect_with((figure_slot.clone(), on_close.clone()), |(figure_slot, on_close)| {
        let moved = dom::find(".presenter-figure").and_then(|place| figure_slot.lend(&place));
        let watchers = (take_screen(on_close.clone()), follow_clicker(figure_slot.handle.clone()));
        || drop((watchers, moved))
    });

    let control = |class, data, name: &str, command| {
        let handle = figure_slot.handle.clone();
        buttons::named(class, data, name, Callback::from(move |_| handle.send(command)))
    };
    let closed = on_close.clone();
    // The page cannot take the focus back until the screen has been given up, which then closes this.
    let stop =
        Callback::from(move |_| match dom::document().filter(|document| document.fullscreen_element().is_some()) {
            Some(document) => document.exit_fullscreen(),
            None => closed.emit(()),
        });
    html! {
        <Dialog title={say!(site.presenting)} class="presenting" {on_close}>
            <div class="presenter" tabindex="-1">
                <div class="presenter-figure"></div>
                <div class="presenter-rail">
                    { buttons::named("choice", icons::CLOSE, &say!(site.stop_presenting), stop) }
                    <div class="presenter-steps">
                        { control("choice", icons::PREVIOUS, &say!(figure.previous_step), Command::Previous) }
                        { control("primary", icons::NEXT, &say!(figure.next_step), Command::Next) }
                    </div>
                </div>
            </div>
        </Dialog>
    }
}

/// Asks for the whole screen, and ends the presentation when that is given up. If it is
/// refused, the dialog still fills the window.
fn take_screen(on_close: Callback<()>) -> EventListener {
    thread_local!(static IGNORE: Closure<dyn FnMut(JsValue)> = Closure::new(drop));
    if let Some(presenter) = dom::find(".presenter") {
        presenter.focus_without_scrolling();
        _ = presenter.ask_for_fullscreen().map(|request| IGNORE.with(|ignore| request.catch(ignore)));
    }
    let changed = move |event: Event| {
        if dom::closest(&event, ".presenter:not(:fullscreen)").is_some() {
            on_close.emit(());
        }
    };
    dom::listen("fullscreenchange", Box::new(changed))
}

/// Passes on keys wherever the focus is. Some clickers send up and down.
fn follow_clicker(handle: Handle) -> EventListener {
    let forward = move |event: Event| {
        let key: &KeyboardEvent = event.unchecked_ref();
        match key.key().as_str() {
            _ if dom::closest(&event, ".puzzle :is(input, select, textarea, button)").is_some() => {}
            "ArrowDown" => handle.send(Command::Next),
            "ArrowUp" => handle.send(Command::Previous),
            _ if !event.default_prevented() => handle.press(key),
            _ => {}
        }
    };
    dom::listen("keydown", Box::new(forward))
}
