//! A figure on a page, with ways to take its present moment elsewhere.

use std::cell::Cell;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::dom::PageElement;
use super::figure_slot::use_figure_slot;
use super::storage::Slot;
use super::{Route, buttons, use_site};
use crate::figure::options::{Name, Options};
use crate::figure::{FigureEvent, Notes, Saved, icons};
use crate::puzzles::ALL;
use crate::site;
use crate::web::{Figure, Handle, browser};
use crate::words::say;

/// Whether every figure must start at once, because the page is about to jump past some.
#[derive(Clone, Copy, PartialEq)]
pub struct Eager(pub bool);

#[derive(PartialEq, Properties)]
pub struct FigureCardProps {
    /// The page that it is on, under which the reader's work is kept.
    pub page: Route,
    pub options: Options,
    #[prop_or_default]
    pub on_event: Callback<FigureEvent>,
}

#[component]
pub fn FigureCard(props: &FigureCardProps) -> Html {
    let site = use_site();
    // A page's switch of tone leaves it the same figure.
    let slot = Slot::new(&props.page.file(), &props.options.with(Name::TONE, ""));
    let handle =
        use_memo((), |()| {
            let stored = Some(slot.read()).filter(|stored| !stored.is_empty());
            site::handle(stored.map_or_else(
                || Saved::new(&props.options, Notes::default()),
                |it| Saved::from_notes(&ALL.catalog, &it),
            ))
        });
    let handle = Handle::clone(&handle);
    let figure_slot = use_figure_slot(&handle);
    let node = use_node_ref();
    let started = use_start(&node);
    let redraw = use_force_update();
    let on_event =
        use_callback((props.on_event.clone(), handle.clone(), slot), move |event, (listener, handle, slot)| {
            let saved = handle.save();
            slot.write(&if saved.is_untouched() { Notes::default() } else { saved.to_notes() });
            redraw.force_update();
            listener.emit(event);
        });

    let (shared, restarted, options) = (handle.clone(), handle.clone(), props.options.clone());
    let (moment, start_again) = (move || shared.options(), Callback::from(move |_| restarted.open(&options)));
    // The sandbox shows the whole story with the whole player.
    let unconfined = moment().changed(&[Name::CONTROLS, Name::AUTOPLAY, Name::LOOP].map(|name| (name, String::new())));
    let figure = figure_slot.view(html! {
        if started {
            <Figure options={props.options.clone()} {handle} {on_event} />
        } else {
            <div class="figure-pending"></div>
        }
    });
    html! {
        <div class="figure-card" ref={node}>
            { figure }
            <div class="figure-actions">
                { buttons::button("quiet", icons::AGAIN, &say!(site.start_again), start_again) }
                { buttons::link("quiet", icons::SLIDERS, &say!(site.open_in_sandbox), Route::Sandbox.link(&unconfined)) }
                { buttons::button("quiet", icons::SHARE, &say!(site.share), site.share.reform(move |_| moment())) }
                { buttons::button("quiet", icons::PRESENT, &say!(site.present), site.present.reform(move |_| figure_slot.clone())) }
            </div>
        </div>
    }
}

/// Whether a card's figure has started. One that is well below the screen, where growing moves
/// nothing that can be seen, waits its turn so that the page answers sooner.
#[hook]
fn use_start(node: &NodeRef) -> bool {
    let eager = use_context().is_some_and(|Eager(eager)| eager) || !cfg!(target_arch = "wasm32");
    let started = use_state_eq(|| eager);
    let start = started.setter();
    use_effect_with(node.clone(), move |node| {
        let screen = web_sys::window().and_then(|window| window.inner_height().ok()?.as_f64()).unwrap_or_default();
        let start = Box::new(move || start.set(true));
        match node.cast::<PageElement>() {
            Some(card) if card.bounds().top() > 1.5 * screen => in_turn(start),
            _ => start(),
        }
    });
    *started
}

/// Runs the tasks that it is given a few frames apart.
fn in_turn(task: Box<dyn FnOnce()>) {
    const GAP_MILLISECONDS: f64 = 80.0;
    thread_local!(static LAST_TURN: Cell<f64> = const { Cell::new(0.0) });
    let now = browser::now();
    LAST_TURN.set(LAST_TURN.get().max(now) + GAP_MILLISECONDS);
    Timeout::new((LAST_TURN.get() - now) as u32, task).forget();
}
