//! The pieces that every mode builds its figure from.

use super::scene::{Layout, Node, Picture, memo, paint, shapes};
use super::{Action, Quantity, Role};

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
    let frame = div(class);
    match layout {
        Some(layout) => frame.child(draw(layout).svg().state("aria-hidden", true)),
        None => Layout::ALL.into_iter().zip(["narrow", "medium", "wide"]).fold(frame, |frame, (layout, class)| {
            frame.child(draw(layout).svg().attr("class", class).state("aria-hidden", true))
        }),
    }
}

/// The main picture, with its text alternative.
pub fn stage(description: &str, layout: Option<Layout>, draw: &dyn Fn(Layout) -> Picture) -> Node {
    pictured("picture stage", layout, draw).attr("part", "stage").attr("role", "img").attr("aria-label", description)
}

/// The row of reasoning. `write` makes each piece of text, as [`span`] does.
pub fn quantities(quantities: &[Quantity], write: fn(&'static str, &str) -> Node) -> Node {
    let mut row = div("quantities");
    for Quantity { joint, label, value, role } in quantities {
        let class = match role {
            Role::Given => "quantity",
            Role::Derived => "quantity derived",
            Role::Conclusion => "quantity conclusion",
        };
        let chip = div("chip").child(write("label", label)).child(write("value", value));
        row.push(div(class).child(write("joint", joint)).child(chip));
    }
    row
}

pub fn caption(text: &str) -> Node {
    Node::styled("p", "caption").attr("part", "caption").child(span("words", text))
}

/// A bar for long work.
pub fn progress(name: &str, percent: u8) -> Node {
    Node::styled("progress", "progress").attr("aria-label", name).attr("max", "100").num("value", percent.into())
}
