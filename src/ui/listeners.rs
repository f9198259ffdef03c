//! Sends an element's action when it is pressed, typed in or dragged over.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent};
use yew::virtual_dom::{Listener, ListenerKind, VTag};

use super::{Dispatch, browser, pointer};
use crate::player::Action;
use crate::scene::Element;

/// Gives the value to send with an action, unless the event is to be ignored.
type Reader = fn(&Event) -> Option<String>;

/// One type for every kind of event. Yew's own wrappers would each be compiled separately.
struct Sender {
    kind: ListenerKind,
    read: Reader,
    action: Action,
    dispatch: Dispatch,
}

impl Listener for Sender {
    fn kind(&self) -> ListenerKind {
        self.kind.clone()
    }

    fn handle(&self, event: Event) {
        if let Some(value) = (self.read)(&event) {
            self.dispatch.emit((self.action.clone(), value));
        }
    }

    fn passive(&self) -> bool {
        false
    }
}

pub fn attach(tag: &mut VTag, element: &Element, dispatch: &Dispatch) {
    let mut listen = |kind, read: Reader, action: &Action| {
        tag.add_listener(Rc::new(Sender { kind, read, action: action.clone(), dispatch: dispatch.clone() }));
    };
    if let Some(action) = &element.action {
        let value: Reader = |event| Some(browser::value_of(event));
        match element.tag {
            "input" | "textarea" => listen(ListenerKind::oninput, value, action),
            "select" => listen(ListenerKind::onchange, value, action),
            _ if element.deliberate => listen(ListenerKind::onclick, single_click, action),
            _ => listen(ListenerKind::onclick, value, action),
        }
    }
    if let Some(action) = &element.drag {
        use ListenerKind::{onpointerdown, onpointermove, onpointerout, onpointerup};
        for kind in [onpointerdown, onpointermove, onpointerup, onpointerout] {
            listen(kind, |event| pointer::describe(event.unchecked_ref()), action);
        }
    }
}

fn single_click(event: &Event) -> Option<String> {
    (event.unchecked_ref::<MouseEvent>().detail() <= 1).then(String::new)
}
