//! The two classic hats, and one that is not known. The middle of each brim is at the origin.

use super::Node;
use super::lettering::strong;
use super::paint::{self, BLUE, RED, WHITE};
use super::shapes::{Sprite, group, path};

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
