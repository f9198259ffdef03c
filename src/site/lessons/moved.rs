//! Links and ticks follow a beat that has gone to another lesson.

use yew::prelude::*;

use super::{Page, Shelf};
use crate::puzzles::{MOVED, listing};
use crate::site::Route;
use crate::site::navigation::Arrival;
use crate::teaching::lesson::{Moved, Progress};
use crate::words::say;

fn link(Moved { to: (word, id), .. }: &Moved, query: &str) -> String {
    [&Route::Lesson(word).file(), query, "#", id].concat()
}

/// Goes on to the beat's new place, if the address is its old one. Back then skips that.
#[hook]
pub fn use_forwarding(word: &'static str, arrival: &Arrival) {
    let moved = MOVED.iter().find(|moved| moved.from == (word, &*arrival.fragment));
    use_effect_with(moved.map(|moved| link(moved, &arrival.query)), |link| {
        _ = link.as_ref().zip(web_sys::window()).map(|(link, window)| window.location().replace(link));
    });
}

/// For the plain page, which shows one of these when it is the `:target`.
pub fn signposts(page: &Page) -> impl Iterator<Item = Html> {
    MOVED.iter().filter(|moved| moved.from.0 == page.word).map(|moved| {
        html! {
            <p class="beat-moved" key={moved.from.1} id={moved.from.1}>
                <strong>{ listing(moved.to.0).lesson.map(|cover| cover.title.text()).unwrap_or_default() }</strong>
                <a class="primary" href={link(moved, "")}>{ say!(lesson.go_on) }</a>
            </p>
        }
    })
}

/// The shelves on which work for `part` was once kept: a lesson's, or that of a beat that was handed out.
fn old_shelves(part: &str) -> impl Iterator<Item = (&'static Moved, Shelf)> {
    MOVED.iter().filter_map(move |moved| {
        let old = Route::Lesson(moved.from.0).file();
        match part.strip_prefix(&Route::Lesson(moved.to.0).file())? {
            "" => Some((moved, Shelf::Learner(old))),
            beat => (beat[1..] == *moved.to.1).then(|| (moved, Shelf::Learner([&old, "#", moved.from.1].concat()))),
        }
    })
}

/// Adds what was done in the beats that have come to `part`. That leaves the old shelves only if it `is_kept` now.
pub fn gather(part: &str, progress: &mut Progress, is_kept: bool) {
    for (moved, shelf) in old_shelves(part) {
        let before = shelf.progress();
        let mut old = before.clone();
        moved.carry(&mut old, progress);
        if is_kept && old != before {
            shelf.keep(&old);
        }
    }
}
