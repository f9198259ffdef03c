//! One figure on the whole screen, driven by a clicker.

use gloo_events::EventListener;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::ResizeObserver;
use yew::prelude::*;

use super::dom::{self, PageElement};
use super::words::shell;
use super::{Dialog, FigureSlot, buttons};
use crate::figure::scene::shapes::numbers;
use crate::figure::{Command, common_words, icons};
use crate::web::Handle;

/// A figure that would have to shrink further than this to fit is scrolled instead.
const SMALLEST_SCALE: f32 = 0.7;

#[derive(PartialEq, Properties)]
pub struct PresenterProps {
    pub figure_slot: FigureSlot,
    pub on_close: Callback<()>,
}

#[component]
pub fn Presenter(PresenterProps { figure_slot, on_close }: &PresenterProps) -> Html {
    use_effect_with((figure_slot.clone(), on_close.clone()), |(figure_slot, on_close)| {
        let moved = dom::find(".presenter-figure").and_then(|place| figure_slot.lend(&place));
        let watchers = (take_screen(on_close.clone()), follow_clicker(figure_slot.handle.clone()), Fitter::start());
        || drop((watchers, moved))
    });

    let control = |class, data, name, command| {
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
        <Dialog title={shell::PRESENTING} class="presenting" {on_close}>
            <div class="presenter" tabindex="-1">
                <div class="presenter-screen">
                    <div class="presenter-figure"></div>
                </div>
                <div class="presenter-rail">
                    { buttons::named("choice", icons::CLOSE, shell::STOP_PRESENTING, stop) }
                    <div class="presenter-steps">
                        { control("choice", icons::PREVIOUS, common_words::PREVIOUS, Command::Previous) }
                        { control("primary", icons::NEXT, common_words::NEXT, Command::Next) }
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

/// Scales the figure to the screen whenever either changes size, until dropped.
struct Fitter {
    observer: ResizeObserver,
    _listener: Closure<dyn Fn(Array)>,
}

impl Fitter {
    fn start() -> Option<Self> {
        let (screen, figure) = (dom::find(".presenter-screen")?, dom::find(".presenter-figure")?);
        let (outer, inner) = (screen.clone(), figure.clone());
        let listener = Closure::new(move |_: Array| fit(&outer, &inner));
        let observer = ResizeObserver::new(listener.as_ref().unchecked_ref()).ok()?;
        observer.observe(&screen);
        observer.observe(&figure);
        Some(Self { observer, _listener: listener })
    }
}

impl Drop for Fitter {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

fn fit(screen: &PageElement, figure: &PageElement) {
    let (room, height) = (screen.client_height() as f32, figure.offset_height() as f32 + 1.0);
    let widest = screen.client_width() as f32 / figure.offset_width().max(1) as f32;
    // Rounded down, since it is written to two places.
    let scale = ((room / height).min(widest).max(SMALLEST_SCALE) * 100.0).floor() / 100.0;
    let top = ((room - height * scale) / 2.0).max(0.0);
    figure.inline_style().set("transform", &numbers("translateY(#px) scale(#)", &[top, scale]));
    _ = screen.toggle_attribute_with_force("data-overflowing", height * scale > room);
}
