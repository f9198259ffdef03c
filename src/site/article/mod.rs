//! Pages for reading. No program runs them, so only the prerenderer draws them.

mod figure;
mod session;
mod solution;
mod teachers;

use yew::prelude::*;

use super::words::shell::PageInfo;
use super::{Route, drawn, frame};
use crate::figure::options::Tone;
use crate::figure::scene::Node;
use crate::puzzles::{ALL, SOLUTIONS};
use crate::teaching::PuzzleInfo;
use crate::teaching::article::{Block, Solution};
use crate::teaching::lesson::prose;
use crate::words::say;

/// One such page.
#[derive(Clone, PartialEq, Properties)]
pub struct Article {
    pub route: Route,
    pub info: PageInfo,
    /// The script that runs its figures, if it has any.
    pub script: Option<&'static str>,
    content: Html,
}

impl Article {
    /// All of them, in the language that is being spoken.
    pub fn all() -> Vec<Self> {
        solutions().map(|(puzzle, solution)| solution::page(puzzle, solution)).chain([teachers::page()]).collect()
    }
}

/// An article in the site's frame.
#[component]
pub fn ArticlePage(article: &Article) -> Html {
    let content = html! { <article class="article">{ article.content.clone() }</article> };
    html! { <>{ frame::linked(article.route, Tone::Gentle, content) }{ frame::footer(Tone::Gentle) }</> }
}

fn solutions() -> impl Iterator<Item = (&'static PuzzleInfo, &'static Solution)> {
    ALL.puzzles.iter().zip(SOLUTIONS).filter_map(|(puzzle, solution)| Some((puzzle, (*solution)?)))
}

fn blocks(puzzle: &PuzzleInfo, blocks: &[Block]) -> Html {
    let block = |block: &Block| match block {
        Block::Text(text) => stressed("p", &text.text()),
        Block::Figure(query) => figure::story(puzzle, query),
        Block::Link(text, href) => html! { <p><a href={*href}>{ text.text() }</a></p> },
        Block::Tables(tables) => tables().iter().map(|table| drawn(&table.view())).collect(),
    };
    blocks.iter().map(block).collect()
}

fn stressed(tag: &'static str, text: &str) -> Html {
    drawn(&prose::stressed(Node::new(tag), text))
}

/// Links to the solutions, other than the one that is `here`.
fn solution_links(here: Route) -> Html {
    let link = |(puzzle, solution): (&PuzzleInfo, &Solution)| {
        html! { <li><a href={Route::Solution(puzzle.word).file()}>{ solution.title.text() }</a></li> }
    };
    html! {
        <nav class="article-links" aria-labelledby="solutions">
            <h2 id="solutions">{ if here == Route::Teachers { say!(teachers.solutions) } else { say!(solution.others) } }</h2>
            <ul>{ for solutions().filter(|(puzzle, _)| Route::Solution(puzzle.word) != here).map(link) }</ul>
        </nav>
    }
}
