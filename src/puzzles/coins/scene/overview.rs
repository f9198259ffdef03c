//! Under the stage, whatever it cannot show: a strip of all the stacks, or the readings that several fakes could give.

use super::Instant;
use super::line::{ROW, ReadingLine, captioned};
use crate::figure::Reveal;
use crate::figure::scene::shapes::{group, line, numbers, path};
use crate::figure::scene::{Layout, Node, Picture, paint};
use crate::puzzles::coins::story::Stage;

const STRIP_HEIGHT: f32 = 17.0;

pub fn draw(instant: &Instant) -> Picture {
    let (story, places, reveal) = (instant.story, &instant.places, instant.frame.moment.reveal);
    let line_for = |index: usize| {
        let (puzzle, outcomes) = (&story.puzzle, story.outcomes.get(index)?);
        let marked = (instant.done > index).then(|| story.weighing(index).reading);
        let explained = reveal == Reveal::All;
        Some(ReadingLine { puzzle, outcomes, marked, explained, shared: paint::MUTED, landing: None })
    };
    // A phone has no height to spare for the line.
    let rows =
        line_for(0).filter(|_| instant.frame.layout != Layout::Narrow).and_then(|line| line.fit(places.width, 2));
    let Some((_, rows)) = rows else {
        let strip = || Picture { width: places.width, height: STRIP_HEIGHT, shapes: strip(instant) };
        return if places.slots < places.stacks { strip() } else { Picture::none() };
    };
    let shown = match instant.stage {
        _ if reveal == Reveal::Outcome => None,
        Stage::Take(index) | Stage::Read(index) | Stage::Reason(index) => line_for(index),
        Stage::Answer if story.weighings() == 1 => line_for(0),
        _ => None,
    };
    match shown.and_then(|line| line.draw(places.width, rows)) {
        Some(line) => captioned(line, &story.line_legend(), places.width, rows),
        None => captioned(strip(instant).at(0.0, ROW * rows as f32 / 2.0), "", places.width, rows),
    }
}

/// A bar for each group of stacks: gold for suspects, flat for cleared and red for fake. A bracket shows what the
/// stage has in view.
fn strip(instant: &Instant) -> Node {
    let (places, groups) = (&instant.places, &instant.story.groups);
    let pitch = ((places.width - 32.0) / groups.len() as f32).min(30.0);
    let (left, bar) = ((places.width - pitch * groups.len() as f32) / 2.0, pitch * 0.7);
    let mut bars = [const { String::new() }; 3];
    for (index, stacks) in groups.iter().enumerate() {
        let (kind, height) = match instant.stage {
            Stage::Question => (0, 7.0),
            _ if stacks.convicted <= instant.done => (2, 11.0),
            _ if stacks.settled <= instant.done => (1, 2.0),
            _ => (0, 7.0),
        };
        bars[kind] += &numbers("M# 12h#v#h#z", &[left + pitch * (index as f32 + 0.5) - bar / 2.0, bar, -height, -bar]);
    }
    let per_stack = pitch * groups.len() as f32 / places.stacks as f32;
    let in_view = [left + per_stack * places.passed - 1.5, per_stack * places.slots as f32 + 3.0];
    group()
        .child(path(&bars[0], paint::YELLOW).stroke(paint::BRASS, (pitch / 8.0).min(1.2)))
        .child(path(&bars[1], paint::STONE))
        .child(path(&bars[2], paint::BAD))
        .child(line(&numbers("M# 13v3h#v-3", &in_view), paint::INK, 1.5))
}
