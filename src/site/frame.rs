//! The header and footer of every page.

use yew::prelude::*;

use super::Route;
use super::words::shell;
use crate::puzzles::ALL;

pub fn header(here: Route) -> Html {
    let lesson = |(puzzle, _)| link(Route::Lesson(puzzle).file(), puzzle.pages.name, here == Route::Lesson(puzzle));
    let topic = if let Route::Lesson(puzzle) = here { puzzle } else { &ALL.puzzles[0] };
    html! {
        <header class="site-header">
            <a class="site-skip primary" href="#content">{ shell::SKIP }</a>
            <a class="site-brand" href={Route::Home.file()} aria-current={(here == Route::Home).then_some("page")}>
                <img src="icon.svg" alt="" width="36" height="36" />
                <span class="site-name">{ shell::NAME }</span>
            </a>
            <nav class="site-links" aria-label={shell::PAGES}>
                { for ALL.lessons().map(lesson) }
                { link(Route::Sandbox.classic(topic), shell::SANDBOX, here == Route::Sandbox) }
            </nav>
        </header>
    }
}

pub fn footer() -> Html {
    html! {
        <footer class="site-footer">
            <p>{ shell::FOOTER }</p>
            { link(Route::Worksheet.file(), shell::WORKSHEET, false) }
        </footer>
    }
}

fn link(href: String, text: &'static str, current: bool) -> Html {
    html! { <a class="site-link quiet" {href} aria-current={current.then_some("page")}>{ text }</a> }
}
