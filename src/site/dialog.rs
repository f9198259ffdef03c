//! A modal dialog.

use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::buttons;
use super::dom::{self, PageElement};
use crate::figure::icons;
use crate::words::say;

#[derive(PartialEq, Properties)]
pub struct DialogProps {
    pub title: AttrValue,
    /// Called on Escape or the Close button. The owner should then stop rendering the dialog.
    pub on_close: Callback<()>,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// Open for as long as it is rendered. Focus then returns to where it was.
#[component]
pub fn Dialog(DialogProps { title, on_close, class, children }: &DialogProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let opener = dom::document().and_then(|document| document.active_element());
        if let Some(dialog) = node.cast::<PageElement>() {
            dialog.show_modal();
        }
        let node = node.cast::<PageElement>();
        move || {
            node.inspect(PageElement::close);
            opener.inspect(|opener| opener.unchecked_ref::<PageElement>().focus_without_scrolling());
        }
    });
    // The owner may take a moment, and the page must not be used meanwhile.
    let (oncancel, onclose) = (on_close.reform(|event: Event| event.prevent_default()), on_close.reform(drop));
    html! {
        <dialog ref={node} class={classes!("site-dialog", class.clone())} aria-label={title} {oncancel} {onclose}>
            <div class="site-dialog-head">
                <h2 class="site-dialog-title">{ title }</h2>
                { buttons::button("choice", icons::CLOSE, &say!(site.close), on_close.reform(drop)) }
            </div>
            <div class="site-dialog-body">{ children.clone() }</div>
        </dialog>
    }
}
