//! The Share panel. The sandbox and the lessons fetch it when it is asked for.

use hats_and_coins::puzzles::ALL;
use hats_and_coins::site;
use hats_and_coins::site::share::{ShareDialog, ShareDialogProps};
use js_sys::Function;
use programs::main;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::AppHandle;

/// The Share panel, over the page of another program.
#[wasm_bindgen]
pub struct OpenPanel(AppHandle<ShareDialog>);

#[wasm_bindgen(js_name = openShare)]
pub fn open_share(root: Element, query: &str, on_close: Function, policy: &site::Policy) -> OpenPanel {
    site::borrow_policy(policy);
    let on_close = (move |()| _ = on_close.call0(&JsValue::NULL)).into();
    OpenPanel(site::mount(root, ShareDialogProps { options: ALL.catalog.options(query), on_close }))
}

#[wasm_bindgen]
impl OpenPanel {
    pub fn close(self) {
        self.0.destroy();
    }
}
