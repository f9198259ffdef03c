//! The assayer's office.

use super::paint::{self, NONE};
use super::shapes::{BLEED, Sprite, band, group, line, numbers, outlined, sprite};
use super::{Node, memo};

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

/// Striped wallpaper. If there is room, a window and a shelf of jars fill its top left corner.
pub fn wall(width: f32, height: f32, is_roomy: bool) -> Node {
    memo((width, height, is_roomy), |&(width, height, is_roomy)| {
        let stripes = line(
            &numbers("M# #H#", &[14.0 - BLEED, (height - BLEED) / 2.0, width + BLEED]),
            paint::HAZE,
            height + BLEED,
        )
        .attr("stroke-dasharray", "22 30")
        .attr("stroke-linecap", "butt");
        let mut wall = group().child(band(width, 0.0, height, paint::SKY)).child(stripes.num("stroke-opacity", 0.35));
        if is_roomy {
            let trimmings =
                outlined().child(sprite(WINDOW).placed(66.0, 48.0, 0.9)).child(sprite(JARS).at(190.0, 58.0));
            wall.push(trimmings.num("stroke-width", 1.6).opacity(0.6));
        }
        wall
    })
}

/// A shelf or a counter's top, right across the picture.
pub fn plank(width: f32, y: f32) -> Node {
    band(width, y, 8.0, paint::WOOD).stroke(paint::LINE, 2.0)
}
