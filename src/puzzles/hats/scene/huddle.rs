//! The flashback that opens step 1: hats off, heads together, the plan agreed.

use super::people::{HAT_HEIGHT, Mood};
use super::{FOREGROUND, GROUND, Instant, hat, line, talk};
use crate::figure::Reveal;
use crate::figure::options::{Layer, View};
use crate::figure::scene::bubble::Bubble;
use crate::figure::scene::lettering::strong;
use crate::figure::scene::motion::{during, limit, mix, smooth};
use crate::figure::scene::shapes::group;
use crate::figure::scene::{Node, paint};
use crate::words::say;

/// The people, and what goes over them. Both are nested as in the line, whose elements they take over.
pub fn draw(instant: &Instant) -> [Node; 2] {
    let t = instant.frame.moment.t + 1.0;
    let there_and_back =
        |out: (f32, f32), back: (f32, f32)| smooth(during(t, out.0, out.1)) - smooth(during(t, back.0, back.1));
    let bare = there_and_back((0.0, 0.1), (0.9, 1.0));
    let gathered = there_and_back((0.04, 0.24), (0.76, 0.93));

    // A few more come in from beyond the picture.
    let crowd = instant.prisoners.min(instant.camera.visible().end() + 3);
    let (centre, gap) = (instant.width / 2.0 + 8.0, ((instant.width - 90.0) / crowd as f32).min(30.0));
    let mut people = group();
    let (back_row, front_row) = ((1..=crowd).step_by(2), (2..=crowd).step_by(2));
    for position in back_row.chain(front_row) {
        let offset = position as f32 - (crowd + 1) as f32 / 2.0;
        let x = mix(instant.camera.x(position), centre + offset * gap, gathered);
        let y = GROUND + gathered * if position.is_multiple_of(2) { 26.0 } else { -4.0 };
        let mood = if position == 1 && gathered >= 1.0 { Mood::Calling } else { Mood::Waiting };
        let hat = match (position, instant.frame.view) {
            (1, View::Speaker) => hat::unknown(),
            _ => hat::draw(instant.story.color(instant.story.run.hat(position))),
        };
        let person = instant.story.telling.person(position, mood, 4.0 * gathered);
        let hat = hat.at(0.0, -HAT_HEIGHT - 70.0 * bare).opacity(1.0 - bare);
        let figure = group().child(line::prisoner(group(), person, hat));
        let facing = if offset > 0.0 && gathered > 0.5 { -1.0 } else { 1.0 };
        people.push(figure.transformed("translate(# #) scale(# 1) rotate(#)", &[x, y, facing, 5.0 * gathered]));
    }

    let motto = match instant.frame.moment.reveal {
        Reveal::Outcome => Bubble::saying(&say!(hats.whispering), 16.0),
        _ => Bubble::explaining(&instant.story.motto(), 16.0),
    };
    let motto = motto.within(instant.width - 16.0);
    let said = if instant.has(Layer::Bubbles) { during(t, 0.2, 0.27) - during(t, 0.76, 0.8) } else { 0.0 };
    let planner = centre - (crowd - 1) as f32 / 2.0 * gap;
    let x = limit(planner + 70.0, motto.width / 2.0 + 8.0, instant.width - motto.width / 2.0 - 8.0);
    let guard = instant.guard(0.0, 0.0).at(talk::guard_x(instant, 0), FOREGROUND);
    let over = group()
        .child(strong(instant.width / 2.0, FOREGROUND - 8.0, 15.0, paint::INK, &say!(hats.huddle)).opacity(bare))
        .child(group().child(guard).opacity(1.0 - bare))
        .child(motto.spoken((x, 50.0), (planner + 14.0, 106.0), said));
    [people, over]
}
