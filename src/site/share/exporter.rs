//! The scripts that only sharing needs. They arrive by script tag, which works from a file and under a strict policy.

use js_sys::{Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::HtmlScriptElement;

use super::AppAddress;
use crate::site::dom;
use crate::words::{Word, word};

/// Why an export failed, in words for the reader.
pub type Failure = Word;

#[wasm_bindgen]
extern "C" {
    /// The exports of `programs/src/bin/export`.
    pub type Exporter;
    #[wasm_bindgen(method, js_name = qrCode)]
    pub fn qr_code(this: &Exporter, text: &str) -> Option<QrCode>;
    #[wasm_bindgen(method, catch)]
    pub fn png(this: &Exporter, svg: &str) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, catch, js_name = startGif)]
    pub fn start_gif(this: &Exporter, width: u16, height: u16) -> Result<Gif, JsValue>;

    pub type QrCode;
    #[wasm_bindgen(method, getter)]
    pub fn size(this: &QrCode) -> f32;
    #[wasm_bindgen(method, getter)]
    pub fn path(this: &QrCode) -> String;

    pub type Gif;
    #[wasm_bindgen(method, catch)]
    pub fn add(this: &Gif, svg: &str, hundredths: u16) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    pub fn finish(this: &Gif) -> Result<Uint8Array, JsValue>;
}

pub async fn exporter() -> Result<Exporter, Failure> {
    program("export.js").await
}

/// The exports of the program in `file`, once it has started.
pub async fn program<T: JsCast>(file: &str) -> Result<T, Failure> {
    let started =
        async { Promise::resolve(&global_from(file, &["HatsAndCoins program ", file].concat()).await?).await };
    started.await.map(JsCast::unchecked_into).map_err(|_| word!(share.not_loaded))
}

/// The text of an embed script, or of some styles. A page that is a file cannot fetch it.
pub async fn element_script(file: &str) -> Result<String, Failure> {
    let text = global_from(&["source/", file].concat(), &["HatsAndCoins source of ", file].concat()).await;
    text.ok().and_then(|text| text.as_string()).ok_or(word!(share.not_loaded))
}

/// The global that a script defines, which is loaded if need be.
async fn global_from(file: &str, name: &str) -> Result<JsValue, JsValue> {
    let defined = || Reflect::get(&js_sys::global(), &name.into()).ok().filter(|value| !value.is_undefined());
    if defined().is_none() {
        let document = dom::document().ok_or(JsValue::NULL)?;
        let script: HtmlScriptElement = document.create_element("script")?.unchecked_into();
        Reflect::set(&script, &"src".into(), &dom::trusted().script_address(&AppAddress::here().shared_file(file)))?;
        let loaded = Promise::new(&mut |resolve, reject| {
            script.set_onload(Some(&resolve));
            script.set_onerror(Some(&reject));
        });
        document.body().ok_or(JsValue::NULL)?.append_child(&script)?;
        let outcome = loaded.await;
        script.remove();
        outcome?;
    }
    defined().ok_or(JsValue::NULL)
}
