//! The frame of every page: its header, main part and footer.

use yew::prelude::*;

use super::Route;
use super::words::shell;
use crate::puzzles::ALL;
use crate::words::say;

/// A page under a header that links to the other pages.
pub fn linked(here: Route, content: Html) -> Html {
    let lesson =
        |(puzzle, _)| link(Route::Lesson(puzzle).file(), &puzzle.pages.name.text(), here == Route::Lesson(puzzle));
    let topic = if let Route::Lesson(puzzle) = here { puzzle } else { &ALL.puzzles[0] };
    let links = html! {
        <nav class="site-links" aria-label={say!(site.pages)}>
            { for ALL.lessons().map(lesson) }
            { link(Route::Sandbox.classic(topic), &say!(site.sandbox), false) }
        </nav>
    };
    page(here, links, content)
}

/// A page with its own `choices` in the header.
pub fn page(here: Route, choices: Html, content: Html) -> Html {
    html! {
        <>
            <header class="site-header">
                <a class="site-skip primary" href="#content">{ say!(site.skip) }</a>
                <a class="site-brand" href={Route::Home.file()} aria-current={(here == Route::Home).then_some("page")}>
                    <img src="icon.svg" alt="" width="36" height="36" />
                    <span class="site-name">{ shell::NAME }</span>
                </a>
                { choices }
            </header>
            <main id="content" class="site-main" tabindex="-1">{ content }</main>
        </>
    }
}

pub fn footer() -> Html {
    html! {
        <footer class="site-footer">
            <p>{ say!(site.footer) }</p>
            <div class="site-links">
                { link(Route::Teachers.file(), &say!(site.teachers), false) }
                { link(Route::Worksheet.file(), &say!(site.worksheet), false) }
            </div>
        </footer>
    }
}

fn link(href: String, text: &str, current: bool) -> Html {
    html! { <a class="site-link quiet" {href} aria-current={current.then_some("page")}>{ text }</a> }
}
