//! Sentences and still pictures, as the site's pages show them.

use crate::figure::scene::{Node, Picture};
use crate::figure::widgets::div;

/// An element that holds a sentence, with whatever stands between stars in bold.
pub fn stressed(element: Node, text: &str) -> Node {
    if !text.contains('*') {
        return element.text(text);
    }
    let pieces = text.split('*').zip(["span", "strong"].into_iter().cycle()).filter(|piece| !piece.0.is_empty());
    pieces.fold(element, |element, (piece, tag)| element.child(Node::new(tag).text(piece)))
}

/// Keyed by its text, so that a new one takes the place of an old one whole.
pub fn paragraph(class: &'static str, text: &str) -> Node {
    stressed(Node::styled("p", class), text).key(text)
}

pub fn picture(picture: &Picture, description: &str) -> Node {
    div("lesson-picture").attr("role", "img").attr("aria-label", description).child(drawing(picture))
}

/// A picture whose meaning is given in words beside it.
pub fn drawing(picture: &Picture) -> Node {
    picture.svg().state("aria-hidden", true)
}
