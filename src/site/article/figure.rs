//! An article's figures. Their steps are drawn into the page, and a custom element then takes the same room.

use std::sync::atomic::{AtomicUsize, Ordering};

use yew::prelude::*;
use yew::virtual_dom::VTag;

use crate::figure::options::{Name, Options, Tone};
use crate::figure::scene::Node;
use crate::figure::{Extent, Notes, Platform, Saved, Session, drawn_ahead, icons};
use crate::puzzles::ALL;
use crate::site::route::toned;
use crate::site::{Route, buttons, drawn, handle};
use crate::teaching::PuzzleInfo;
use crate::web::Figure;
use crate::words::say;

/// The puzzle as it is posed, without words.
pub fn posed(puzzle: &PuzzleInfo) -> Html {
    still(&puzzle.options("controls=none&hide=caption,working,overview&to=0"))
}

/// A story, over a link to it in the sandbox. It only steps if it needs more than the puzzle's smallest script.
pub fn story(puzzle: &PuzzleInfo, query: &str) -> Html {
    let options = toned(&puzzle.options(query), Tone::Gentle);
    let (figure, invitation) = if puzzle.scripts[0].serves(&options) {
        (element(puzzle, &options), say!(site.open_in_sandbox))
    } else {
        (steps(&options.with(Name::CONTROLS, "steps")), say!(solution.watch_in_sandbox))
    };
    html! {
        <div class="article-figure">
            { figure }
            { buttons::link("quiet", icons::SLIDERS, &invitation, Route::Sandbox.link(&options)) }
        </div>
    }
}

fn element(puzzle: &PuzzleInfo, options: &Options) -> Html {
    let mut element = VTag::new([puzzle.word, "-puzzle"].concat());
    for (name, value) in options.pairs().filter(|option| option.0 != Name::PUZZLE) {
        element.add_attribute(name.key(), value.to_owned());
    }
    element.add_child(steps(options));
    element.into()
}

/// The steps lie over an unseen figure, which is as high as the live one at any width.
fn steps(options: &Options) -> Html {
    static DRAWN: AtomicUsize = AtomicUsize::new(0);
    let mut session = Session::new(&ALL.catalog, Platform::PLAIN, Saved::default());
    session.open(options.clone());
    let room = without_shapes(&session.view());
    let name = format!("f{}", DRAWN.fetch_add(1, Ordering::Relaxed));
    let Some(steps) = drawn_ahead(&ALL.catalog, options, Extent::Brief, &name) else { return still(options) };
    html! {
        <div class="article-steps">
            <div class="puzzle article-room">{ drawn(&room) }</div>
            { Html::from_html_unchecked(steps.into()) }
        </div>
    }
}

fn without_shapes(node: &Node) -> Node {
    let children = node.element().children.iter().filter(|_| node.element().tag != "svg");
    children.map(without_shapes).fold(node.emptied().without("part"), Node::child)
}

fn still(options: &Options) -> Html {
    let handle = handle(Saved::new(options, Notes::default()));
    html! { <div class="article-still"><Figure options={options.clone()} {handle} /></div> }
}
