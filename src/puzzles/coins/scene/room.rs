//! The assay office.

use super::places::Places;
use crate::figure::common_words;
use crate::figure::scene::lettering::label;
use crate::figure::scene::paint::{self, NONE};
use crate::figure::scene::shapes::{Sprite, group, line, numbers, outlined, rect, sprite};
use crate::figure::scene::{Node, memo};

const WINDOW: Sprite = &[
    ("M-30 34v-38a30 30 0 0 1 60 0v38z", paint::CLOUD),
    ("M12-19a8 8 0 1 0 .1 0z", paint::SUN),
    ("M-30 34v-12q16-14 32-2 14-12 28-6v20z", paint::NEAR),
    ("M0-34v68M-30 2h60", NONE),
    ("M-36 34h72v6h-72z", paint::WOOD),
];
const JARS: Sprite = &[
    ("M-40 0v-17q0-5 5-6v-6h10v6q5 1 5 6v17z", paint::AQUA),
    ("M-12 0l9-18v-14h8v14l9 18z", paint::BLUSH),
    ("M32-14q-16-6-12-20 11 4 12 20 0-20 13-22 2 14-13 22z", paint::LEAF),
    ("M25 0l-3-14h20l-3 14z", paint::ORANGE),
    ("M-50 0h100v5h-100z", paint::WOOD),
];

pub fn wall(places: &Places) -> Node {
    memo(Places { passed: 0.0, ..*places }, paper)
}

fn paper(places: &Places) -> Node {
    let stripes = line(&numbers("M14 #H#", &[places.height / 2.0, places.width]), paint::HAZE, places.height)
        .attr("stroke-dasharray", "22 30")
        .attr("stroke-linecap", "butt");
    let mut wall = group()
        .child(rect(0.0, 0.0, places.width, places.height, 0.0, paint::SKY))
        .child(stripes.num("stroke-opacity", 0.35));
    if places.is_side_by_side() {
        let trimmings = outlined().child(sprite(WINDOW).placed(66.0, 48.0, 0.9)).child(sprite(JARS).at(190.0, 58.0));
        wall.push(trimmings.num("stroke-width", 1.6).opacity(0.6));
    }
    wall
}

/// The counter and any shelf, with signs to the stacks that are out of the picture.
pub fn furniture(places: &Places) -> Node {
    let (width, top) = (places.width, places.counter.y);
    let plank = |y| rect(-4.0, y, width + 8.0, 8.0, 0.0, paint::WOOD).stroke(paint::LINE, 2.0);
    let passed = (places.passed + 0.5) as usize;
    let sign = |count, x, right| label(x, places.height - 5.0, 12.0, paint::INK, &common_words::more(count, right));
    group()
        .child(rect(0.0, top, width, places.height - top, 0.0, paint::GROUND))
        .child(plank(places.shelf))
        .child(plank(top))
        .child(sign(passed, 10.0, false).starting())
        .child(sign(places.stacks - places.slots - passed, width - 10.0, true).ending())
}
