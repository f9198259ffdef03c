//! Live figures inside the panel: one to look at, and some to measure.

use web_sys::HtmlElement;
use yew::prelude::*;

use crate::figure::Saved;
use crate::figure::options::{Name, Options};
use crate::site;
use crate::web::Figure;

#[derive(PartialEq, Properties)]
pub struct PreviewProps {
    /// What it opens with. Give it another key to open it afresh.
    pub options: Options,
    /// Hears the options that show the figure as it now stands.
    pub on_change: Callback<Options>,
}

/// The figure as it will open.
#[component]
pub fn Preview(PreviewProps { options, on_change }: &PreviewProps) -> Html {
    let opened = use_memo((), |()| (options.with(Name::AUTOPLAY, ""), site::handle(Saved::default())));
    let (options, handle) = (*opened).clone();
    let on_event = on_change.reform(move |_| opened.1.options());
    html! { <Figure {options} {handle} {on_event} /> }
}

#[derive(PartialEq, Properties)]
pub struct HeightProbeProps {
    pub options: Options,
    pub on_height: Callback<i32>,
}

/// Finds the greatest height that a figure takes in any usual column, by drawing it unseen at the stylesheet's widths.
#[component]
pub fn HeightProbe(HeightProbeProps { options, on_height }: &HeightProbeProps) -> Html {
    let root = use_node_ref();
    let on_change = use_callback((root.clone(), on_height.clone()), |_, (root, on_height)| {
        if let Some(root) = root.cast::<HtmlElement>() {
            on_height.emit(root.offset_height());
        }
    });
    let key = options.with(Name::STEP, "").to_query();
    let column = |_| html! { <div><><Preview key={&*key} options={options.clone()} on_change={&on_change} /></></div> };
    html! { <div class="share-yardstick" aria-hidden="true"><div ref={root}>{ for (0..5).map(column) }</div></div> }
}
