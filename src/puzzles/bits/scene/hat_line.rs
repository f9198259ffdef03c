//! Parity as the prisoners' puzzle: each 1 is a blue hat, and the bit that is not known works out its own.

use super::rows::Rows;
use super::{Instant, bit};
use crate::figure::Reveal;
use crate::figure::options::Layer;
use crate::figure::scene::motion::{arc, during, limit, pop};
use crate::figure::scene::pairs::Pairs;
use crate::figure::scene::people::{self, HAT_HEIGHT, Mood};
use crate::figure::scene::shapes::{circle, group, rect};
use crate::figure::scene::{Node, paint};
use crate::puzzles::bits::story::Stage;
use crate::solver::bits::Parity;
use crate::words::say;

const BUBBLE_Y: f32 = 36.0;

pub fn draw(instant: &Instant) -> Node {
    let (story, length) = (instant.story, instant.story.length());
    let word = if instant.stage == Stage::Set(0) { story.partly_set(0) } else { story.run.received.clone() };
    // If every bit is known, the check bit does the counting.
    let thinker = word.iter().position(Option::is_none).map_or(length, |index| index + 1);
    let rows =
        Rows::new(length, story.order, instant.width - 16.0, 23.0_f32.max(if length <= 18 { 36.0 } else { 0.0 }));
    let size = (rows.pitch / 50.0).min(if rows.count == 1 { 1.1 } else { 0.6 });
    let radius = rows.radius().min(if rows.count == 1 { 17.0 } else { 11.0 });
    let feet = |position| {
        let (x, row) = rows.place(position);
        (instant.width / 2.0 + x, if rows.count == 1 { 230.0 } else { 156.0 + 108.0 * row })
    };

    let (inferred, ones) = (instant.inferred(), word.iter().filter(|&&bit| bit == Some(true)).count());
    // With the thinker's own bit as 0, if that is not known.
    let fails = (ones % 2 == 1) != (story.setup.parity() == Parity::Odd);
    let mut line = group().child(instant.outdoors(if rows.count == 1 { 20.0 } else { -54.0 }));
    for (position, &known) in (1..).zip(&word) {
        let found = known.or(Some(fails != instant.mistake.is_some()));
        let mood = match () {
            () if position != thinker => Mood::Waiting,
            () if instant.mistake.is_some() => Mood::Thinking,
            () if instant.concluded() > 0.0 && (known.is_none() || !fails) => Mood::Glad,
            () => Mood::Thinking,
        };
        let turn = instant.concluded();
        let order = 0.3 * position as f32 / length as f32;
        let lit = if known == Some(true) && instant.reveal != Reveal::Outcome {
            during(instant.t, order, order + 0.1)
        } else {
            0.0
        };
        let glow = circle(0.0, 0.0, 24.0, paint::GLOW).tint(0.4).stroke(paint::GLOW, 2.0);
        // All look towards the middle of the line, so that the last has hats to see.
        let facing =
            if position == thinker && 2 * story.order.slot(position, length) > length + 1 { -size } else { size };
        let hop = if mood == Mood::Glad { -9.0 * arc(turn) } else { 0.0 };
        let figure = group()
            .child(glow.placed(0.0, -HAT_HEIGHT - 14.0, pop(lit)))
            .child(people::prisoner(position, mood, 0.0).transformed("scale(# 1)", &[facing / size]))
            .child(bit::hat(if turn > 0.0 { found } else { known }).at(0.0, -HAT_HEIGHT));
        let mut badge = group().child(bit::turning(known, found, turn, instant.is_check(position), radius));
        if instant.is_struck(position) {
            badge.push(bit::spark(radius));
        }
        let (top, height) = (-121.0 * size, 121.0 * size + 2.0 * radius + 17.0);
        let spotlight = rect(-rows.pitch / 2.0, top, rows.pitch, height, 10.0, paint::CARD).tint(0.75);
        let place = group()
            .child(if position == thinker && known.is_none() { spotlight.stroke(paint::INK, 1.5) } else { group() })
            .child(figure.placed(0.0, hop, size))
            .child(badge.child(bit::number(position, radius)).at(0.0, radius - 2.0))
            .child(instant.target(position, rows.pitch, 116.0 * size + 2.0 * radius).at(0.0, radius - 58.0 * size));
        line.push(place.at(feet(position).0, feet(position).1));
    }
    if instant.reveal == Reveal::Outcome || !instant.layers.has(Layer::Bubbles) {
        return line;
    }

    let is_unknown = word[thinker - 1].is_none();
    let pairs = Pairs {
        hat: bit::hat(Some(true)),
        known: ones,
        most_drawn: if instant.width < 400.0 { 4 } else { 8 },
        own: is_unknown.then(|| (bit::hat(Some(fails)), say!(bits.me))),
        inferred,
    };
    let inference = if is_unknown { say!(bits.thought_own, fails) } else { say!(bits.thought_count, fails) };
    let thought = pairs.bubble([&say!(bits.thought_rule), &inference]).within(instant.width - 12.0);
    let ((x, y), margin) = (feet(thinker), thought.width / 2.0 + 6.0);
    let centre = (limit(x, margin, instant.width - margin), BUBBLE_Y);
    line.child(thought.thought(centre, (x, y - 126.0 * size), during(instant.t, 0.3, 0.42)))
}
