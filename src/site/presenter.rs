//! One figure on the whole screen, driven by a clicker.

use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use super::dom;
use super::figure_slot::FigureSlot;
use super::screen::{self, Blanking};
use super::{Dialog, buttons};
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
        dom::find(".presenter").inspect(|presenter| presenter.focus_without_scrolling());
        let watchers = (screen::take(".presenter", on_close.clone()), follow_clicker(figure_slot.handle.clone()));
        || drop((watchers, moved))
    });

    let control = |class, data, name: &str, command| {
        let handle = figure_slot.handle.clone();
        buttons::named(class, data, name, Callback::from(move |_| handle.send(command)))
    };
    let closed = on_close.clone();
    let stop = Callback::from(move |_| screen::give_up(&closed));
    html! {
        <Dialog title={say!(site.presenting)} class="presenting" {on_close}>
            <div class="presenter" tabindex="-1">
                <div class="presenter-figure"></div>
                <Blanking />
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
