//! Sky, hills, the prison wall behind the line and the forest in front of it.

use super::{GROUND, Instant, STAGE_HEIGHT};
use crate::figure::scene::motion::scatter;
use crate::figure::scene::shapes::{Sprite, circle, ellipse, group, line, outlined, path, rect, sprite};
use crate::figure::scene::{Node, memo, paint};

const HORIZON: f32 = 180.0;
/// Each layer repeats after this distance, which is as wide as any picture.
const PERIOD: f32 = 720.0;

const STARS: &str =
    "M40 30h.1M128 62h.1M205 18h.1M290 52h.1M352 22h.1M431 66h.1M478 28h.1M566 16h.1M612 84h.1M694 40h.1";
const CLOUDS: &str = "m60 62q-2-15 15-14 8-17 27-9 12-5 18 9 16 0 14 14zm330-22q0-11 13-11 9-14 24-3 16-2 15 14zm170 62q1-10 13-9 10-12 22-1 12 0 11 10z";
const FAR_HILLS: &str = "m0 150q80-52 170-22t170-8 200 10 180 20v40H0z";
const NEAR_HILLS: &str = "m0 166q70-26 150-10t190-2 170-4 210 16v24H0z";
const TUFTS: &str = "m30 190l-2-5m5 5l2-6m140 62l-2-6m5 6l3-7m92-50l-2-5m5 5l2-6m120 62h14m90-60l-2-5m5 5l2-6m60 54h9m84 8l-2-6m5 6l3-7";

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
    let (width, travelled) = (instant.width, instant.drift.unwrap_or(instant.camera.travelled));
    let sky = memo(width, |&width| {
        group()
            .child(rect(0.0, 0.0, width, STAGE_HEIGHT, 0.0, paint::SKY))
            .child(ellipse(width / 2.0, HORIZON, 0.85 * width, 96.0, paint::HAZE))
            .child(line(STARS, paint::STAR, 2.2))
            .child(circle(width - 52.0, 44.0, 29.0, paint::SUN).tint(0.25))
            .child(circle(width - 52.0, 44.0, 20.0, paint::SUN))
    });
    let ground = memo(width, |&width| {
        group().child(rect(0.0, HORIZON, width, STAGE_HEIGHT - HORIZON, 0.0, paint::GROUND)).child(rect(
            0.0,
            GROUND - 9.0,
            width,
            32.0,
            0.0,
            paint::PATH,
        ))
    });
    let wall = instant.camera.x(1) - 44.0;
    group()
        .child(sky)
        .child(scrolling(|| path(CLOUDS, paint::CLOUD), travelled * 0.06))
        .child(scrolling(|| path(FAR_HILLS, paint::FAR), travelled * 0.15))
        .child(scrolling(|| path(NEAR_HILLS, paint::NEAR), travelled * 0.4))
        .child(ground)
        .child(scrolling(|| line(TUFTS, paint::LEAF, 1.8).num("stroke-opacity", 0.6), travelled))
        .child(if wall > -4.0 { outlined().child(sprite(PRISON)).at(wall, HORIZON + 8.0) } else { group() })
        .child(light)
        .child(forest(instant.camera.x(instant.prisoners) + 58.0, width))
}

/// An endless layer, moved left by `distance`.
fn scrolling(layer: fn() -> Node, distance: f32) -> Node {
    let offset = distance - (distance / PERIOD).floor() * PERIOD;
    // The copies overlap a little, or a seam would show.
    memo(layer, |layer| group().child(layer()).child(layer().at(PERIOD - 0.5, 0.0))).at(-offset, 0.0)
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
