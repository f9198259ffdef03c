//! The site's buttons and links.

use yew::prelude::*;

use super::drawn;
use crate::figure::widgets;

pub fn icon(data: &'static str) -> Html {
    drawn(&widgets::icon(data))
}

pub fn button(class: &'static str, data: &'static str, text: &str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {class} {onclick}>{ icon(data) }<span>{ text }</span></button> }
}

pub fn link(class: &'static str, data: &'static str, text: &str, href: String) -> Html {
    html! { <a {class} {href}>{ icon(data) }<span>{ text }</span></a> }
}

/// A button that shows only its icon.
pub fn named(class: &'static str, data: &'static str, name: &str, onclick: Callback<MouseEvent>) -> Html {
    let name = AttrValue::from(name.to_owned());
    html! { <button type="button" {class} aria-label={&name} title={name} {onclick}>{ icon(data) }</button> }
}

pub fn toggle(class: &'static str, pressed: bool, onclick: Callback<MouseEvent>, content: Html) -> Html {
    html! { <button type="button" {class} aria-pressed={if pressed { "true" } else { "false" }} {onclick}>{ content }</button> }
}
