//! The bags and bottles of the other tellings. Each stands on the origin.

use crate::figure::scene::shapes::{Sprite, group, line, numbers, outlined, path, sprite};
use crate::figure::scene::{Node, memo, paint};

/// The room that one takes, before it is scaled.
pub const SIZE: (f32, f32) = (32.0, 54.0);
/// The most pills that are drawn in a bottle.
pub const MOST_PILLS: u32 = 10;

const BAG: Sprite = &[
    ("M-7-36q-9 13-8 27 0 9 15 9t15-9q1-14-8-27l5-8q-12 4-24 0z", paint::PATH),
    ("M-8-38h16v4H-8zM4-34l3 8m-3-8l-2 7", paint::WOOD),
];
const BOTTLE: Sprite =
    &[("M-8-46v4q-6 1-6 7v31q0 4 4 4h20q4 0 4-4v-31q0-6-6-7v-4z", paint::CARD), ("M-10-53h20v7h-20z", paint::AQUA)];

/// A bag, with a coin on its side. More peep out, unless it is empty.
pub fn bag(is_empty: bool, fake: bool) -> Node {
    memo((is_empty, fake), |&(is_empty, fake)| {
        let coins = |data| match fake {
            true => path(data, paint::SLATE),
            false => path(data, paint::YELLOW).fixed("stroke", paint::BRASS),
        };
        let peeping =
            if is_empty { group() } else { coins("M-5-51a5 5 0 1 0 .1 0zm10 0a5 5 0 1 0 .1 0zm-5-2a5 5 0 1 0 .1 0z") };
        outlined()
            .num("stroke-width", 1.4)
            .child(peeping)
            .child(sprite(BAG))
            .child(coins("M0-22a7 7 0 1 0 .1 0zm0 3a4 4 0 1 0 .1 0z"))
    })
}

pub fn bottle(pills: u32, fake: bool) -> Node {
    memo((pills, fake), |&(pills, fake)| {
        let mut data = String::new();
        for pill in 0..pills {
            let (x, y) = (12.0 * (pill % 2) as f32 - 8.0, -5.5 - 6.8 * (pill / 2) as f32);
            data += &numbers("M# #l4 #", &[x, y, if pill % 3 == 0 { -1.0 } else { 0.6 }]);
        }
        let pills = group().child(line(&data, paint::LINE, 6.4)).child(line(&data, pill_paint(fake), 4.4));
        outlined().num("stroke-width", 1.4).child(sprite(BOTTLE).fixed("stroke", paint::INK)).child(pills)
    })
}

pub fn pill_paint(fake: bool) -> paint::Paint {
    if fake { paint::SLATE } else { paint::PINK }
}
