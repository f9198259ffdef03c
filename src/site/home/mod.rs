//! The home page.

mod cover;

use yew::prelude::*;

use super::drawn;
use super::lessons::prose;
use super::words::home;
use super::{FigureCard, Route, buttons, use_site};
use crate::figure::icons;
use crate::puzzles::ALL;
use crate::teaching::PuzzleInfo;
use crate::teaching::fallback::Fallback;
use crate::teaching::lesson::prose::picture;
use crate::teaching::lesson::{Lesson, Teaser};

/// The fragment of the puzzles that have no lesson.
pub const RELATIVES_ID: &str = "relatives";

#[component]
pub fn Home() -> Html {
    let first = &ALL.puzzles[0];
    let share = use_site().share.reform(|_| first.options(""));
    let link = |icon, [name, about]: [&'static str; 2], href| more(buttons::link("choice", icon, name, href), about);
    html! {
        <div class="home">
            <div class="home-cover">
                { drawn(&picture(&cover::draw(), home::PICTURE)) }
                <div>
                    <h1 class="site-title">{ home::TITLE }</h1>
                    { prose::paragraph("home-lead", home::LEAD) }
                    <a class="primary home-start" href={Route::Lesson(first).file()}>{ home::START }</a>
                </div>
            </div>
            { ALL.lessons().map(teaser).collect::<Html>() }
            <section class="home-relatives" id={RELATIVES_ID}>
                <h2>{ home::RELATIVES }</h2>
                { ALL.puzzles.iter().filter(|puzzle| puzzle.pages.lesson.is_none()).map(relative).collect::<Html>() }
            </section>
            <section class="home-more">
                <h2>{ home::MORE }</h2>
                { link(icons::SLIDERS, home::SANDBOX, Route::Sandbox.classic(first)) }
                { link(icons::PRINT, home::WORKSHEET, Route::Worksheet.file()) }
                { more(buttons::button("choice", icons::SHARE, home::SHARE[0], share), home::SHARE[1]) }
            </section>
        </div>
    }
}

fn teaser((puzzle, lesson): (&'static PuzzleInfo, &Lesson)) -> Html {
    let Teaser { rules, question, example, invitation, .. } = &lesson.teaser;
    html! {
        <section class="home-puzzle">
            <div class="home-posed">
                <h2>{ lesson.title }</h2>
                { prose::paragraph("lesson-text", rules) }
                { prose::paragraph("home-question", question) }
            </div>
            <div class="home-figure">
                { prose::paragraph("lesson-cue", example.cue) }
                <FigureCard page={Route::Home} options={puzzle.options(example.query)} />
            </div>
            <a class="primary home-invitation" href={Route::Lesson(puzzle).file()}>{ *invitation }</a>
        </section>
    }
}

/// A puzzle that has no lesson, with a link to its sandbox.
fn relative(puzzle: &PuzzleInfo) -> Html {
    let Fallback { picture, alt, posed } = (puzzle.pages.fallback)(&puzzle.options(""));
    html! {
        <div class="home-relative">
            { drawn(&picture.attr("aria-label", &alt)) }
            { prose::paragraph("home-about", &posed.unwrap_or_default()) }
            <a class="primary home-invitation" href={Route::Sandbox.classic(puzzle)}>{ puzzle.pages.name.text() }</a>
        </div>
    }
}

fn more(control: Html, about: &str) -> Html {
    html! { <div>{ control }{ prose::paragraph("home-about", about) }</div> }
}
