//! The prison wall behind the line and the forest in front of it.

use super::{GROUND, Instant, STAGE_HEIGHT, gnomes};
use crate::figure::options::Layer;
use crate::figure::scene::motion::scatter;
use crate::figure::scene::outdoors::{self, HORIZON};
use crate::figure::scene::shapes::{Sprite, band, group, outlined, sprite};
use crate::figure::scene::{Node, memo, paint};
use crate::puzzles::hats::options::Telling;

const PINE: Sprite = &[
    ("M-4 0v-22h8V0z", paint::WOOD),
    ("M-29-18l15-28h-9l14-26h-7L0-104l16 32H9l14 26h-9l15 28q-29 7-58 0z", paint::PINE),
];
const OAK: Sprite = &[
    ("M-5 0l1-40h8l1 40z", paint::WOOD),
    ("M-16-32c-21 0-22-24-11-29-4-19 13-26 19-23 12-13 32-3 31 13 17 7 13 32-3 33-6 12-26 13-36 6z", paint::LEAF),
];
/// Its right-hand foot is at the origin.
const PRISON: Sprite = &[
    ("M-400 0v-62h364V0z", paint::STONE),
    ("M-44 0v-92h-4v-20h10v8h9v-8h10v8h9v-8H2v20h-4V0z", paint::STONE),
    ("M-30-62v-12q7-11 14 0v12z", paint::GLOW),
    ("M-23-62v-17M-37-44h10m4 14h12m-24 14h9M-70-46h12m-34 22h12m-44-16h12", paint::NONE),
];

/// `light` falls on the hills but behind the trees.
pub fn draw(instant: &Instant, light: Node) -> Node {
    if !instant.has(Layer::Scenery) {
        return group();
    }
    let home = if instant.story.telling == Telling::Gnomes { gnomes::HOME } else { PRISON };
    let (width, travelled) = (instant.width, instant.drift.unwrap_or(instant.camera.travelled));
    let wall = instant.camera.x(1) - 44.0;
    let deeper = (instant.bottom() > STAGE_HEIGHT)
        .then(|| band(width, STAGE_HEIGHT - 1.0, instant.bottom() - STAGE_HEIGHT + 1.0, paint::GROUND));
    deeper
        .into_iter()
        .fold(outdoors::draw(width, travelled), Node::child)
        .child(if wall > -12.0 { outlined().child(sprite(home)).at(wall, HORIZON + 8.0) } else { group() })
        .child(light)
        .child(forest(instant.camera.x(instant.prisoners) + 58.0, width))
}

fn forest(edge: f32, width: f32) -> Node {
    if edge > width + 40.0 {
        return group();
    }
    let count = ((width + 40.0 - edge) / 44.0) as usize + 1;
    memo(count, |&count| trees(count)).at(edge, 0.0)
}

fn trees(count: usize) -> Node {
    let mut trees = outlined();
    for (row, y) in [HORIZON + 3.0, GROUND + 8.0].into_iter().enumerate() {
        for index in 0..count {
            let x = 44.0 * index as f32 + 24.0 * row as f32;
            let kind = if (index + row).is_multiple_of(2) { PINE } else { OAK };
            let chance = scatter(2 * index + row);
            trees.push(sprite(kind).placed(x, y + 8.0 * chance * row as f32, 0.95 + 0.3 * chance));
        }
    }
    trees
}
