//! The frame of every page: its header, main part and footer.

use yew::prelude::*;

use super::route::sandbox_of;
use super::words::shell;
use super::{Route, language};
use crate::figure::options::Tone;
use crate::puzzles::{CLASSICS, LISTINGS};
use crate::teaching::Listing;
use crate::words::say;

/// A page under a header that links to the other pages.
pub fn linked(here: Route, tone: Tone, content: Html) -> Html {
    // A phone has room only for the classics.
    let lesson = |(index, puzzle): (usize, &Listing)| {
        let class = if index < CLASSICS { "site-link quiet" } else { "site-link site-spare quiet" };
        html! { <a {class} href={Route::Lesson(puzzle.word).in_tone(tone)}>{ puzzle.name.text() }</a> }
    };
    let links = html! {
        <nav class="site-links" aria-label={say!(site.pages)}>
            { for LISTINGS.iter().filter(|puzzle| puzzle.lesson.is_some()).enumerate().map(lesson) }
            { link(sandbox_of(LISTINGS[0].word, tone), &say!(site.sandbox)) }
        </nav>
    };
    page(here, tone, links, content)
}

/// A page with its own `choices` in the header.
pub fn page(here: Route, tone: Tone, choices: Html, content: Html) -> Html {
    html! {
        <>
            <header class="site-header">
                <a class="site-skip primary" href="#content">{ say!(site.skip) }</a>
                <a class="site-brand" href={Route::Home.in_tone(tone)} aria-current={(here == Route::Home).then_some("page")}>
                    <img src="icon.svg" alt="" width="36" height="36" />
                    <span class="site-name">{ shell::NAME }</span>
                </a>
                { choices }
                { language::menu(&here.file()) }
            </header>
            <main id="content" class="site-main" tabindex="-1">{ content }</main>
        </>
    }
}

pub fn footer(tone: Tone) -> Html {
    html! {
        <footer class="site-footer">
            <p>{ say!(site.footer) }</p>
            <div class="site-links">
                { link(Route::Teachers.in_tone(tone), &say!(site.teachers)) }
                { link(Route::Worksheet.in_tone(tone), &say!(site.worksheet)) }
            </div>
        </footer>
    }
}

fn link(href: String, text: &str) -> Html {
    html! { <a class="site-link quiet" {href}>{ text }</a> }
}
