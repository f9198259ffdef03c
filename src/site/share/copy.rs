//! Copying text, and never claiming to have when the browser refused.

use std::time::Duration;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::HtmlTextAreaElement;
use yew::platform::spawn_local;
use yew::platform::time::sleep;
use yew::prelude::*;

use super::parts::icon;
use crate::figure::icons;
use crate::words::say;

const COPIED_FOR: Duration = Duration::from_secs(4);
const WARNED_FOR: Duration = Duration::from_secs(30);

#[wasm_bindgen]
extern "C" {
    /// Throws where there is no clipboard, as on a page without HTTPS.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
}

#[derive(PartialEq, Properties)]
pub struct CopyButtonProps {
    pub label: AttrValue,
    /// Gives the text when the button is pressed.
    pub text: Callback<(), String>,
    #[prop_or(AttrValue::Static("choice"))]
    pub class: AttrValue,
    /// A `textarea` that already shows the text. Without one, a refusal brings up its own.
    #[prop_or_default]
    pub field: Option<NodeRef>,
    /// Why the text may be of no use. It is shown with "Copied", for long enough to be read.
    #[prop_or_default]
    pub warning: Option<String>,
}

#[derive(Clone, PartialEq)]
enum Outcome {
    None,
    Copied,
    Denied(String),
}

#[component]
pub fn CopyButton(props: &CopyButtonProps) -> Html {
    // Each press has a number, so that a late timer cannot undo a later press.
    let presses = use_mut_ref(|| 0);
    let state = use_state(|| (0, Outcome::None));
    let own_field = use_node_ref();
    let field = props.field.clone().unwrap_or_else(|| own_field.clone());

    use_effect_with((*state).clone(), move |(_, outcome)| {
        if let (Outcome::Denied(_), Some(field)) = (outcome, field.cast::<HtmlTextAreaElement>()) {
            _ = field.focus();
            field.select();
        }
    });

    use_effect_with(props.warning.clone(), {
        let report = state.setter();
        move |_| move || report.set((0, Outcome::None))
    });

    let (text, report, warns) = (props.text.clone(), state.setter(), props.warning.is_some());
    let onclick = move |_| {
        *presses.borrow_mut() += 1;
        let (text, report, presses, press) = (text.emit(()), report.clone(), presses.clone(), *presses.borrow());
        let writing = write_text(&text);
        spawn_local(async move {
            if (async { writing?.await }).await.is_err() {
                return report.set((press, Outcome::Denied(text)));
            }
            report.set((press, Outcome::Copied));
            sleep(if warns { WARNED_FOR } else { COPIED_FOR }).await;
            if *presses.borrow() == press {
                report.set((press, Outcome::None));
            }
        });
    };

    let (class, status) = match (&state.1, &props.warning) {
        (Outcome::None, _) => ("", String::new()),
        (Outcome::Copied, None) => ("copy-done", say!(share.copied)),
        (Outcome::Copied, Some(warning)) => ("copy-noted", say!(share.copied_but, warning)),
        (Outcome::Denied(_), _) => ("copy-noted", say!(share.copy_denied)),
    };
    html! {
        <span class={classes!("copy", class)}>
            <button type="button" class={&props.class} {onclick}>
                { icon(if state.1 == Outcome::Copied { icons::TICK } else { icons::COPY }) }
                <span>{ &props.label }</span>
            </button>
            <span class="copy-status" role="status"><span key={&*status}>{ &*status }</span></span>
            if let (Outcome::Denied(text), None) = (&state.1, &props.field) {
                <textarea ref={own_field} class="copy-text" readonly=true aria-label={say!(share.text_to_copy)} value={text.clone()} />
            }
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct CopyFieldProps {
    /// What the text is.
    pub name: AttrValue,
    pub label: AttrValue,
    pub text: AttrValue,
    #[prop_or(AttrValue::Static("primary"))]
    pub class: AttrValue,
    /// Further buttons.
    #[prop_or_default]
    pub children: Html,
}

/// Text in full view, and a button that copies it.
#[component]
pub fn CopyField(props: &CopyFieldProps) -> Html {
    let (field, text) = (use_node_ref(), props.text.clone());
    let give = Callback::from(move |()| text.to_string());
    html! {
        <div class="copy-field">
            <textarea ref={&field} class="copy-text" readonly=true aria-label={&props.name} value={&props.text} />
            <div class="share-row">
                // "Copied" must not outlive the text that it was true of.
                <CopyButton key={&*props.text} label={&props.label} class={&props.class} text={give} {field} />
                <span key="more" class="share-more">{ props.children.clone() }</span>
            </div>
        </div>
    }
}
