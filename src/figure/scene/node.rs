//! A plain tree of elements. Two renderers read it: one to Yew, one to text.

use std::any::Any;
use std::cell::OnceCell;
use std::rc::Rc;

use super::Text;
use crate::figure::Action;

/// One element of a [`Node`] tree. It holds either text or children.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Element {
    pub tag: &'static str,
    pub attributes: Vec<(&'static str, Text)>,
    pub text: Option<Rc<str>>,
    pub children: Vec<Node>,
    /// What pressing it, or entering a value in it, does.
    pub action: Option<Action>,
    /// Whether the second click of a double click is ignored.
    pub deliberate: bool,
    /// Whether a pointer that presses, drags and lets go within it sends [`Action::Point`].
    pub is_draggable: bool,
    /// Tells it from its siblings, in place of its position among them. If it changes, the element is replaced.
    pub key: Option<Rc<str>>,
    rendering: Rendering,
}

impl Element {
    /// Scenes hold a place with an empty group or label, which a renderer leaves out.
    pub fn is_blank(&self) -> bool {
        match self.tag {
            "g" => self.children.is_empty(),
            "text" => self.text.as_deref() == Some(""),
            _ => false,
        }
    }
}

/// What a renderer has made of an element. It is no part of the element's value.
#[derive(Debug, Default)]
struct Rendering(OnceCell<Box<dyn Any>>);

impl Clone for Rendering {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PartialEq for Rendering {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// A tree that is cheap to clone and compare, with a builder.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Node(Rc<Element>);

impl Node {
    pub fn new(tag: &'static str) -> Self {
        Self(Rc::new(Element { tag, ..Element::default() }))
    }

    /// An element with a class.
    pub fn styled(tag: &'static str, class: &'static str) -> Self {
        Self::new(tag).fixed("class", class)
    }

    pub fn element(&self) -> &Element {
        &self.0
    }

    /// A place for a renderer to keep its work, if something else holds this node and so may show it again.
    pub fn rendering(&self) -> Option<&OnceCell<Box<dyn Any>>> {
        (Rc::strong_count(&self.0) > 1).then_some(&self.0.rendering.0)
    }

    fn edit(&mut self) -> &mut Element {
        let element = Rc::make_mut(&mut self.0);
        element.rendering.0.take();
        element
    }

    /// Sets an attribute, in place of any earlier value.
    pub fn attr(self, name: &'static str, value: &str) -> Self {
        self.with(name, Text::Made(value.into()))
    }

    /// Like [`Node::attr`], without copying the value.
    pub fn fixed(self, name: &'static str, value: &'static str) -> Self {
        self.with(name, Text::Fixed(value))
    }

    fn with(mut self, name: &'static str, value: Text) -> Self {
        let attributes = &mut self.edit().attributes;
        for attribute in attributes.iter_mut() {
            if attribute.0 == name {
                attribute.1 = value;
                return self;
            }
        }
        attributes.push((name, value));
        self
    }

    pub fn value_of(&self, name: &str) -> Option<&str> {
        self.0.attributes.iter().find(|attribute| attribute.0 == name).map(|attribute| &*attribute.1)
    }

    pub fn without(mut self, name: &str) -> Self {
        self.edit().attributes.retain(|attribute| attribute.0 != name);
        self
    }

    /// A copy with no children.
    pub fn emptied(&self) -> Self {
        let mut copy = self.clone();
        copy.edit().children.clear();
        copy
    }

    /// Sets an ARIA state to "true" or "false".
    pub fn state(self, name: &'static str, on: bool) -> Self {
        self.fixed(name, if on { "true" } else { "false" })
    }

    /// Sets an attribute such as `hidden`, whose presence is its meaning.
    pub fn flag(self, name: &'static str, on: bool) -> Self {
        if on { self.fixed(name, "") } else { self }
    }

    pub fn text(mut self, text: &str) -> Self {
        self.edit().text = Some(text.into());
        self
    }

    pub fn key(mut self, key: &str) -> Self {
        self.edit().key = Some(key.into());
        self
    }

    pub fn child(mut self, child: Node) -> Self {
        self.push(child);
        self
    }

    /// With `child` in place of the one at `index`.
    pub fn with_child(mut self, index: usize, child: Node) -> Self {
        self.edit().children[index] = child;
        self
    }

    pub fn push(&mut self, child: Node) {
        self.edit().children.push(child);
    }

    pub fn on(mut self, action: Action) -> Self {
        self.edit().action = Some(action);
        self
    }

    /// Marks a button that deletes or sweeps away something, so that a double click presses it at most once.
    pub fn deliberate(mut self) -> Self {
        self.edit().deliberate = true;
        self
    }

    pub fn draggable(mut self) -> Self {
        self.edit().is_draggable = true;
        self
    }
}
