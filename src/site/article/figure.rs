//! An article's figures. Each is drawn into the page, and a custom element then takes the same room.

use yew::prelude::*;
use yew::virtual_dom::VTag;

use crate::figure::options::{Name, Options, Tone};
use crate::figure::{Notes, Saved, icons};
use crate::site::route::toned;
use crate::site::{Route, buttons, handle};
use crate::teaching::PuzzleInfo;
use crate::web::Figure;
use crate::words::say;

/// The puzzle as it is posed, without words.
pub fn posed(puzzle: &PuzzleInfo) -> Html {
    still(&puzzle.options("controls=none&hide=caption,working,overview&to=0"))
}

/// A story, over a link to it in the sandbox. It stays a picture if it needs more than the puzzle's smallest script.
pub fn story(puzzle: &PuzzleInfo, query: &str) -> Html {
    let options = toned(&puzzle.options(query), Tone::Gentle);
    let (figure, invitation) = if puzzle.scripts[0].serves(&options) {
        (element(puzzle, &options), say!(site.open_in_sandbox))
    } else {
        let step = options.raw(Name::STEP);
        let picture = options.with(Name::CONTROLS, "none").with(Name::FROM, step).with(Name::TO, step);
        (still(&picture), say!(solution.watch_in_sandbox))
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
    element.add_child(still(options));
    element.into()
}

fn still(options: &Options) -> Html {
    let handle = handle(Saved::new(options, Notes::default()));
    html! { <div class="article-still"><Figure options={options.clone()} {handle} /></div> }
}
