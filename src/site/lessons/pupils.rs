//! Handing out one beat, alone with its question: as a link, a QR code or an iframe.

use yew::prelude::*;

use super::{ALONE, Page};
use crate::figure::options::Tone;
use crate::site::share::{self, AppAddress};
use crate::teaching::lesson::Beat;

pub fn view(page: &Page, beat: &Beat) -> Html {
    let joint = if page.tone == Tone::Classic { "&" } else { "?" };
    let link = AppAddress::here().file(&[&page.route().in_tone(page.tone), joint, ALONE, "#", beat.id].concat());
    share::page_link(&link, &page.lesson.title.text(), &[page.puzzle.word, beat.id].join("-"))
}
