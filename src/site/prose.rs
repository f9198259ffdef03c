//! The site's sentences, as Yew's nodes.

use yew::prelude::*;

use super::drawn;
use crate::teaching::lesson::prose;

pub fn paragraph(class: &'static str, text: &str) -> Html {
    drawn(&prose::paragraph(class, text))
}
