//! The site's line icons, and the buttons and links that carry them.

use yew::prelude::*;

use super::still;
use crate::ui::widgets;

pub const CLOSE: &str = "M6 6l12 12M18 6L6 18";
pub const MINUS: &str = "M6 12h12";
pub const NEXT: &str = "M9 5l7 7-7 7";
pub const PREVIOUS: &str = "M15 5l-7 7 7 7";
pub const PLUS: &str = "M6 12h12M12 6v12";
pub const POINTER: &str = "M6 3v16l4.5-4.5L14 21l2.5-1.5-3.5-6h6z";
pub const PRESENT: &str = "M3 4h18M5 4v11h14V4M12 15v3m-4 3l4-3 4 3";
pub const PRINT: &str = "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z";
pub const SANDBOX: &str = "M4 8h16M4 16h16M15 5v6M9 13v6";
pub const SHARE: &str = "M12 15V4M8 7l4-4 4 4M5 12v8h14v-8";

pub fn icon(data: &'static str) -> Html {
    still(&widgets::icon(data))
}

pub fn button(class: &'static str, data: &'static str, text: &'static str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {class} {onclick}>{ icon(data) }<span>{ text }</span></button> }
}

pub fn link(class: &'static str, data: &'static str, text: &'static str, href: String) -> Html {
    html! { <a {class} {href}>{ icon(data) }<span>{ text }</span></a> }
}

/// A button that shows only its icon.
pub fn named(class: &'static str, data: &'static str, name: &'static str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {class} aria-label={name} title={name} {onclick}>{ icon(data) }</button> }
}

pub fn toggle(class: &'static str, pressed: bool, onclick: Callback<MouseEvent>, content: Html) -> Html {
    html! { <button type="button" {class} aria-pressed={if pressed { "true" } else { "false" }} {onclick}>{ content }</button> }
}
