//! Sky, hills and a path.

use super::shapes::{band, circle, ellipse, group, line, path};
use super::{Node, memo, paint};

pub const HEIGHT: f32 = 280.0;
/// Where the feet are of those on the path.
pub const GROUND: f32 = 204.0;
pub const HORIZON: f32 = 180.0;
/// Each layer repeats after this distance, which is as wide as any picture.
const PERIOD: f32 = 720.0;

const STARS: &str =
    "M40 30h.1M128 62h.1M205 18h.1M290 52h.1M352 22h.1M431 66h.1M478 28h.1M566 16h.1M612 84h.1M694 40h.1";
const CLOUDS: &str = "m60 62q-2-15 15-14 8-17 27-9 12-5 18 9 16 0 14 14zm330-22q0-11 13-11 9-14 24-3 16-2 15 14zm170 62q1-10 13-9 10-12 22-1 12 0 11 10z";
const FAR_HILLS: &str = "m0 150q80-52 170-22t170-8 200 10 180 20v40H0z";
const NEAR_HILLS: &str = "m0 166q70-26 150-10t190-2 170-4 210 16v24H0z";
const TUFTS: &str = "m30 190l-2-5m5 5l2-6m140 62l-2-6m5 6l3-7m92-50l-2-5m5 5l2-6m120 62h14m90-60l-2-5m5 5l2-6m60 54h9m84 8l-2-6m5 6l3-7";

/// The view from a camera that has `travelled` this far to the right.
pub fn draw(width: f32, travelled: f32) -> Node {
    let sky = memo(width, |&width| {
        group()
            .child(band(width, 0.0, HEIGHT, paint::SKY))
            .child(ellipse(width / 2.0, HORIZON, 0.85 * width, 96.0, paint::HAZE))
            .child(line(STARS, paint::STAR, 2.2))
            .child(circle(width - 52.0, 44.0, 29.0, paint::SUN).tint(0.25))
            .child(circle(width - 52.0, 44.0, 20.0, paint::SUN))
    });
    let ground = memo(width, |&width| {
        group().child(band(width, HORIZON, HEIGHT - HORIZON, paint::GROUND)).child(band(
            width,
            GROUND - 9.0,
            32.0,
            paint::PATH,
        ))
    });
    group()
        .child(sky)
        .child(scrolling(|| path(CLOUDS, paint::CLOUD), travelled * 0.06))
        .child(scrolling(|| path(FAR_HILLS, paint::FAR), travelled * 0.15))
        .child(scrolling(|| path(NEAR_HILLS, paint::NEAR), travelled * 0.4))
        .child(ground)
        .child(scrolling(|| line(TUFTS, paint::LEAF, 1.8).num("stroke-opacity", 0.6), travelled))
}

/// An endless layer, moved left by `distance`.
fn scrolling(layer: fn() -> Node, distance: f32) -> Node {
    let offset = distance - (distance / PERIOD).floor() * PERIOD;
    // The copies overlap a little, or a seam would show.
    memo(layer, |layer| {
        [-1.0, 0.0, 1.0, 2.0].iter().fold(group(), |all, copy| all.child(layer().at(copy * (PERIOD - 0.5), 0.0)))
    })
    .at(-offset, 0.0)
}
