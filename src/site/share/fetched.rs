//! The Share panel, which comes from `share.js` once it is asked for.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::exporter::program;
use super::parts::{advice, note};
use crate::figure::options::Options;
use crate::site::{Dialog, dom};
use crate::words::say;

#[wasm_bindgen]
extern "C" {
    /// The exports of `programs/src/bin/share.rs`.
    #[derive(Clone, PartialEq)]
    type Sharing;
    #[wasm_bindgen(method, js_name = openShare)]
    fn open_share(this: &Sharing, root: &Element, query: &str, on_close: &Function, policy: &dom::Policy) -> OpenPanel;

    type OpenPanel;
    #[wasm_bindgen(method)]
    fn close(this: &OpenPanel);
}

#[derive(PartialEq, Properties)]
pub struct FetchedShareProps {
    pub options: Options,
    pub on_close: Callback<()>,
}

#[component]
pub fn FetchedShare(FetchedShareProps { options, on_close }: &FetchedShareProps) -> Html {
    let (fetched, attempt) = (use_state(|| None), use_state(|| 0));
    let report = fetched.setter();
    use_effect_with(*attempt, move |_| {
        spawn_local(async move { report.set(Some(program::<Sharing>("share.js").await)) })
    });
    let (app, query, closed) = ((*fetched).clone().and_then(Result::ok), options.to_query(), on_close.clone());
    use_effect_with(app, move |app| {
        let open = app.as_ref().and_then(|app| Opened::new(app, &query, closed));
        || drop(open)
    });
    let content = match &*fetched {
        Some(Ok(_)) => return Html::default(),
        None => advice(&say!(share.preparing)),
        Some(Err(failure)) => {
            let onclick = move |_| attempt.set(*attempt + 1);
            html! { <>{ note(Some(failure.text())) }<button type="button" class="primary" {onclick}>{ say!(site.try_again) }</button></> }
        }
    };
    html! { <Dialog title={say!(site.share_title)} {on_close}>{ content }</Dialog> }
}

/// The panel is open until this is dropped.
struct Opened {
    panel: OpenPanel,
    root: Element,
    _on_close: Closure<dyn Fn()>,
}

impl Opened {
    /// Two programs' Yew roots would take each other's events, so its root is beside the page's and not inside it.
    fn new(app: &Sharing, query: &str, on_close: Callback<()>) -> Option<Self> {
        let document = dom::document()?;
        let root = document.create_element("div").ok()?;
        root.set_class_name("site site-overlay");
        document.body()?.append_child(&root).ok()?;
        let on_close = Closure::new(move || on_close.emit(()));
        let panel = app.open_share(&root, query, on_close.as_ref().unchecked_ref(), &dom::trusted());
        Some(Self { panel, root, _on_close: on_close })
    }
}

impl Drop for Opened {
    fn drop(&mut self) {
        self.panel.close();
        self.root.remove();
    }
}
