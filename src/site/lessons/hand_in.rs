//! The button that copies a learner's results.

use yew::prelude::*;

use super::Page;
use crate::site::share::CopyButton;
use crate::teaching::lesson::Beat;
use crate::teaching::lesson::results::Results;
use crate::words::say;

/// For one beat that is `handed_out`, or else for the whole lesson.
pub fn button(page: &Page, handed_out: Option<&'static Beat>) -> Html {
    let (catalog, word, lesson, shelf) = (page.catalog, page.word, page.lesson, page.shelf.clone());
    let text = Callback::from(move |()| {
        let results = Results { catalog, word, lesson, progress: &shelf.progress(), work: &|it| shelf.read(it) };
        handed_out.map_or_else(|| results.of_lesson(), |beat| results.of_beat(beat))
    });
    html! { <CopyButton label={say!(lesson.copy_results)} {text} /> }
}
