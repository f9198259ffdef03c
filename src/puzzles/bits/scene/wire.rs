//! The wire between the sender and the receiver, and the storm over it.

use super::rows::Rows;
use super::{BITS, HEIGHT, Instant, NUMBERS, bit};
use crate::figure::HOLD;
use crate::figure::options::Layer;
use crate::figure::scene::assayer::{self, Mood};
use crate::figure::scene::bubble::Bubble;
use crate::figure::scene::motion::{during, limit, mix, smooth};
use crate::figure::scene::paint::{self, LINE, NONE, WHITE};
use crate::figure::scene::shapes::{BLEED, Sprite, group, line, numbers, outlined, path, rect, sprite};
use crate::figure::scene::{Node, people};
use crate::puzzles::bits::story::{BitsStory, Stage};
use crate::solver::bits::{Outcome, readable};
use crate::words::say;

/// The height of the middle of the wires.
const WIRES: f32 = 145.0;
const CLOUD_Y: f32 = 36.0;
/// A longer message does not fit in a bubble.
const MOST_SAID: usize = 11;

const CLOUD: Sprite = &[
    ("M-34 22c-24 0-24-30-3-30 0-22 28-28 38-14 14-12 38-2 35 15 22 2 20 29-2 29z", paint::SLATE),
    ("M-11-8a6 6.5 0 1 0 .1 0zm22 0a6 6.5 0 1 0 .1 0z", WHITE),
    ("M-10-1a1.6 1.8 0 1 0 .1 0zm20 0a1.6 1.8 0 1 0 .1 0z", LINE),
    ("M-19-12l13 5m25-5L6-7M-10 11q10 8 21-2", NONE),
];

pub fn draw(instant: &Instant) -> Node {
    let (story, width) = (instant.story, instant.width);
    let before = match instant.stage {
        Stage::Pose => readable(story.setup.message()),
        Stage::Arrival => story.run.received.clone(),
        Stage::Send => readable(&story.run.sent),
        _ => readable(&story.run.reception.repaired),
    };
    let after = if instant.stage == Stage::Send { &story.run.received } else { &before };
    let rows = Rows::new(before.len(), story.order, width - 44.0, if story.is_parity() { 21.0 } else { 26.0 });
    let (radius, is_sending) = (rows.radius(), instant.stage == Stage::Send);
    let has_hats = story.is_parity() && instant.stage != Stage::Pose;
    let spacing = if has_hats { 3.1 } else { 2.0 } * radius + if rows.count == 3 { 16.0 } else { 22.0 };
    let height = |row: f32| WIRES + spacing * (row - (rows.count - 1) as f32 / 2.0);
    let place = |position| {
        let (x, row) = rows.place(position);
        (width / 2.0 + x, height(row))
    };

    let target = instant.picked.or((1..=before.len()).find(|&position| is_sending && instant.is_struck(position)));
    let arrived = if is_sending { smooth(during(instant.t, 0.0, 0.42)) } else { 1.0 };
    let cloud_x = limit(target.map_or(width / 2.0, |position| place(position).0 + 14.0), 60.0, width - 60.0);
    let cloud_x = mix(width / 2.0, cloud_x, arrived);
    let (mut bolts, mut numerals, mut bits) = (group(), group(), group());
    for (position, (&from, &to)) in (1..).zip(before.iter().zip(after)) {
        let (x, y) = place(position);
        // A player's earlier strikes are over.
        let t = if instant.picked.is_some_and(|picked| picked != position) { 1.0 } else { instant.t };
        let turn = if instant.shows_noise { during(t, 0.58, 0.82) } else { 1.0 };
        let mut drawn = group().child(bit::turning(from, to, turn, instant.is_check(position), radius));
        if has_hats {
            drawn.push(bit::hat(if turn < 0.5 { from } else { to }).placed(0.0, -0.85 * radius, radius / 27.0));
        }
        if instant.is_struck(position) && is_sending && t > HOLD {
            bolts.push(bolt((cloud_x, CLOUD_Y), (x, y - radius), during(t, HOLD, 0.58)));
        }
        if instant.is_struck(position) && (!is_sending || turn >= 0.5) {
            drawn.push(bit::spark(radius));
        }
        drawn = instant.verdict(position, radius).into_iter().fold(drawn, Node::child);
        if instant.stage != Stage::Pose {
            numerals.push(bit::number(position, radius).at(x, y));
        }
        bits.push(drawn.child(instant.target(position, rows.pitch, spacing)).at(x, y));
    }

    let mut poles = outlined();
    for row in 0..rows.count {
        poles.push(line(&numbers("M# #H#", &[-BLEED, height(row as f32), width + BLEED]), paint::INK, 2.0));
    }
    for x in [7.0, width - 14.0] {
        poles.push(rect(x, height(0.0) - 22.0, 7.0, 262.0 - height(0.0), 3.0, paint::WOOD));
    }
    let has_passed = instant.stage == Stage::Result && story.run.is_recovered();
    let cleared = if has_passed { during(instant.t, 0.2, 0.9) } else { 0.0 };
    group()
        .child(instant.outdoors(24.0))
        .child(poles)
        .child(bolts)
        .child(cloud().at(cloud_x + 60.0 * cleared, CLOUD_Y).opacity(1.0 - cleared))
        .child(numerals.at((arrived - 1.0) * width, 0.0).key(NUMBERS))
        .child(bits.at((arrived - 1.0) * width, 0.0).key(BITS))
        .child(instant.in_layer(Layer::Scenery, talkers(instant)))
}

pub fn cloud() -> Node {
    outlined().child(sprite(CLOUD))
}

/// Lightning, which has come `reach` of its way.
pub fn bolt((x, y): (f32, f32), to: (f32, f32), reach: f32) -> Node {
    let at = |share: f32, aside: f32| [mix(x, to.0, share * reach) + aside, mix(y, to.1, share * reach)];
    let corners =
        [at(0.0, 0.0), at(0.66, -13.0), at(0.62, -1.0), at(1.0, 0.0), at(0.48, 14.0), at(0.52, 2.0), at(0.0, 18.0)];
    path(&numbers("M# #L# # # # # # # # # # # #z", corners.as_flattened()), paint::GLOW).stroke(LINE, 1.8)
}

/// How the receiver looks at the end, and what they say.
pub fn last_word(story: &BitsStory) -> (Mood, String) {
    let reply = match story.message_read() {
        _ if story.run.outcome() == Outcome::Detected => say!(bits.receiver_asks_again),
        message if message.len() <= MOST_SAID => say!(bits.receiver_read, message),
        _ => say!(bits.receiver_has_it),
    };
    (if story.run.is_recovered() { Mood::Glad } else { Mood::Thinking }, reply)
}

/// The sender and the receiver, and what they say.
fn talkers(instant: &Instant) -> Node {
    let (story, reach) = (instant.story, (instant.width / 2.0 - 42.0).min(230.0));
    let (left, right) = (instant.width / 2.0 - reach, instant.width / 2.0 + reach);
    let (sender, receiver, mood) = match instant.stage {
        Stage::Pose => (Some(say!(bits.sender_starts)), None, Mood::Curious),
        Stage::Send | Stage::Arrival => (None, None, Mood::Curious),
        _ => {
            let message = story.order.text(story.setup.message());
            let is_said = message.len() <= MOST_SAID && !story.is_received;
            let (mood, reply) = last_word(story);
            (is_said.then(|| say!(bits.sender_sent, message)), Some(reply), mood)
        }
    };
    let bubble = |words: Option<String>, from: f32, side: f32, y: f32| {
        words.filter(|_| instant.layers.has(Layer::Bubbles)).map_or_else(group, |words| {
            let bubble = Bubble::saying(&words, 14.0).within(2.0 * reach - 78.0);
            let centre = (from + side * (42.0 + bubble.width / 2.0), y);
            bubble.spoken(centre, (from + side * 28.0, y + 2.0), during(instant.t, 0.1, 0.4))
        })
    };
    group()
        .child(if story.is_received { group() } else { people::guard(0.0, 0.6).placed(left, HEIGHT - 4.0, 0.92) })
        .child(assayer::draw(mood).placed(right, HEIGHT + 1.0, 0.82))
        .child(bubble(sender, left, 1.0, 242.0))
        .child(bubble(receiver, right, -1.0, 277.0))
}
