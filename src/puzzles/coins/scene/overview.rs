//! Under the stage: the reading line, or a strip of all the stacks where that cannot be legible.

use super::line::{ReadingLine, captioned};
use super::{Instant, objects};
use crate::figure::Reveal;
use crate::figure::scene::lettering::strong;
use crate::figure::scene::shapes::{circle, group, line, numbers, path};
use crate::figure::scene::{Node, Picture, paint};
use crate::puzzles::coins::story::{Stage, labels};

pub fn draw(instant: &Instant) -> Picture {
    let (story, width, stacks, reveal) =
        (instant.story, instant.places.width, instant.places.stacks, instant.frame.moment.reveal);
    let line_for = |index: usize| {
        let (puzzle, outcomes) = (&story.puzzle, story.outcomes.get(index)?);
        let marked = (instant.done > index).then(|| story.weighing(index).reading);
        let explained = reveal == Reveal::All;
        Some(ReadingLine { puzzle, outcomes, marked, explained, shared: paint::MUTED, landing: None })
    };
    let rows = line_for(0).and_then(|line| line.fit(width, 2)).map_or(1, |fit| fit.1);
    let shown = match instant.stage {
        _ if reveal == Reveal::Outcome => None,
        Stage::Take(index) | Stage::Read(index) | Stage::Reason(index) => line_for(index),
        Stage::Answer if story.weighings() == 1 => line_for(0),
        _ => None,
    };
    if let Some(line) = shown.and_then(|line| line.draw(width, rows)) {
        return captioned(line, &story.line_legend(), width, rows);
    }
    let legend = match instant.stage {
        Stage::Question => labels::standing(stacks, stacks, 0),
        _ => labels::standing(stacks, story.run.suspects(instant.done), story.run.convicted(instant.done)),
    };
    captioned(strip(instant).at(0.0, super::line::ROW * (rows - 1) as f32), &legend, width, rows)
}

/// Suspects are gold: a numbered coin each if there is room, and tall bars if not. A bracket shows what the stage has in view.
fn strip(instant: &Instant) -> Node {
    let (places, groups) = (&instant.places, &instant.story.groups);
    let pitch = ((places.width - 32.0) / groups.len() as f32).min(30.0);
    let (left, bar) = ((places.width - pitch * groups.len() as f32) / 2.0, pitch * 0.7);
    let (mut bars, mut flags) = ([const { String::new() }; 3], group());
    for (index, stacks) in groups.iter().enumerate() {
        let x = left + pitch * (index as f32 + 0.5);
        let (kind, height) = match instant.stage {
            Stage::Question => (0, 18.0),
            _ if stacks.convicted <= instant.done => (2, 22.0),
            _ if stacks.settled <= instant.done => (1, 3.0),
            _ => (0, 18.0),
        };
        let size = (pitch / 30.0).max(0.75);
        if pitch < 20.0 {
            bars[kind] += &numbers("M# 42h#v#h#z", &[x - bar / 2.0, bar, -height, -bar]);
        } else {
            let (face, ink) =
                [(paint::YELLOW, paint::LINE), (paint::NONE, paint::MUTED), (paint::BAD, paint::CARD)][kind];
            let rim = [paint::BRASS, paint::RULE, paint::BAD][kind];
            let coin = circle(x, 32.0, pitch * 0.43, face).stroke(rim, 1.5);
            flags.push(if kind == 1 { coin.dashed() } else { coin });
            flags.push(strong(x, 36.3, 12.0, ink, &(index + 1).to_string()));
        }
        if kind == 2 {
            flags.push(objects::flag(0.0).placed(x, 10.0, 0.7 * size));
        }
    }
    let mut strip = group()
        .child(path(&bars[0], paint::YELLOW).stroke(paint::BRASS, (pitch / 8.0).min(1.2)))
        .child(path(&bars[1], paint::STONE))
        .child(path(&bars[2], paint::BAD))
        .child(flags);
    if places.slots < places.stacks {
        let per_stack = pitch * groups.len() as f32 / places.stacks as f32;
        let span = [left + per_stack * places.passed - 1.5, per_stack * places.slots as f32 + 3.0];
        strip.push(line(&numbers("M# 46v4h#v-4", &span), paint::INK, 1.5));
    }
    strip
}
