//! Parity, seen: in the speaker's thought the counted hats pair off, and one may be left over.

use super::{Instant, hat};
use crate::figure::Reveal;
use crate::figure::scene::bubble::Bubble;
use crate::figure::scene::lettering::{self, strong};
use crate::figure::scene::motion::pop;
use crate::figure::scene::shapes::{group, rect};
use crate::figure::scene::{Layout, paint};
use crate::figure::words::number;
use crate::solver::hats::{Thought, Turn};
use crate::words::say;

const HAT_SCALE: f32 = 0.48;
const HAT_WIDTH: f32 = 20.0;
const GAP: f32 = 8.0;
const TEXT_SIZE: f32 = 13.0;
/// Where the hats' brims are.
const BRIM: f32 = 18.0;

/// The thought, if the plan is parity in two colours.
pub fn bubble(instant: &Instant, turn: &Turn) -> Option<Bubble> {
    let (known, has_own) = match turn.thought {
        Thought::ParitySignal { seen } => (seen, false),
        Thought::ParityDeduce { heard, seen, .. } => (heard + seen, true),
        _ => return None,
    };
    let (story, counted) = (instant.story, instant.story.counted_color());
    let inferred = if instant.frame.moment.reveal == Reveal::All { instant.beats.infer } else { 0.0 };
    let little = |color, x: f32, size: f32| hat::draw(story.color(color)).placed(x + HAT_WIDTH / 2.0, BRIM, size);
    let frame =
        |x: f32| rect(x - 2.0, BRIM - 19.0, 2.0 * HAT_WIDTH + 4.0, 24.0, 7.0, paint::CHIP).stroke(paint::MUTED, 1.2);
    let text = |x: f32, text: &str| strong(x, BRIM - 2.0, TEXT_SIZE, paint::INK, text).starting();

    let (mut row, mut x, pairs) = (group(), 0.0, known / 2);
    let drawn = if pairs <= if instant.frame.layout == Layout::Narrow { 2 } else { 5 } { pairs } else { 1 };
    for _ in 0..drawn {
        row = row.child(frame(x)).child(little(counted, x, HAT_SCALE)).child(little(counted, x + HAT_WIDTH, HAT_SCALE));
        x += 2.0 * HAT_WIDTH + GAP;
    }
    if drawn < pairs || known == 0 {
        let count = if known == 0 { "0".into() } else { ["× ", &number(pairs)].concat() };
        row.push(text(x - 2.0, &count));
        x += lettering::width(&count, TEXT_SIZE) + GAP;
    }
    if known % 2 == 1 {
        let is_paired_by_own = has_own && inferred > 0.0 && turn.meant == counted;
        row = row.child(if is_paired_by_own { frame(x) } else { group() }).child(little(counted, x, HAT_SCALE));
        x += HAT_WIDTH;
    }
    if has_own {
        row.push(match inferred > 0.0 {
            true => little(turn.meant, x, HAT_SCALE * pop(inferred)),
            false => hat::unknown().placed(x + HAT_WIDTH / 2.0, BRIM + 1.0, 0.56),
        });
        row.push(text(x + HAT_WIDTH + 5.0, &say!(hats.me)));
        x += HAT_WIDTH + 5.0 + lettering::width(&say!(hats.me), TEXT_SIZE);
    }

    // The bubble keeps one size through the inference.
    let width = lettering::width(&story.over_pairs(turn, true), TEXT_SIZE).max(x) + 26.0;
    let heading = strong(0.0, -8.0, TEXT_SIZE, paint::INK, &story.over_pairs(turn, inferred > 0.0));
    Some(Bubble { width, height: 56.0, contents: group().child(heading).child(row.at(-x / 2.0, 0.0)) })
}
