//! Which key presses are the figure's to answer.

use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::Handle;
use crate::figure::Action;

const FIELDS: &str = "select, textarea, input:not([type=range])";
const PRESSED_BY_SPACE: &str = "button, summary";

/// The action for a key press, which is then kept from the page: a slide deck must not act on it too.
pub fn claim(handle: &Handle, event: &KeyboardEvent) -> Option<Action> {
    let key = event.key();
    let target: Element = event.target()?.unchecked_into();
    let is = |selector| target.matches(selector).unwrap_or(false);
    let modified = event.alt_key() || event.ctrl_key() || event.meta_key() || event.shift_key();
    // A clicker sends the paging keys, and must work wherever the focus was left.
    if modified || (is(FIELDS) && !key.starts_with("Page")) || (key == " " && is(PRESSED_BY_SPACE)) {
        return None;
    }
    let action = handle.session().activity()?.key(&key)?;
    event.prevent_default();
    event.stop_propagation();
    Some(action)
}
