//! Handing out one beat, alone with its question: as a link, a QR code or an iframe.

use yew::prelude::*;

use super::{ALONE, Page};
use crate::site::Dialog;
use crate::site::share::{self, AppAddress};
use crate::teaching::lesson::Beat;
use crate::words::say;

/// Opens the dialog, which is drawn only then.
pub fn opener(page: &Page, beat: &'static Beat) -> Callback<MouseEvent> {
    let (route, tone, title, puzzle) = (page.route(), page.tone, page.lesson.title, page.word);
    let close = page.site.close.clone();
    page.site.open.reform(move |_| {
        let page = route.for_others(tone);
        let joint = if page.contains('?') { "&" } else { "?" };
        let link = AppAddress::here().file(&[&page, joint, ALONE, &beat.link()].concat());
        let content = share::page_link(&link, &title.text(), &[puzzle, beat.id].join("-"));
        html! { <Dialog title={say!(lesson.for_pupils)} on_close={&close}>{ content }</Dialog> }
    })
}
