//! The end of the core: a link to send a friend, results to hand in, and where to go next.

use yew::prelude::*;

use super::{Page, hand_in};
use crate::figure::icons;
use crate::puzzles::LISTINGS;
use crate::site::share::{AppAddress, CopyButton};
use crate::site::{Route, buttons};
use crate::teaching::lesson::Part;
use crate::words::{Word, say};

pub fn view(page: &Page) -> Html {
    let app = AppAddress::here();
    let (link, teaser) = (app.file(&page.route().for_others(page.tone)), page.lesson.teaser);
    let message = Callback::from(move |()| [teaser.text(), link.clone()].join("\n"));
    let extra = |part: &Part| {
        let icon = if page.progress.is_done(part) { icons::TICK } else { icons::PLUS };
        buttons::link("choice", icon, &part.title.text(), part.beats[0].link())
    };
    html! {
        <>
            <div class="beat-copies">
                <CopyButton class="primary" label={say!(lesson.copy_challenge)} text={message} warning={app.warning().map(Word::text)} />
                if !page.is_alone { { hand_in::button(page, None) } }
            </div>
            <div class="beat-onward">
                { page.lesson.extras.iter().map(extra).collect::<Html>() }
                { onward(page) }
            </div>
        </>
    }
}

/// The way to the next lesson, or from the last one back to them all.
fn onward(page: &Page) -> Html {
    let mut later = LISTINGS.iter().skip_while(|puzzle| puzzle.word != page.word).skip(1);
    let (route, text) = match later.find_map(|puzzle| Some((puzzle.word, puzzle.lesson?.title))) {
        Some((word, title)) => (Route::Lesson(word), say!(lesson.next_lesson, title)),
        None => (Route::Home, say!(lesson.all_puzzles)),
    };
    buttons::link("primary", icons::NEXT, &text, route.in_tone(page.tone))
}
