//! The pieces that games build their controls from.

use crate::figure::scene::Node;
use crate::figure::widgets::{button, div, icon, span};
use crate::figure::{Action, icons};
use crate::words::say;

/// A button that makes a move.
pub fn move_button(class: &'static str, text: &str, play: impl PartialEq + 'static) -> Node {
    button(class, text, Action::play(play))
}

/// A button among a game's tools.
pub fn tool(text: &str, play: impl PartialEq + 'static, is_idle: bool) -> Node {
    move_button("quiet", text, play).state("aria-disabled", is_idle)
}

/// A box to type in, called `name`, which makes a move at each key.
pub fn input(name: &str, text: &str, play: impl PartialEq + 'static) -> Node {
    Node::new("input").attr("aria-label", name).fixed("autocomplete", "off").attr("value", text).on(Action::play(play))
}

/// An [`input`] in which Enter makes the game's move for that key.
pub fn field(name: &str, text: &str, play: impl PartialEq + 'static) -> Node {
    input(name, text, play).fixed("enterkeyhint", "go")
}

/// A little tray round an [`input`], with a label on its rim.
pub fn tray(label: &str, input: Node) -> Node {
    Node::styled("label", "tray").child(span("label", label)).child(input)
}

/// A banner that says what is asked for.
pub fn aim(text: &str) -> Node {
    div("game-banner").child(span("title", text))
}

/// A banner for a game with one goal, whose star `is_won` or yet to be.
pub fn starred_aim(text: &str, is_won: bool) -> Node {
    div("game-banner").child(star(is_won)).child(span("title", text))
}

pub fn star(is_won: bool) -> Node {
    let star = Node::styled("span", if is_won { "star won" } else { "star" }).child(icon(icons::STAR));
    star.child(span("unseen", &if is_won { say!(figure.reached) } else { String::new() }))
}
