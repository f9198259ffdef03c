//! Keeps the transcript's current entry in sight.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// The entry that was last brought into view. In between, the reader may scroll away from it.
#[derive(Default)]
pub struct Follower(Option<Element>);

impl Follower {
    /// Scrolls the transcript alone: `scrollIntoView` would move the host page too.
    pub fn follow(&mut self, root: &Element) -> Option<()> {
        let current = root.query_selector(".transcript [aria-current=step]").ok()?;
        if std::mem::replace(&mut self.0, current) == self.0 {
            return None;
        }
        let entry: &HtmlElement = self.0.as_ref()?.unchecked_ref();
        let list = entry.offset_parent()?;
        let lowest = entry.offset_top() + entry.offset_height() - list.client_height();
        list.set_scroll_top(list.scroll_top().max(lowest).min(entry.offset_top()));
        Some(())
    }
}
