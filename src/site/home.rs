//! The home page, which poses the puzzles and answers none.

use yew::prelude::*;

use super::boxed::{self, IS_PRERENDERING};
use super::route::{sandbox_of, toned};
use super::{Route, buttons, drawn, handle, prose};
use crate::figure::options::Tone;
use crate::figure::{Host, Saved, icons};
use crate::puzzles::{ALL, LISTINGS, listing};
use crate::teaching::fallback::Fallback;
use crate::teaching::{Cover, Listing, PuzzleInfo, lesson};
use crate::web::{Figure, Handle};
use crate::words::say;

/// The fragment of the puzzles that have no lesson.
pub const RELATIVES_ID: &str = "relatives";

#[derive(PartialEq, Properties)]
pub struct HomeProps {
    pub tone: Tone,
}

#[component]
pub fn Home(&HomeProps { tone }: &HomeProps) -> Html {
    let lessons = || LISTINGS.iter().filter_map(|puzzle| Some((puzzle.word, puzzle.lesson?)));
    let handles = use_memo((), |()| lessons().map(|_| handle(Saved::default())).collect::<Vec<_>>());
    let is_playing = use_state_eq(|| false);
    let on_play = use_callback(is_playing.setter(), |on, is_playing| is_playing.set(on));
    let card = |((puzzle, lesson), handle)| card(puzzle, lesson, tone, handle, &on_play);
    let solution = |puzzle: &Listing| {
        buttons::link("choice", icons::BULB, &puzzle.name.text(), Route::Solution(puzzle.word).in_tone(tone))
    };
    let more = |icon, text: String, about: String, href| {
        html! { <div>{ buttons::link("choice", icon, &text, href) }{ prose::paragraph("home-about", &about) }</div> }
    };
    let sandbox = sandbox_of(LISTINGS[0].word, tone);
    html! {
        <div class="home">
            <div class="home-first">
                <div class="home-head">
                    <h1>{ say!(home.title) }</h1>
                    if !IS_PRERENDERING { { boxed::play_button(handles.to_vec(), *is_playing) } }
                </div>
                { lessons().zip(handles.iter()).map(card).collect::<Html>() }
            </div>
            <section class="home-solutions">
                <h2>{ say!(home.solutions) }</h2>
                { LISTINGS.iter().filter(|puzzle| puzzle.has_solution).map(solution).collect::<Html>() }
            </section>
            <section class="home-relatives" id={RELATIVES_ID}>
                <h2>{ say!(home.relatives) }</h2>
                { ALL.puzzles.iter().filter(|it| listing(it.word).lesson.is_none()).map(|it| relative(it, tone)).collect::<Html>() }
            </section>
            <section class="home-more">
                <h2>{ say!(home.more) }</h2>
                { more(icons::SLIDERS, say!(home.sandbox), say!(home.sandbox_about), sandbox) }
                { more(icons::PRESENT, say!(home.teachers), say!(home.teachers_about), Route::Teachers.in_tone(tone)) }
            </section>
        </div>
    }
}

/// A link to a lesson, in which its opening plays.
fn card(puzzle: &'static str, cover: Cover, tone: Tone, handle: &Handle, on_play: &Callback<bool>) -> Html {
    let options = toned(&lesson::opening(&ALL.catalog, puzzle, cover.opening), tone);
    html! {
        <a class="home-card" href={Route::Lesson(puzzle).in_tone(tone)}>
            <div class="home-picture" inert=true>
                if IS_PRERENDERING {
                    { boxed::prerendered(&options, None, Host::Any) }
                } else {
                    <Figure {options} handle={handle.clone()} {on_play} />
                }
            </div>
            <div class="home-teaser">
                <h2>{ cover.teaser.text() }</h2>
                <span class="primary">{ buttons::icon(icons::NEXT) }</span>
            </div>
        </a>
    }
}

/// A puzzle that has no lesson, with a link to its sandbox.
fn relative(puzzle: &PuzzleInfo, tone: Tone) -> Html {
    let Fallback { picture, alt, posed } = (puzzle.pages.fallback)(&puzzle.options(""));
    html! {
        <div class="home-relative">
            { drawn(&picture.attr("aria-label", &alt)) }
            { prose::paragraph("home-about", &posed.unwrap_or_default()) }
            <a class="primary" href={sandbox_of(puzzle.word, tone)}>{ puzzle.pages.name.text() }</a>
        </div>
    }
}
