//! The end of the core: a link to send a friend, results to hand in, and where to go next.

use yew::prelude::*;

use super::{Page, hand_in};
use crate::figure::icons;
use crate::puzzles::LISTINGS;
use crate::site::home::RELATIVES_ID;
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
    let mut later = LISTINGS.iter().cycle().skip_while(|puzzle| puzzle.word != page.word).skip(1);
    let other = later.find_map(|it| Some((Route::Lesson(it.word).in_tone(page.tone), it.lesson?.title.text())));
    let relatives = ([&Route::Home.in_tone(page.tone), "#", RELATIVES_ID].concat(), say!(home.relatives));
    let onward = |(href, text): (String, String)| buttons::link("choice", icons::STAR, &text, href);
    html! {
        <>
            <div class="beat-copies">
                <CopyButton class="primary" label={say!(lesson.copy_challenge)} text={message} warning={app.warning().map(Word::text)} />
                if !page.is_alone { { hand_in::button(page, None) } }
            </div>
            <div class="beat-onward">
                { page.lesson.extras.iter().map(extra).chain(other.into_iter().chain([relatives]).map(onward)).collect::<Html>() }
            </div>
        </>
    }
}
