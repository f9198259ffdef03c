//! The speaker's thought, in which the counted hats pair off.

use super::{Instant, hat};
use crate::figure::Reveal;
use crate::figure::scene::Layout;
use crate::figure::scene::bubble::Bubble;
use crate::figure::scene::pairs::Pairs;
use crate::solver::hats::{Thought, Turn};
use crate::words::say;

/// The thought, if the plan is parity in two colours.
pub fn bubble(instant: &Instant, turn: &Turn) -> Option<Bubble> {
    let (known, has_own) = match turn.thought {
        Thought::ParitySignal { seen } => (seen, false),
        Thought::ParityDeduce { heard, seen, .. } => (heard + seen, true),
        _ => return None,
    };
    let story = instant.story;
    let pairs = Pairs {
        hat: hat::draw(story.color(story.counted_color())),
        known,
        most_drawn: if instant.frame.layout == Layout::Narrow { 2 } else { 5 },
        own: has_own.then(|| (hat::draw(story.color(turn.meant)), say!(hats.me))),
        inferred: if instant.frame.moment.reveal == Reveal::All { instant.beats.infer } else { 0.0 },
    };
    Some(pairs.bubble([&story.over_pairs(turn, false), &story.over_pairs(turn, true)]))
}
