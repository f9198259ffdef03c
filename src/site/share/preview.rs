//! The live figure inside the panel.

use yew::prelude::*;

use crate::figure::Saved;
use crate::figure::options::{Name, Options, Theme};
use crate::site;
use crate::web::Figure;

#[derive(PartialEq, Properties)]
pub struct PreviewProps {
    /// What it opens with. Give it another key to open it afresh.
    pub options: Options,
    pub page_theme: Theme,
    /// Hears the options that show the figure as it now stands.
    pub on_change: Callback<Options>,
}

/// The figure as it will open.
#[component]
pub fn Preview(PreviewProps { options, page_theme, on_change }: &PreviewProps) -> Html {
    let opened = use_memo((), |()| (options.with(Name::AUTOPLAY, ""), site::handle(Saved::default())));
    let (options, handle) = (*opened).clone();
    let on_event = on_change.reform(move |_| opened.1.options());
    html! { <Figure {options} {handle} {on_event} page_theme={*page_theme} /> }
}
