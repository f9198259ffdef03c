//! Sentences and still pictures, as the home page and the lessons show them.

use yew::prelude::*;

use crate::scene::Picture;
use crate::ui::site::drawn;

/// A sentence, with whatever stands between stars in bold.
pub fn stressed(text: &str) -> Html {
    let piece = |(index, piece): (usize, &str)| {
        if index % 2 == 1 {
            html! { <strong>{ piece }</strong> }
        } else {
            Html::from(piece)
        }
    };
    text.split('*').enumerate().map(piece).collect()
}

/// Keyed by its text, because browser translation rewrites text nodes.
pub fn paragraph(class: &'static str, text: &str) -> Html {
    html! { <p {class} key={text}>{ stressed(text) }</p> }
}

pub fn picture(class: &'static str, picture: &Picture, description: String) -> Html {
    html! { <div {class} role="img" aria-label={description}>{ drawing(picture) }</div> }
}

/// A picture whose meaning is given in words beside it.
pub fn drawing(picture: &Picture) -> Html {
    drawn(&picture.svg().state("aria-hidden", true))
}
