//! What a snippet shows of a puzzle until its figure runs.

use crate::figure::scene::shapes::path;
use crate::figure::scene::{Node, paint};

pub struct Fallback {
    /// The puzzle in a dozen shapes, small enough to paste, and what they show.
    pub picture: Node,
    pub alt: String,
    /// The puzzle in words, unless its options are refused.
    pub posed: Option<String>,
}

/// Sky and ground run past the view box, to fill a frame of any height.
pub fn framed(shapes: Node, question: Node) -> Node {
    Node::new("svg")
        .attr("viewBox", "0 0 240 150")
        .attr("width", "100%")
        .attr("role", "img")
        .attr("stroke-linecap", "round")
        .attr("stroke-linejoin", "round")
        .child(path("M-300-400h840v900h-840z", paint::SKY))
        .child(path("M-300 118h840v400h-840z", paint::GROUND))
        .child(shapes)
        .child(question.attr("font-family", "sans-serif"))
}
