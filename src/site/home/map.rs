//! The home page's first screen: every puzzle in order, with the reader's progress. The classics are large, and move.

use yew::prelude::*;

use crate::figure::options::{Options, Tone};
use crate::figure::{Host, Saved, icons};
use crate::puzzles::{ALL, CLASSICS, LISTINGS, OUTLINES};
use crate::site::boxed::{self, IS_PRERENDERING};
use crate::site::route::{sandbox_of, toned};
use crate::site::storage::{self, Slot};
use crate::site::{Route, buttons, drawn, handle, marks};
use crate::teaching::lesson::{self, Outline, Progress};
use crate::teaching::{Cover, Listing};
use crate::web::{Figure, Handle};
use crate::words::say;

#[derive(PartialEq, Properties)]
pub struct MapProps {
    pub tone: Tone,
}

#[component]
pub fn Map(&MapProps { tone }: &MapProps) -> Html {
    let handles = use_memo((), |()| [(); CLASSICS].map(|()| handle(Saved::default())));
    let is_playing = use_state_eq(|| false);
    let on_play = use_callback(is_playing.setter(), |on, is_playing| is_playing.set(on));
    let progress = use_progress();
    let suggested = progress.iter().position(|parts| parts.contains(&false));
    let stop = |index: usize| {
        let (puzzle, listing) = (&ALL.puzzles[index], &LISTINGS[index]);
        let (class, picture) = match listing.lesson.zip(handles.get(index)) {
            Some((cover, handle)) => ("home-card", opening(listing.word, cover, tone, handle, &on_play)),
            None => ("home-tile", drawn(&(puzzle.pages.fallback)(&puzzle.options("")).picture)),
        };
        let href =
            listing.lesson.map_or_else(|| sandbox_of(puzzle.word, tone), |_| Route::Lesson(puzzle.word).in_tone(tone));
        html! {
            <a {class} {href} aria-current={(suggested == Some(index)).then_some("step")}>
                <div class="home-picture" inert=true>{ picture }</div>
                { label(index, listing, &progress[index]) }
            </a>
        }
    };
    html! {
        <div class="home-first">
            <div class="home-head">
                <h1>{ say!(home.title) }</h1>
                if !IS_PRERENDERING { { boxed::play_button(handles.to_vec(), *is_playing) } }
            </div>
            { (0..CLASSICS).map(stop).collect::<Html>() }
            <div class="home-later" id="relatives">{ (CLASSICS..LISTINGS.len()).map(stop).collect::<Html>() }</div>
        </div>
    }
}

/// For each puzzle, which parts of its lesson are done. It follows other tabs, and a page that Back has woken.
#[hook]
fn use_progress() -> Vec<Vec<bool>> {
    let of = |(puzzle, outline): (&Listing, &Outline)| {
        outline.parts_done(&Progress(Slot::new(&Route::Lesson(puzzle.word).file(), &Options::default()).read()))
    };
    let read = move || LISTINGS.iter().zip(OUTLINES).map(of).collect::<Vec<_>>();
    let (progress, redraw) = (read(), use_force_update());
    let drawn = progress.clone();
    storage::use_catch_up(Callback::from(move |()| {
        if read() != drawn {
            redraw.force_update();
        }
    }));
    progress
}

/// The figure that poses a lesson's puzzle.
fn opening(puzzle: &'static str, cover: Cover, tone: Tone, handle: &Handle, on_play: &Callback<bool>) -> Html {
    let options = toned(&lesson::opening(&ALL.catalog, puzzle, cover.opening), tone);
    if IS_PRERENDERING {
        return boxed::prerendered(&options, None, Host::Any);
    }
    html! { <Figure {options} handle={handle.clone()} {on_play} /> }
}

/// A puzzle's place in the order, which becomes a tick, and its name, question and progress.
fn label(index: usize, puzzle: &Listing, parts: &[bool]) -> Html {
    let is_done = !parts.is_empty() && !parts.contains(&false);
    html! {
        <div class="home-label">
            <span class={if is_done { "lesson-badge lesson-done" } else { "lesson-badge" }} aria-hidden="true">
                { if is_done { buttons::icon(icons::TICK) } else { (index + 1).into() } }
            </span>
            <h2>{ puzzle.name.text() }</h2>
            if let Some(cover) = puzzle.lesson {
                <p>{ cover.teaser.text() }</p>
                { marks::view(parts, None) }
            }
            <span class="home-go">{ buttons::icon(icons::NEXT) }</span>
        </div>
    }
}
