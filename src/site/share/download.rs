//! Handing over files.

use std::pin::Pin;
use std::time::Duration;

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, HtmlElement, Url};
use yew::platform::spawn_local;
use yew::platform::time::sleep;
use yew::prelude::*;

use super::exporter::Failure;
use super::parts::{icon, note};
use crate::figure::icons;
use crate::figure::options::Options;
use crate::puzzles::ALL;
use crate::site::dom;
use crate::web::is_repeat;
use crate::words::{Word, word};

pub const SVG: &str = "image/svg+xml";

/// A browser may ask where to save before it reads the file.
const KEEP_FOR: Duration = Duration::from_secs(300);

/// A file that is being made.
pub type Making = Pin<Box<dyn Future<Output = Result<Blob, Failure>>>>;

pub fn blob(content: &JsValue, media_type: &str) -> Result<Blob, Failure> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_u8_array_sequence_and_options(&Array::of1(content), &options).map_err(|_| word!(share.not_drawn))
}

/// Makes a file of text that is already at hand.
pub fn ready_made(text: String, media_type: &'static str) -> Callback<(), Making> {
    Callback::from(move |()| -> Making { Box::pin(std::future::ready(blob(&text.as_str().into(), media_type))) })
}

/// A name such as `hats-step-3.png`, from its end.
pub fn file_name(options: &Options, ending: &str) -> String {
    [ALL.puzzle_of(options).word, "-", ending].concat()
}

pub fn save(file: &Blob, name: &str) -> Option<()> {
    let address = Url::create_object_url_with_blob(file).ok()?;
    let anchor: HtmlElement = dom::document()?.create_element("a").ok()?.unchecked_into();
    anchor.set_attribute("href", &address).ok()?;
    anchor.set_attribute("download", name).ok()?;
    anchor.click();
    spawn_local(async move {
        sleep(KEEP_FOR).await;
        _ = Url::revoke_object_url(&address);
    });
    Some(())
}

#[derive(PartialEq, Properties)]
pub struct DownloadProps {
    pub label: AttrValue,
    pub name: AttrValue,
    pub make: Callback<(), Making>,
    #[prop_or("choice")]
    pub class: &'static str,
}

/// A button that makes a file and saves it, or says why it could not.
#[component]
pub fn Download(props: &DownloadProps) -> Html {
    let (busy, failure) = (use_state(|| false), use_state(|| None));
    let onclick = {
        let (busy, failure, make, name) = (busy.clone(), failure.setter(), props.make.clone(), props.name.clone());
        move |click| {
            if *busy || is_repeat(&click) {
                return;
            }
            let (busy, failure, making, name) = (busy.clone(), failure.clone(), make.emit(()), name.clone());
            busy.set(true);
            failure.set(None);
            spawn_local(async move {
                failure.set(making.await.map(|file| save(&file, &name)).err());
                busy.set(false);
            });
        }
    };
    html! {
        <>
            <button type="button" class={props.class} aria-disabled={busy.to_string()} {onclick}>
                { icon(icons::DOWNLOAD) }
                <span>{ &props.label }</span>
            </button>
            { note(failure.map(Word::text)) }
        </>
    }
}
