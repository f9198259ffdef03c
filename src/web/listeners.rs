//! Sends an element's action when it is pressed, typed in or dragged over.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, MouseEvent};
use yew::virtual_dom::{Listener, ListenerKind, VTag};

use super::{Dispatch, browser, pointer};
use crate::figure::Action;
use crate::figure::Pointer;
use crate::figure::scene::Element;

type Handler = fn(&Sender, &Event);

thread_local! {
    /// The last button to be clicked, and what it did.
    static LAST_CLICK: RefCell<Option<(web_sys::Element, Action)>> = const { RefCell::new(None) };
    /// Whether a key is moving a closed menu to another entry just now.
    static KEY_IN_MENU: Cell<bool> = const { Cell::new(false) };
}

/// One type for every kind of event. Yew's own wrappers would each be compiled separately.
struct Sender {
    kind: ListenerKind,
    handler: Handler,
    action: Action,
    dispatch: Dispatch,
}

impl Listener for Sender {
    fn kind(&self) -> ListenerKind {
        self.kind.clone()
    }

    fn handle(&self, event: Event) {
        (self.handler)(self, &event);
    }

    fn passive(&self) -> bool {
        false
    }
}

pub fn attach(tag: &mut VTag, element: &Element, dispatch: &Dispatch) {
    use ListenerKind::*;
    let mut listen = |kind, handler: Handler, action: &Action| {
        tag.add_listener(Rc::new(Sender { kind, handler, action: action.clone(), dispatch: dispatch.clone() }));
    };
    if let Some(action) = &element.action {
        match element.tag {
            "input" | "textarea" => {
                listen(oninput, Sender::send_value, action);
                if element.attributes.iter().any(|attribute| attribute.0 == "enterkeyhint") {
                    listen(onkeydown, Sender::submit, &Action::Submit);
                }
            }
            "select" => {
                listen(onchange, Sender::choose, action);
                listen(onkeydown, Sender::press_key_in_menu, action);
                listen(onfocusout, |sender, _| sender.browse(false), action);
            }
            "button" if element.deliberate => listen(onclick, |sender, event| sender.click(event, true), action),
            "button" => listen(onclick, |sender, event| sender.click(event, false), action),
            _ => listen(onclick, Sender::send_value, action),
        }
    }
    if element.is_draggable {
        for kind in [onpointerdown, onpointermove, onpointerup, onpointerout] {
            listen(kind, Sender::point, &Action::Point(Pointer::Up));
        }
        listen(ontouchmove, |_, event| pointer::stop_scrolling_if_holding(event), &Action::Point(Pointer::Up));
    }
}

impl Sender {
    fn send(&self, value: String) {
        self.dispatch.emit((self.action.clone(), value));
    }

    fn send_value(&self, event: &Event) {
        self.send(browser::value_of(event));
    }

    fn submit(&self, event: &Event) {
        let key: &KeyboardEvent = event.unchecked_ref();
        if key.key() == "Enter" && !key.is_composing() {
            // Or it would also send a form that the page has put round the figure.
            event.prevent_default();
            if !key.repeat() {
                self.send(String::new());
            }
        }
    }

    fn point(&self, event: &Event) {
        if let Some(pointer) = pointer::read(event.unchecked_ref()) {
            self.dispatch.emit((Action::Point(pointer), String::new()));
        }
    }

    /// A double click is one action, unless the button can simply be pressed again: the first click may have
    /// given it another job, or put another button under the pointer.
    fn click(&self, event: &Event, deliberate: bool) {
        let target = event.target().map(JsCast::unchecked_into::<web_sys::Element>);
        let Some(button) = target.and_then(|target| target.closest("button").ok()?) else { return };
        let is_unmeant = |last: &Option<(web_sys::Element, Action)>| match last {
            Some((last, action)) if *last == button => *action != self.action,
            Some((last, _)) => last.client_width() == 0,
            None => false,
        };
        if is_repeat(event.unchecked_ref()) && (deliberate || LAST_CLICK.with_borrow(is_unmeant)) {
            return;
        }
        LAST_CLICK.set(Some((button, self.action.clone())));
        self.send(String::new());
    }

    fn press_key_in_menu(&self, event: &Event) {
        if matches!(&*event.unchecked_ref::<KeyboardEvent>().key(), "Enter" | "Escape" | " ") {
            return self.browse(false);
        }
        // A closed menu changes before the browser gets to its next task, and an open one later.
        KEY_IN_MENU.set(true);
        browser::soon(Box::new(|| KEY_IN_MENU.set(false)));
    }

    fn choose(&self, event: &Event) {
        let is_passing = KEY_IN_MENU.get();
        if is_passing {
            self.browse(true);
        }
        self.send_value(event);
        self.browse(is_passing);
    }

    fn browse(&self, goes_on: bool) {
        self.dispatch.emit((Action::Browse(goes_on), String::new()));
    }
}

/// Whether a click is the second or later of a quick run.
pub fn is_repeat(click: &MouseEvent) -> bool {
    click.detail() > 1
}
