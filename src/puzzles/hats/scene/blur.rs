//! The line when it goes by too fast to be seen. Drawn truly, it would only flicker.

use super::{FOREGROUND, GROUND, Instant, hat, talk};
use crate::figure::scene::motion::scatter;
use crate::figure::scene::shapes::{group, line, numbers};
use crate::figure::scene::{Node, memo, paint};

/// How far the streaks move in a second, however fast the story goes.
pub const SPEED: f32 = 840.0;
const STRIDE: f32 = 110.0;
/// The dashes of a streak, and their total.
const DASHES: (&str, f32) = ("150 34 46 40 96 54", 420.0);

/// The guard runs past streaks at the heights of the hats, heads, shirts and legs.
pub fn draw(instant: &Instant, drift: f32) -> Node {
    let colors = &instant.story.colors;
    let streaks = memo([0, 1, 2].map(|row| colors[row % colors.len()]), |&[first, second, third]| {
        let rows = [
            (110.0, 5.0, hat::paint(third)),
            (100.0, 8.0, hat::paint(second)),
            (89.0, 9.0, hat::paint(first)),
            (76.0, 12.0, paint::LILAC),
            (62.0, 12.0, paint::MINT),
            (48.0, 10.0, paint::WHITE),
            (38.0, 5.0, paint::STRIPE),
            (28.0, 10.0, paint::WHITE),
            (14.0, 2.5, paint::LINE),
            (4.0, 2.5, paint::LINE),
        ];
        let mut streaks = group().fixed("stroke-dasharray", DASHES.0);
        for (row, (height, thickness, color)) in rows.into_iter().enumerate() {
            streaks.push(line(&numbers("M# #H1200", &[-DASHES.1 * scatter(row), -height]), color, thickness));
        }
        streaks
    });
    group()
        .child(streaks.at((drift / DASHES.1).floor() * DASHES.1 - drift, GROUND))
        .child(instant.guard(drift / STRIDE, 0.0).at(talk::guard_now(instant), FOREGROUND))
}
