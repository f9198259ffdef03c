//! A puzzle in a dozen shapes: the picture that is small enough to paste inside a snippet.

use super::hats::hat;
use super::lettering::strong;
use super::shapes::{line, numbers, outlined, path};
use super::{Node, paint};
use crate::options::hats::Color;

const PRISONER_GAP: f32 = 56.0;

/// Up to three prisoners, whose hats show the puzzle's colours and nothing of its deal.
pub fn hats(colors: &[Color], prisoners: usize) -> Node {
    let places = || (0..prisoners.min(3)).map(|index| 42.0 + index as f32 * PRISONER_GAP);
    let each = |template: &str| places().map(|x| numbers(template, &[x])).collect::<String>();
    let mut shapes = outlined()
        .child(path("M208 36l24 76h-20v16h-8v-16h-20z", paint::LEAF))
        .child(path(&each("M# 84q14 0 14 18v18h-28v-18q0-18 14-18m-14 18h28m0 9h-28m8 9v16m12 0v-16"), paint::WHITE))
        .child(path(&each("M# 52a17 17 0 1 0 1 0m4 14v2m7 0v-2"), paint::MINT))
        .child(path("M27 56V42a15 15 0 0 1 30 0v14z", paint::CARD));
    for (x, color) in places().skip(1).zip(colors) {
        shapes.push(hat::draw(*color).attr("transform", &numbers("translate(# 56)", &[x])));
    }
    frame(shapes, strong(36.0, 51.0, 20.0, paint::INK, "?"))
}

pub fn coins() -> Node {
    // A coin is a thick stroke with round ends, drawn over a thicker one for its outline.
    const COINS: &str = "M18 124h20m0-9H18m0-9h20m0-9H18m0-9h20M55 124h20m0-9H55m0-9h20\
                         M115 69h20m17 0h20m0-9h-20m37 9h20m0-9h-20m0-9h20";
    let shapes = outlined()
        .child(path("M108 128l8-46h92l8 46zm-4-46v-7h116v7z", paint::SLATE))
        .child(path("M132 92h60v26h-60z", paint::CARD))
        .child(line(COINS, paint::LINE, 11.0))
        .child(line(COINS, paint::YELLOW, 7.0));
    frame(shapes, strong(156.0, 112.0, 20.0, paint::INK, "?"))
}

/// Sky and ground run past the view box, to fill a frame of any height.
fn frame(shapes: Node, question: Node) -> Node {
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
