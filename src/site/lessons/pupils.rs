//! Handing out one beat, alone with its question: as a link, a QR code or an iframe.

use yew::prelude::*;

use super::{ALONE, Page};
use crate::figure::options::Tone;
use crate::site::share::{self, AppAddress};
use crate::teaching::lesson::Beat;
use crate::words::say;

/// Opens the dialog, which is drawn only then.
pub fn opener(page: &Page, beat: &'static Beat) -> Callback<MouseEvent> {
    let (route, tone, title, puzzle) = (page.route(), page.tone, page.lesson.title, page.puzzle.word);
    page.site.open.reform(move |_| {
        let joint = if tone == Tone::Classic { "&" } else { "?" };
        let link = AppAddress::here().file(&[&route.in_tone(tone), joint, ALONE, &beat.link()].concat());
        (say!(lesson.for_pupils), share::page_link(&link, &title.text(), &[puzzle, beat.id].join("-")))
    })
}
