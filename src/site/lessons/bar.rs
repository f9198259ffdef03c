//! The bar over a lesson: the way home, the list of parts, and one menu for all the rest.

use yew::prelude::*;

use super::figure::BeatFigure;
use super::{Page, pupils};
use crate::figure::options::{Choice, Tone};
use crate::figure::{Command, icons};
use crate::puzzles::listing;
use crate::site::share::FetchedShare;
use crate::site::words::shell;
use crate::site::{Route, buttons, dom, language, screen};
use crate::teaching::lesson::{self, Beat, Part};
use crate::words::say;

pub fn view(page: &Page, beat: &'static Beat, figure: &BeatFigure, present: Callback<MouseEvent>) -> Html {
    let other_tone = if page.tone == Tone::Gentle { Tone::Classic } else { Tone::Gentle };
    let retold = page.route().in_tone(other_tone) + &beat.link();
    let tone = if other_tone == Tone::Gentle { say!(lesson.tell_gently) } else { say!(lesson.tell_classically) };
    html! {
        <header class="lesson-bar">
            <a class="quiet" href={Route::Home.in_tone(page.tone)}>
                <img src="icon.svg" alt={shell::NAME} width="36" height="36" />
            </a>
            <details class="lesson-menu lesson-contents" name="lesson-menu">
                <summary class="quiet"><h1>{ page.lesson.title.text() }</h1></summary>
                <nav aria-label={say!(lesson.parts)} onclick={close}>{ contents(page, beat) }</nav>
            </details>
            <details class="lesson-menu" name="lesson-menu">
                <summary class="quiet more" aria-label={say!(lesson.menu)}>{ buttons::icon(icons::DOTS) }</summary>
                <div onclick={close}>
                    { buttons::button("quiet", icons::PRESENT, &say!(site.present), present) }
                    { buttons::button("quiet", icons::QR_CODE, &say!(lesson.for_pupils), pupils::opener(page, beat)) }
                    <div>{ figure_entries(page, figure) }</div>
                    if listing(page.word).has_tones {
                        <a class="quiet" href={retold} data-tone={other_tone.word()}>{ buttons::icon(icons::BULB) }<span>{ tone }</span></a>
                    }
                    { buttons::button("quiet", icons::AGAIN, &say!(site.start_again), page.start_again.clone()) }
                    { language::menu(&page.route().file()) }
                </div>
            </details>
        </header>
    }
}

/// Over a beat that is handed out, which leads nowhere but to itself in another language.
pub fn alone(page: &Page) -> Html {
    html! {
        <header class="lesson-bar lesson-alone">
            <h1>{ page.lesson.title.text() }</h1>
            { language::menu(&page.route().file()) }
        </header>
    }
}

pub fn presenting(page: &Page, on_close: Callback<()>) -> Html {
    let stop = Callback::from(move |_| screen::give_up(&on_close));
    html! {
        <header class="lesson-bar lesson-presenting">
            <h1>{ page.lesson.title.text() }</h1>
            { buttons::named("quiet", icons::CLOSE, &say!(site.stop_presenting), stop) }
        </header>
    }
}

fn figure_entries(page: &Page, figure: &BeatFigure) -> Html {
    let Some(handle) = figure.handle.clone() else { return Html::default() };
    let playing = handle.clone();
    let moment = move || lesson::shared(&handle.options());
    let sandbox = Route::Sandbox.link(&moment());
    let close = page.site.close.clone();
    let share = page.site.open.reform(move |_| {
        playing.send(Command::Pause);
        html! { <FetchedShare options={moment()} on_close={&close} /> }
    });
    html! {
        <>
            { buttons::button("quiet", icons::SHARE, &say!(site.share_title), share) }
            { buttons::link("quiet", icons::SLIDERS, &say!(site.open_in_sandbox), sandbox) }
        </>
    }
}

fn contents(page: &Page, here: &Beat) -> Html {
    let entry = |part: &Part, badge: String| {
        let is_done = page.progress.is_done(part);
        html! {
            <a class="quiet" href={part.beats[0].link()} aria-current={part.holds(here).then_some("step")}>
                <span class={classes!("lesson-badge", is_done.then_some("lesson-done"))} aria-hidden="true">
                    { if is_done { buttons::icon(icons::TICK) } else { badge.into() } }
                </span>
                <span>{ part.title.text() }</span>
                <span class="unseen" hidden={!is_done}>{ say!(lesson.done) }</span>
            </a>
        }
    };
    let core = page.lesson.core.iter().enumerate().map(|(index, part)| entry(part, (index + 1).to_string()));
    let opening = buttons::link("quiet", icons::START, &say!(lesson.the_puzzle), page.lesson.opening.link());
    [opening].into_iter().chain(core).chain(page.lesson.extras.iter().map(|part| entry(part, "+".into()))).collect()
}

/// Closes the menu that has been used, and keeps the focus in sight.
fn close(event: MouseEvent) {
    if dom::closest(&event, "a, button").is_some() {
        close_menu();
    }
}

/// Returns whether one was open.
pub fn close_menu() -> bool {
    let summary = dom::find(".lesson-menu[open] > summary");
    summary.inspect(|summary| summary.focus_without_scrolling()).map(|summary| summary.click()).is_some()
}
