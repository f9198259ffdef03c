//! From a scene's plain tree to Yew's nodes.

use std::cell::RefCell;

use yew::prelude::*;
use yew::virtual_dom::{AttributeOrProperty, Attributes, Key, VList, VTag, VText};

use super::listeners;
use crate::figure::Action;
use crate::figure::scene::{Element, Node, Text};

/// Receives an action, with the value of the control that sent it.
pub type Dispatch = Callback<(Action, String)>;

thread_local! {
    /// Each list of attribute names in use, in order. Yew compares values without hashing when the lists are the same slice.
    static NAME_LISTS: RefCell<Vec<&'static [&'static str]>> = const { RefCell::new(Vec::new()) };
    static PLACE_KEYS: RefCell<Vec<Key>> = const { RefCell::new(Vec::new()) };
}

/// The Yew nodes for a tree.
pub fn to_html(node: &Node, dispatch: &Dispatch) -> Html {
    tag(node, dispatch).into()
}

fn tag(node: &Node, dispatch: &Dispatch) -> VTag {
    let kept = node.rendering().map(|rendering| rendering.get_or_init(|| Box::new(build(node.element(), dispatch))));
    kept.and_then(|kept| kept.downcast_ref()).cloned().unwrap_or_else(|| build(node.element(), dispatch))
}

fn build(element: &Element, dispatch: &Dispatch) -> VTag {
    let mut tag = VTag::new(element.tag);
    let is_field = matches!(element.tag, "input" | "textarea");
    let mut values = Vec::with_capacity(element.attributes.len() + 1);
    for (name, value) in &element.attributes {
        let value = match value {
            Text::Fixed(text) => AttrValue::Static(text),
            Text::Made(text) => AttrValue::Rc(text.clone()),
        };
        values.push(if is_field && *name == "value" {
            tag.set_value(value);
            None
        } else {
            Some(AttributeOrProperty::Attribute(value))
        });
    }
    values.push(live_text(element).map(|text| AttributeOrProperty::Property(text.into())));
    tag.attributes = Attributes::Dynamic { keys: names(element), values: values.into() };
    listeners::attach(&mut tag, element, dispatch);
    if let Some(content) = tag.children_mut() {
        if let (Some(text), None) = (&element.text, live_text(element)) {
            *content = VText::new(AttrValue::Rc(text.clone())).into();
        } else if !element.children.is_empty() {
            let mut children = Vec::with_capacity(element.children.len());
            for (place, node) in element.children.iter().enumerate() {
                if !node.element().is_blank() {
                    let mut child = self::tag(node, dispatch);
                    child.key = Some(key(place, node));
                    children.push(child.into());
                }
            }
            *content = VList::with_children(children, None).into();
        }
    }
    tag
}

/// In a browser, prose is set as a property: translation replaces its text nodes, so Yew must not hold on to any.
/// Translation leaves pictures alone, and there a text node is quicker.
fn live_text(element: &Element) -> Option<&str> {
    element.text.as_deref().filter(|_| cfg!(target_arch = "wasm32") && element.tag != "text")
}

fn names(element: &Element) -> &'static [&'static str] {
    let names: Vec<_> = element.attributes.iter().map(|attribute| attribute.0).chain(["textContent"]).collect();
    NAME_LISTS.with_borrow_mut(|lists| {
        let index = lists.binary_search(&&names[..]).unwrap_or_else(|index| {
            // The drawing code has only so many lists, so this leak is bounded.
            lists.insert(index, names.leak());
            index
        });
        lists[index]
    })
}

/// A child with no key of its own is keyed by its place, because Yew pairs unkeyed children from the end.
/// That key also tells one with text from one without, whose children the text would wipe.
fn key(place: usize, node: &Node) -> Key {
    if let Some(own) = &node.element().key {
        return Key::from(&*[":", own].concat());
    }
    let place = 2 * place + usize::from(node.element().text.is_some());
    PLACE_KEYS.with_borrow_mut(|keys| {
        while keys.len() <= place {
            keys.push(Key::from(&*keys.len().to_string()));
        }
        keys[place].clone()
    })
}
