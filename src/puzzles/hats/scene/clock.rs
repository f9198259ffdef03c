//! Sums of three or more colours, as a clock face with a hat at each hour.

use super::{GROUND, Instant, STAGE_HEIGHT, hat};
use crate::figure::scene::lettering::strong;
use crate::figure::scene::motion::{smooth, wave};
use crate::figure::scene::shapes::{circle, group, line, numbers};
use crate::figure::scene::{Node, paint};
use crate::solver::hats::Thought;

const RADIUS: f32 = 63.0;
const SCALE: f32 = 0.84;
const FACE: f32 = 39.0;
const INSET: f32 = SCALE * RADIUS + 3.0;

/// Where a picture with a clock ends. Under a short line the clock stands clear of everyone. A long line's strip takes
/// that room, so there it stands in front of some feet, and below every hat.
pub fn bottom(instant: &Instant) -> f32 {
    if instant.camera.shows_all { GROUND + 18.0 + 2.0 * INSET } else { STAGE_HEIGHT }
}

pub fn draw(instant: &Instant) -> Node {
    let story = instant.story;
    let hours = story.colors.len();
    let point = |hour: f32, radius: f32| {
        let turns = hour / hours as f32;
        (radius * wave(turns), -radius * wave(turns + 0.25))
    };
    let mut hats = group();
    let mut numerals = group();
    for (hour, &color) in story.colors.iter().enumerate() {
        let (x, y) = point(hour as f32, 52.0);
        hats.push(hat::draw(color).placed(x, y + 6.5, 0.42));
        let (x, y) = point(hour as f32, 27.5);
        numerals.push(strong(x, y + 4.8, 14.0, paint::INK, &hour.to_string()));
    }
    let mut clock = group().child(circle(0.0, 0.0, RADIUS, paint::CHIP).stroke(paint::INK, 1.7)).child(hats);
    clock.push(circle(0.0, 0.0, FACE, paint::CARD).stroke(paint::INK, 1.7));
    let turn = story.run.turn(instant.speaker);
    let (sum, own_hours) = match turn.thought {
        Thought::SumDeduce { signal, heard, seen } => {
            let (x, y) = point(signal.into(), 27.5);
            clock.push(circle(x, y, 9.0, paint::NONE).stroke(paint::INK, 1.7));
            (heard + seen, turn.meant)
        }
        Thought::SumSignal { seen } => (seen, 0),
        _ => (0, 0),
    };
    // One lap stands for all of them.
    let hand = (sum % hours + if sum >= hours { hours } else { 0 }) as f32 * smooth(instant.beats.count);
    let gap = f32::from(own_hours) * instant.beats.infer;
    if gap > 0.0 {
        let ((from_x, from_y), (to_x, to_y)) = (point(hand, FACE), point(hand + gap, FACE));
        let long_way = f32::from(u8::from(2.0 * gap > hours as f32));
        let arc = numbers("M# #A# # 0 # 1 # #", &[from_x, from_y, FACE, FACE, long_way, to_x, to_y]);
        clock = clock.child(line(&arc, paint::INK, 7.0)).child(line(&arc, paint::GLOW, 4.0));
    }
    let (x, y) = point(hand, 17.0);
    clock
        .child(numerals)
        .child(line(&numbers("M0 0L# #", &[x, y]), paint::INK, 3.0))
        .child(circle(0.0, 0.0, 3.5, paint::INK))
        .placed(centre(instant), bottom(instant) - INSET, SCALE)
}

/// It stands in the corner that is further from the guard.
fn centre(instant: &Instant) -> f32 {
    if instant.camera.x(instant.speaker) < 0.55 * instant.width { instant.width - INSET } else { INSET }
}

/// Whether its face is within `reach` of `x`.
pub fn is_near(instant: &Instant, x: f32, reach: f32) -> bool {
    (centre(instant) - x).abs() < reach + SCALE * FACE + 8.0
}
