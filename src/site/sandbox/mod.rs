//! The sandbox: one editable figure, a control for every option, and a link that follows along.

mod captions;
mod controls;
mod field;
mod form;
mod panel;
mod state;

use gloo_events::EventListener;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use yew::prelude::*;

use super::dom;
use super::figure_slot::{FigureSlot, use_figure_slot};
use super::navigation::Arrival;
use super::presenter::Presenter;
use super::route::page_tone;
use super::share::{self, CopyButton, FetchedShare};
use super::worksheet::link_from_sandbox;
use super::{Route, Site, buttons, frame, use_site};
use crate::figure::options::{Mode, Name};
use crate::figure::{Command, icons};
use crate::puzzles::listing;
use crate::web::{Figure, Handle};
use crate::words::say;
use form::Form;
use state::{Message, use_sandbox};

#[derive(PartialEq, Properties)]
pub struct SandboxProps {
    pub arrival: Arrival,
}

#[component]
pub fn Sandbox(SandboxProps { arrival }: &SandboxProps) -> Html {
    let site = use_site();
    let (state, send) = use_sandbox(arrival);
    let state = state.borrow();
    let figure_slot = use_figure_slot(&state.handle);
    let on_event = use_callback(send.clone(), |event, send| send.emit(Message::Heard(event)));
    use_effect_with(state.handle.clone(), |handle| {
        let listener = forward_keys(handle.clone());
        || drop(listener)
    });
    use_effect_with(send.clone(), |send| {
        let send = send.clone();
        let leave = move |event: Event| _ = dom::closest(&event, "a[href]").map(|_| send.emit(Message::Leave));
        let listener = dom::listen_first(&web_sys::window().unwrap_throw(), "click", Box::new(leave));
        || drop(listener)
    });
    let form = Form::new(&state, send);
    use_effect_with(form.error.clone(), |_| {
        // A refused option must not stay folded away.
        dom::find("details:has(.field-error)").inspect(|fold| _ = fold.set_attribute("open", ""));
    });
    let editable = form.mode == Mode::Watch;
    let figure =
        html! { <Figure options={state.opening.clone()} handle={state.handle.clone()} {editable} {on_event} /> };
    let content = html! {
        <div class="sandbox">
            <h1 class="unseen">{ say!(site.sandbox) }</h1>
            { panel::switch(&form, Name::MODE) }
            <div class="sandbox-figure">
                { figure_slot.view(figure) }
                { actions(&site, &figure_slot, &form) }
            </div>
            <section class="sandbox-panel" aria-label={say!(sandbox.settings)}>{ panel::settings(&form) }</section>
        </div>
    };
    frame::page(Route::Sandbox, page_tone(&state.handle.options()), panel::switch(&form, Name::PUZZLE), content)
}

fn actions(site: &Site, figure_slot: &FigureSlot, form: &Form) -> Html {
    let (handle, figure_slot) = (figure_slot.handle.clone(), figure_slot.clone());
    let tone = page_tone(&handle.options());
    let worksheet = link_from_sandbox(&handle.options());
    let linked = handle.clone();
    let link = Callback::from(move |()| share::link(&linked.options()));
    let undo = form.send.reform(|_| {
        // The button is about to go.
        dom::find(".figure-actions > button").inspect(|button| button.focus_without_scrolling());
        Message::UndoStartAgain
    });
    let (close_share, close_presenter) = (site.close.clone(), site.close.clone());
    let open_share = site.open.reform(move |_| {
        handle.send(Command::Pause);
        html! { <FetchedShare options={handle.options()} on_close={&close_share} /> }
    });
    let present = site
        .open
        .reform(move |_| html! { <Presenter figure_slot={figure_slot.clone()} on_close={&close_presenter} /> });
    html! {
        <div class="figure-actions">
            { buttons::button("quiet", icons::AGAIN, &say!(site.start_again), form.send.reform(|_| Message::StartAgain)) }
            <span class="figure-undo">
                if form.can_undo_start_again {
                    { buttons::button("choice", icons::UNDO, &say!(site.undo_start_again), undo) }
                }
            </span>
            <CopyButton class="quiet" label={say!(share.copy_link)} text={link} warning={share::link_warning(form.error.is_some())} />
            { buttons::button("quiet", icons::SHARE, &say!(site.share), open_share) }
            { buttons::button("quiet", icons::PRESENT, &say!(site.present), present) }
            if form.puzzle.pages.worksheets.is_some() {
                { buttons::link("quiet", icons::PRINT, &say!(site.worksheet), worksheet) }
            }
            if listing(form.puzzle.word).lesson.is_some() {
                { buttons::link("quiet", icons::BULB, &say!(site.lesson), Route::Lesson(form.puzzle.word).in_tone(tone)) }
            }
        </div>
    }
}

/// Gives the figure the keys that nothing else has a use for, and a clicker's paging keys wherever the focus is.
fn forward_keys(handle: Handle) -> EventListener {
    let forward = move |event: Event| {
        let key: &KeyboardEvent = event.unchecked_ref();
        let within = |selector| dom::closest(&event, selector).is_some();
        let is_paging = key.key().starts_with("Page");
        let is_spare = !within("input") && (!within(".sandbox-panel") || key.key().starts_with("Arrow"));
        if !within("dialog, .puzzle") && (is_paging || is_spare) {
            handle.press(key);
        }
        // A game has no use for them, but must not be swapped for another.
        if is_paging && within(".sandbox-panel :is(select, [type=range])") {
            key.prevent_default();
        }
    };
    dom::listen("keydown", Box::new(forward))
}
