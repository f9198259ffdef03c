//! The page for teachers: a unit of one session a puzzle, how to run it, and the mathematics.

use yew::prelude::*;

use super::session::Session;
use super::{Article, blocks, solution_links};
use crate::site::Route;
use crate::site::words::shell::PageInfo;
use crate::teaching::article::{Clue, Guide, SESSION_MINUTES};
use crate::teaching::worksheet::MAX_VERSIONS;
use crate::words::say;

pub fn page() -> Article {
    let sessions = Session::all();
    let content = html! {
        <>
            <h1 class="site-title">{ say!(site.teachers) }</h1>
            <p>{ say!(teachers.lead, minutes = SESSION_MINUTES) }</p>
            <h2 id="plans">{ say!(teachers.idea) }</h2>
            <p>{ say!(teachers.idea_text) }</p>
            <ol class="teachers-unit">{ for sessions.iter().map(entry) }</ol>
            <p>{ say!(teachers.extras) }</p>
            <h2 id="projector">{ say!(teachers.presenting) }</h2>
            <p>{ say!(teachers.presenting_text, present = say!(site.present)) }</p>
            <p>{ say!(teachers.tone_text) }</p>
            <h2 id="devices">{ say!(teachers.handing_out) }</h2>
            <p>{ say!(teachers.handing_out_text, link = say!(lesson.for_pupils), start_again = say!(site.start_again)) }</p>
            <h2 id="paper">{ say!(teachers.on_paper) }</h2>
            <p>{ say!(teachers.on_paper_text, versions = MAX_VERSIONS) }</p>
            { for sessions.iter().map(Session::view) }
            <h2 id="mathematics">{ say!(teachers.mathematics) }</h2>
            { for sessions.iter().map(mathematics) }
            { solution_links(Route::Teachers) }
        </>
    };
    let info = PageInfo { title: say!(teachers.page_title), description: say!(teachers.description) };
    Article { route: Route::Teachers, info, script: None, content }
}

/// A link to a session, with how much its clues can tell.
fn entry(session: &Session) -> Html {
    let Clue { outcomes, text } = session.guide.clue;
    html! {
        <li>
            <span class="teachers-power" dir="ltr">{ outcomes }<sup>{ "n" }</sup></span>
            <a href={["#", session.puzzle.word].concat()}>{ session.title() }</a>
            <p>{ text.text() }</p>
        </li>
    }
}

fn mathematics(&Session { puzzle, guide, .. }: &Session) -> Html {
    let Guide { mathematics, assumptions, .. } = guide;
    html! {
        if !mathematics.is_empty() || !assumptions.is_empty() {
            <h3>{ puzzle.pages.name.text() }</h3>
            { blocks(puzzle, mathematics) }
            if !assumptions.is_empty() {
                <h4>{ say!(teachers.assumptions) }</h4>
                <ul>{ for assumptions.iter().map(|assumption| html! { <li>{ assumption.text() }</li> }) }</ul>
            }
        }
    }
}
