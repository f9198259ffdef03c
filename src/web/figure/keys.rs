//! Which key presses are the figure's to answer.

use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::Handle;

const FIELDS: &str = "select, textarea, input:not([type=range])";
const PRESSED_BY_SPACE: &str = "button, summary";

/// Acts on a key press if it is the figure's, and returns whether it was. It is then kept from the page, since a slide
/// deck must not act on it too. But a guest gives back a clicker's key when it has no further to go.
pub fn answer(handle: &Handle, event: &KeyboardEvent, is_guest: bool) -> bool {
    let key = event.key();
    let Some(target) = event.target().map(JsCast::unchecked_into::<Element>) else { return false };
    let is = |selector| target.matches(selector).unwrap_or(false);
    let modified = event.alt_key() || event.ctrl_key() || event.meta_key() || event.shift_key();
    // A clicker sends the paging keys, and must work wherever the focus was left.
    let is_paging = key.starts_with("Page");
    if modified || (is(FIELDS) && !is_paging) || (key == " " && is(PRESSED_BY_SPACE)) {
        return false;
    }
    let Some(action) = handle.session().key(&key) else { return false };
    let may_leave = is_guest && (is_paging || key.starts_with("Arrow")) && !event.repeat();
    let before = may_leave.then(|| handle.save_as_text());
    handle.update(&mut |session| session.act(&action, ""));
    if before.is_some_and(|before| handle.save_as_text() == before) {
        return false;
    }
    event.prevent_default();
    event.stop_propagation();
    true
}
