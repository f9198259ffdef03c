//! A solution page: the puzzle, a pause to think, and everything else behind one press.

use yew::prelude::*;

use super::{Article, blocks, figure, solution_links};
use crate::figure::icons;
use crate::puzzles::listing;
use crate::site::words::shell::PageInfo;
use crate::site::{Route, buttons};
use crate::teaching::PuzzleInfo;
use crate::teaching::article::{FollowUp, Solution};
use crate::words::say;

pub fn page(puzzle: &'static PuzzleInfo, solution: &Solution) -> Article {
    let route = Route::Solution(puzzle.word);
    let content = html! {
        <>
            <h1 class="site-title">{ solution.title.text() }</h1>
            <div class="solution-puzzle">
                { figure::posed(puzzle) }
                <p>{ solution.statement.text() }</p>
                <p class="solution-question">{ solution.question.text() }</p>
            </div>
            <div class="solution-choices">
                { pause(puzzle, solution) }
                <details class="solution">
                    <summary class="primary">
                        <span class="solution-show">{ say!(solution.show) }</span>
                        <span class="solution-hide">{ say!(solution.hide) }</span>
                    </summary>
                    { answer(puzzle, solution) }
                </details>
            </div>
            { solution_links(route) }
        </>
    };
    let info =
        PageInfo { title: say!(solution.page_title, title = solution.title), description: solution.description.text() };
    Article { route, info, script: Some(puzzle.scripts[0].file), content }
}

fn pause(puzzle: &'static PuzzleInfo, solution: &Solution) -> Html {
    let (href, invitation) = match listing(puzzle.word).lesson {
        Some(_) => (Route::Lesson(puzzle.word).file(), say!(solution.work_it_out)),
        None => (Route::Sandbox.link(&puzzle.options("mode=try")), say!(solution.try_it)),
    };
    html! {
        <details class="solution-pause">
            <summary class="choice">{ say!(solution.hint) }</summary>
            <p>{ solution.hint.text() }</p>
            <p><a {href}>{ invitation }</a></p>
        </details>
    }
}

fn answer(puzzle: &PuzzleInfo, solution: &Solution) -> Html {
    let follow_up = |&FollowUp { id, question, answer }: &FollowUp| {
        html! {
            <details class="follow-up" {id}>
                <summary><h3>{ question.text() }</h3></summary>
                { blocks(puzzle, answer) }
            </details>
        }
    };
    html! {
        <>
            <h2 id="answer">{ say!(solution.answer) }</h2>
            <div class="solution-answer">{ for solution.answer.map(|sentence| html! { <p>{ sentence.text() }</p> }) }</div>
            { blocks(puzzle, solution.demonstration) }
            <h2 id="why">{ solution.headings.reasons.text() }</h2>
            { for solution.reasons.iter().map(|reason| html! { <p>{ reason.text() }</p> }) }
            <h2 id="proof">{ solution.headings.proof.text() }</h2>
            <p>{ solution.proof.text() }</p>
            <h2 id="code">{ solution.headings.code.text() }</h2>
            <p>{ solution.about_code.text() }</p>
            // It may scroll sideways, so a keyboard must be able to reach it.
            <pre dir="ltr" translate="no" tabindex="0"><code>{ solution.code }</code></pre>
            { copy_button() }
            <h2 id="what-if">{ say!(solution.follow_ups) }</h2>
            <p class="follow-up-lead">{ say!(solution.follow_ups_lead) }</p>
            { for solution.follow_ups.iter().map(follow_up) }
        </>
    }
}

/// `static/js/article/copy.js` shows it, and reports what came of a press.
fn copy_button() -> Html {
    html! {
        <div class="solution-copy">
            <button type="button" class="choice" hidden=true>
                { buttons::icon(icons::COPY) }<span>{ say!(solution.copy) }</span>
            </button>
            <span role="status" data-copied={say!(share.copied)} data-denied={say!(share.copy_denied)}></span>
        </div>
    }
}
