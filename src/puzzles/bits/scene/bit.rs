//! A bit, and the marks that it can carry. Each is centred on the origin.

use crate::figure::scene::headwear::{self, BLUE_TOP_HAT, RED_CONE};
use crate::figure::scene::lettering::{label, strong};
use crate::figure::scene::shapes::{group, only_if, path, rect, sprite};
use crate::figure::scene::{Node, memo, paint};
use crate::puzzles::bits::options::digit;

/// A 1 is a solid coin and a 0 is a blank. Check bits are square, and one that is not known is dashed.
pub fn draw(bit: Option<bool>, is_check: bool, radius: f32) -> Node {
    memo((bit, is_check), |&(bit, is_check)| {
        let (solid, corner) = if is_check { (paint::MINT, 7.0) } else { (paint::YELLOW, 20.0) };
        let shape =
            |radius: f32, fill| rect(-radius, -radius, 2.0 * radius, 2.0 * radius, corner - 20.0 + radius, fill);
        let (face, ink) = match bit {
            Some(is_one) => {
                (shape(20.0, if is_one { solid } else { paint::WHITE }).stroke(paint::LINE, 2.2), paint::LINE)
            }
            None => (shape(20.0, paint::CARD).stroke(paint::INK, 2.2).dashed(), paint::INK),
        };
        let rim = only_if(bit == Some(true), || shape(16.0, paint::NONE).stroke(paint::WHITE, 1.5));
        group().child(face).child(rim).child(strong(0.0, 9.5, 26.0, ink, digit(bit)))
    })
    .placed(0.0, 0.0, radius / 20.0)
}

/// A bit that turns over like a coin as `turn` goes from 0 to 1, if it changes.
pub fn turning(from: Option<bool>, to: Option<bool>, turn: f32, is_check: bool, radius: f32) -> Node {
    squeezed(draw(if turn < 0.5 { from } else { to }, is_check, radius), if from == to { 0.0 } else { turn })
}

/// A face as it is seen when it has turned so far. Halfway it is edge on.
pub fn squeezed(face: Node, turn: f32) -> Node {
    face.transformed("scale(# 1)", &[(1.0 - 2.0 * turn).abs().max(0.06)])
}

/// The hat that stands for a bit, with the middle of its brim at the origin.
pub fn hat(bit: Option<bool>) -> Node {
    bit.map_or_else(headwear::unknown, |bit| sprite(if bit { BLUE_TOP_HAT } else { RED_CONE }).stroke(paint::LINE, 1.8))
}

/// A position's number, under a bit of this radius.
pub fn number(position: usize, radius: f32) -> Node {
    memo((position, radius), |&(position, radius)| {
        let size = (0.9 * radius).clamp(11.5, 14.0);
        label(0.0, radius + size + 1.0, size, paint::INK, &position.to_string())
    })
}

/// The mark of the noise, on the upper left of a bit of this radius.
pub fn spark(radius: f32) -> Node {
    let shape = path("M3-12l-10 14h6l-2 11L8-3H2l5-9z", paint::ORANGE).stroke(paint::LINE, 1.5);
    shape.placed(-0.85 * radius, -0.7 * radius, (radius / 18.0).max(0.75))
}
