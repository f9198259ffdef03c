//! Opening the section that a link names.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use yew::Callback;

use crate::site::dom::{self, PageElement};
use crate::teaching::lesson::{Lesson, LessonAction};

/// Opens the section in the address, and any that is linked to until the listeners are dropped.
pub fn follow_links(lesson: &'static Lesson, act: &Callback<LessonAction>) -> [EventListener; 2] {
    let act = act.clone();
    let open = move |fragment: Option<String>, always_go: bool| {
        let fragment = fragment?;
        let index = lesson.sections.iter().position(|section| fragment.get(1..) == Some(section.id))?;
        // While the app starts this finds the prerendered section, whose state the app's will take on.
        let details = dom::find(&fragment)?.parent_element()?;
        let was_open = details.has_attribute("open");
        _ = details.set_attribute("open", "");
        act.emit(LessonAction::Open(index, true));
        // Otherwise the browser has placed the reader, who may have scrolled since.
        if always_go || !was_open {
            dom::when_drawn(Box::new(move || _ = go_to(&fragment)));
        }
        Some(())
    };
    let address = || web_sys::window()?.location().hash().ok();
    let clicked = |event| dom::closest(&event, ".lesson a[href^='#']")?.get_attribute("href");
    open(address(), false);
    let on_click = open.clone();
    [
        dom::listen("hashchange", Box::new(move |_| _ = open(address(), false))),
        dom::listen("click", Box::new(move |event| _ = on_click(clicked(event), true))),
    ]
}

fn go_to(fragment: &str) -> Option<()> {
    let body = dom::find(fragment)?;
    body.scroll_into_view();
    body.previous_element_sibling()?.unchecked_into::<PageElement>().focus_without_scrolling();
    Some(())
}
