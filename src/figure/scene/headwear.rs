//! The hats, and one that is not known. Each colour has its own shape, so that colour is never the only cue.

use super::lettering::strong;
use super::paint::{self, BLUE, Paint, RED, WHITE};
use super::shapes::{Sprite, group, path, sprite};
use super::{Node, memo};
use crate::figure::options::Color;

pub const RED_CONE: Sprite = &[("M-16 0L0-29 16 0q-16 5-32 0z", RED), ("M0-35a4 4 0 1 0 .1 0z", WHITE)];
pub const BLUE_TOP_HAT: Sprite = &[
    ("M-12-4l-2-24q14-4 28 0L12-4zm-6 0h36a3 3 0 0 1 0 6h-36a3 3 0 0 1 0-6z", BLUE),
    ("M-12-4l-.5-6h25L12-4z", WHITE),
];

/// The hat that its wearer cannot see.
pub fn unknown() -> Node {
    let outline = path("M-16 0v-16q0-16 16-16t16 16v16z", paint::CARD).stroke(paint::INK, 2.0).dashed();
    group().child(outline).child(strong(0.0, -7.5, 21.0, paint::INK, "?"))
}

/// A hat about 40 wide and 34 high, with the middle of its brim at the origin.
pub fn draw(color: Color) -> Node {
    memo(color, |&color| {
        // Ink turns pale in the dark theme, where a black hat needs it.
        let outline = if color == Color::Black { paint::INK } else { paint::LINE };
        sprite(shape(color)).stroke(outline, 1.8)
    })
}

/// A hat for a button.
pub fn icon(color: Color) -> Node {
    Node::styled("svg", "hat-icon").fixed("viewBox", "-29 -38 58 44").state("aria-hidden", true).child(draw(color))
}

pub fn paint(color: Color) -> Paint {
    shape(color)[0].1
}

/// The first path has the hat's own colour.
fn shape(color: Color) -> Sprite {
    use paint::*;
    match color {
        Color::Red => RED_CONE,
        Color::Blue => BLUE_TOP_HAT,
        // A hunter's cap with a feather.
        Color::Green => &[
            ("M-19 1q2-17 13-23 14 5 28 23z", GREEN),
            ("M-5-7q-16-9-15-26 14 8 15 26z", WHITE),
            ("M-19 1l-1-10L22 1z", GREEN),
        ],
        // A crown.
        Color::Yellow => &[("M-15 1l-4-26 10 11 9-16 9 16 10-11-4 26z", YELLOW)],
        // A wizard's hat, bent over.
        Color::Purple => {
            &[("M-11-3q3-11 1-18l-12 1q9-17 22-10 9 6 12 27z", PURPLE), ("M-23 0q23-12 46 0-23 6-46 0z", PURPLE)]
        }
        // A peaked cap.
        Color::Orange => {
            &[("M-16 1q0-21 16-21t15 21z", ORANGE), ("M5 1q8-11 23 0z", ORANGE), ("M0-25a2.5 2.5 0 1 0 .1 0z", WHITE)]
        }
        // A bow.
        Color::Pink => &[
            ("M0-10q-14-20-20-14-4 12 0 24 6 4 20-10 14 14 20 10 4-12 0-24-6-6-20 14z", PINK),
            ("M0-16a6 6.5 0 1 0 .1 0z", PINK),
        ],
        // A cowboy hat.
        Color::Brown => {
            &[("M-12-3q0-27 8-22l4 2 4-2q8-5 8 22z", BROWN), ("M-24-13q6 9 24 8 18 1 24-8 1 16-24 16t-24-16z", BROWN)]
        }
        // A bowler.
        Color::Black => &[("M-14-3q0-21 14-21t14 21z", BLACK), ("M-20-5q20 4 40 0 0 7-20 7t-20-7z", BLACK)],
        // A cook's hat.
        Color::White => {
            &[("M-12-7v-8c-13-3-7-19 4-14q8-10 16 0c11-5 17 11 4 14v8z", WHITE), ("M-13-7h26v8h-26z", WHITE)]
        }
        // A horned helmet.
        Color::Grey => {
            &[("M-16 1q0-21 16-21t16 21z", GREY), ("M-14-7q-13-5-8-22 3 12 12 14zm28 0q13-5 8-22-3 12-12 14z", WHITE)]
        }
    }
}
