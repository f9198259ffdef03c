//! The pieces that every mode builds its figure from.

use super::options::Layer;
use super::scene::{Layout, Node, Picture, memo, paint, shapes};
use super::{Action, Quantity, Role, Showing, icons};
use crate::words::{say, writing};

pub fn div(class: &'static str) -> Node {
    Node::styled("div", class)
}

pub fn span(class: &'static str, text: &str) -> Node {
    Node::styled("span", class).text(text)
}

/// A line icon, drawn on a 24-unit square.
pub fn icon(data: &'static str) -> Node {
    memo(data, |data| {
        Node::styled("svg", "icon")
            .attr("viewBox", "0 0 24 24")
            .state("aria-hidden", true)
            .child(shapes::path(data, paint::NONE))
    })
}

/// An empty button. The classes `primary`, `choice` and `quiet` set its look.
pub fn bare_button(class: &'static str, action: Action) -> Node {
    Node::styled("button", class).fixed("type", "button").on(action)
}

pub fn button(class: &'static str, text: &str, action: Action) -> Node {
    bare_button(class, action).child(span("word", text))
}

pub fn icon_button(class: &'static str, name: &str, data: &'static str, action: Action) -> Node {
    bare_button(class, action).attr("aria-label", name).attr("title", name).child(icon(data))
}

/// A menu of `(value, text)` entries. Its action receives the chosen value.
pub fn menu(name: &str, entries: &[(String, String)], chosen: &str, action: Action) -> Node {
    let mut select = Node::styled("select", "menu").attr("aria-label", name).on(action);
    for (place, (value, text)) in entries.iter().enumerate() {
        // Once a reader has used a menu, only a fresh `option` can move its selection.
        let option = Node::new("option").attr("value", value).text(text);
        select.push(if value == chosen { option.flag("selected", true).key(&place.to_string()) } else { option });
    }
    select
}

/// A picture for the figure's layout. Before the width is known, as when
/// prerendering, all layouts are drawn and the stylesheet picks one.
pub fn pictured(class: &'static str, layout: Option<Layout>, draw: &dyn Fn(Layout) -> Picture) -> Node {
    let svg = |layout| {
        let picture = draw(layout);
        // A size of its own, larger than any screen, lets the stylesheet shrink it in proportion.
        let svg = picture.svg().num("width", 20.0 * picture.width).num("height", 20.0 * picture.height);
        svg.state("aria-hidden", true).flag("hidden", picture.height == 0.0)
    };
    let frame = div(class);
    match layout {
        Some(layout) => frame.child(svg(layout)),
        None => Layout::ALL
            .into_iter()
            .zip(["narrow", "medium", "wide"])
            .fold(frame, |frame, (layout, class)| frame.child(svg(layout).attr("class", class))),
    }
}

/// The main picture, with its text alternative.
pub fn stage(description: &str, layout: Option<Layout>, draw: &dyn Fn(Layout) -> Picture) -> Node {
    pictured("picture stage", layout, draw).attr("part", "stage").attr("role", "img").attr("aria-label", description)
}

/// The picture under the stage, unless the author hides it.
pub fn overview(showing: &Showing, draw: &dyn Fn(Layout) -> Picture) -> Node {
    if showing.settings.layers.has(Layer::Overview) {
        pictured("picture overview", showing.layout, draw)
    } else {
        div("")
    }
}

/// The row of reasoning. `write` makes each piece of text, as [`span`] does.
pub fn quantities(quantities: &[Quantity], write: fn(&'static str, &str) -> Node) -> Node {
    let mut row = div("quantities");
    for quantity @ Quantity { label, value, role, .. } in quantities {
        let joint = &quantity.sign();
        let class = if *role == Role::Derived { "quantity derived" } else { "quantity" };
        let chip = div("chip").child(write("label", label)).child(write("value", value));
        row.push(div(class).child(write("joint", joint)).child(chip));
    }
    row
}

pub fn caption(text: &str) -> Node {
    unfolding_caption(&[text], 1)
}

/// A caption of which only the first `told` parts can be seen yet. The rest keep their room.
pub fn unfolding_caption(parts: &[&str], told: usize) -> Node {
    let (mut caption, mut before) = (Node::styled("p", "caption").attr("part", "caption"), "");
    for (index, part) in parts.iter().enumerate().filter(|part| !part.1.is_empty()) {
        caption.push(span(
            if index < told { "words" } else { "words untold" },
            &[writing::gap(before, part), part].concat(),
        ));
        before = part;
    }
    caption
}

/// A mode's three parts. The stylesheet stacks them, or in a wide box puts the words beside the pictures.
/// With the class `long`, the controls stay in sight while the rest scrolls by.
pub fn activity(class: &'static str, pictures: &[Node], words: &[Node], controls: Node) -> Node {
    let part = |class, children: &[Node]| children.iter().cloned().fold(div(class), Node::child);
    div(class).child(part("pictures", pictures)).child(part("beside", words)).child(controls)
}

/// The button that opens the rare controls.
pub fn more_button(action: Action, is_open: bool) -> Node {
    icon_button("quiet more", &say!(figure.more), icons::DOTS, action).state("aria-expanded", is_open)
}

/// A bar for long work.
pub fn progress(name: &str, percent: u8) -> Node {
    Node::styled("progress", "progress").attr("aria-label", name).attr("max", "100").num("value", percent.into())
}
