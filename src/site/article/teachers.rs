//! The page for teachers: plans for a class, how to run it, and the mathematics.

use yew::prelude::*;

use super::{Article, blocks, solution_links};
use crate::figure::options::Choice;
use crate::puzzles::{ALL, GUIDES};
use crate::site::Route;
use crate::site::words::shell::PageInfo;
use crate::teaching::PuzzleInfo;
use crate::teaching::article::{Guide, PLAN_MINUTES, Part};
use crate::teaching::worksheet::{KIND, Kind, MAX_VERSIONS};
use crate::words::say;

pub fn page() -> Article {
    let content = html! {
        <>
            <h1 class="site-title">{ say!(site.teachers) }</h1>
            <p>{ say!(teachers.lead) }</p>
            <h2 id="plans">{ say!(teachers.plans) }</h2>
            <p>{ say!(teachers.plans_lead) }</p>
            { plans() }
            <p>{ say!(teachers.extras) }</p>
            <h2 id="projector">{ say!(teachers.presenting) }</h2>
            <p>{ say!(teachers.presenting_text, present = say!(site.present)) }</p>
            <p>{ say!(teachers.tone_text) }</p>
            <h2 id="devices">{ say!(teachers.handing_out) }</h2>
            <p>{ say!(teachers.handing_out_text, link = say!(lesson.for_pupils), start_again = say!(site.start_again)) }</p>
            <h2 id="paper">{ say!(teachers.on_paper) }</h2>
            <p>{ say!(teachers.on_paper_text, versions = MAX_VERSIONS) }</p>
            <ul class="article-links">{ for ALL.puzzles.iter().flat_map(worksheets) }</ul>
            <h2 id="mathematics">{ say!(teachers.mathematics) }</h2>
            { for guides().map(mathematics) }
            { solution_links(Route::Teachers) }
        </>
    };
    let info = PageInfo { title: say!(teachers.page_title), description: say!(teachers.description) };
    Article { route: Route::Teachers, info, script: None, content }
}

fn guides() -> impl Iterator<Item = (&'static PuzzleInfo, &'static Guide)> {
    ALL.puzzles.iter().zip(GUIDES).filter_map(|(puzzle, guide)| Some((puzzle, (*guide)?)))
}

/// Both plans in one table, with a column of times for each.
fn plans() -> Html {
    let mut clocks = [0; 2];
    let mut row = |puzzle: &PuzzleInfo, part: &Part| {
        let times = clocks.iter_mut().zip(part.minutes).map(|(clock, minutes)| {
            *clock += minutes;
            let times = say!(teachers.times, from = *clock - minutes, to = *clock);
            html! { <td>{ if minutes == 0 { say!(teachers.skip) } else { times } }</td> }
        });
        let href =
            [&*Route::Lesson(puzzle.word).file(), if part.fragment.is_empty() { "" } else { "#" }, part.fragment];
        html! {
            <tr>
                { times.collect::<Html>() }
                <td><a href={href.concat()}>{ part.title.text() }</a><p>{ part.activity.text() }</p></td>
            </tr>
        }
    };
    let lesson = |(puzzle, guide): (&'static PuzzleInfo, &Guide)| {
        html! {
            <tbody>
                <tr><th scope="rowgroup" colspan="3">{ puzzle.pages.name.text() }</th></tr>
                { guide.parts.iter().map(|part| row(puzzle, part)).collect::<Html>() }
            </tbody>
        }
    };
    let length = |minutes| html! { <th scope="col">{ say!(teachers.plan_length, minutes) }</th> };
    html! {
        <table class="article-table teachers-plans" aria-labelledby="plans">
            <thead><tr>{ for PLAN_MINUTES.map(length) }<th scope="col">{ say!(teachers.what_to_do) }</th></tr></thead>
            { guides().map(lesson).collect::<Html>() }
        </table>
    }
}

fn worksheets(puzzle: &PuzzleInfo) -> Vec<Html> {
    let Some(worksheets) = &puzzle.pages.worksheets else { return Vec::new() };
    let link = |kind: Kind| {
        let setup = Route::Worksheet.link(&puzzle.options(worksheets.default_query));
        let text = say!(teachers.worksheet, puzzle = puzzle.pages.name, kind = kind.name());
        html! { <li><a href={format!("{setup}&{KIND}={}", kind.word())}>{ text }</a></li> }
    };
    [Kind::Discover, Kind::Practice].map(link).into()
}

fn mathematics((puzzle, guide): (&PuzzleInfo, &Guide)) -> Html {
    html! {
        <>
            <h3>{ puzzle.pages.name.text() }</h3>
            { blocks(puzzle, guide.mathematics) }
            <h4>{ say!(teachers.assumptions) }</h4>
            <ul>{ for guide.assumptions.iter().map(|assumption| html! { <li>{ assumption.text() }</li> }) }</ul>
        </>
    }
}
