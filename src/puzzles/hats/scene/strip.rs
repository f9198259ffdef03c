//! The line at a glance: calls behind the speaker, hats ahead of him.
//!
//! Each colour has its own lane, so the strip reads without colour. A line too
//! long for one mark each shows the stretch around the speaker.

use super::{Instant, hat};
use crate::figure::Reveal;
use crate::figure::options::View;
use crate::figure::scene::lettering::strong;
use crate::figure::scene::motion::limit;
use crate::figure::scene::shapes::{circle, group, line, numbers, path, rect};
use crate::figure::scene::{Node, Picture, paint};
use crate::solver::hats::Hat;

const HEIGHT: f32 = 39.0;
const MARGIN: f32 = 16.0;
const TOP: f32 = 10.0;
const LANES_HEIGHT: f32 = 24.0;
const MOST_MARKS: usize = 100;
const MOST_LANES: usize = 3;
/// From this width, a mark is a little hat.
const HAT_CELL: f32 = 22.0;

struct Strip {
    first: usize,
    last: usize,
    left: f32,
    cell: f32,
}

impl Strip {
    /// The left edge of a position's mark.
    fn x(&self, position: usize) -> f32 {
        self.left + (position - self.first) as f32 * self.cell
    }
}

pub fn draw(instant: &Instant) -> Picture {
    let width = instant.width;
    // Lanes for many colours would be too thin to tell apart.
    let most =
        if instant.story.colors.len() > MOST_LANES { ((width - 2.0 * MARGIN) / HAT_CELL) as usize } else { MOST_MARKS };
    let marks = instant.prisoners.min(most);
    let first = instant.speaker.saturating_sub(marks * 2 / 5).max(1).min(instant.prisoners - marks + 1);
    let cell = ((width - 2.0 * MARGIN) / marks as f32).min(40.0);
    let strip = Strip { first, last: first + marks - 1, left: (width - cell * marks as f32) / 2.0, cell };

    let mut shapes = group().child(self::marks(instant, &strip)).child(crosses(instant, &strip));
    for (x, cut) in [(MARGIN / 2.0, first > 1), (width - MARGIN / 2.0, strip.last < instant.prisoners)] {
        shapes.push(strong(x, TOP + 14.0, 12.0, paint::MUTED, if cut { "…" } else { "" }));
    }
    Picture { width, height: HEIGHT, shapes }
}

/// What the strip shows for a position, and whether it is a call rather than a hat.
fn known(instant: &Instant, position: usize) -> Option<(Hat, bool)> {
    let run = &instant.story.run;
    match position.cmp(&instant.speaker) {
        _ if instant.is_over() || instant.frame.view == View::All => Some((run.hat(position), false)),
        std::cmp::Ordering::Less => Some((run.call(position), true)),
        std::cmp::Ordering::Equal => {
            let moment = instant.frame.moment;
            (moment.step > 0 && moment.has_verdict()).then(|| (run.hat(position), false))
        }
        std::cmp::Ordering::Greater => Some((run.hat(position), false)),
    }
}

fn marks(instant: &Instant, strip: &Strip) -> Node {
    let (story, cell) = (instant.story, strip.cell);
    let colors = story.colors.len();
    let height = LANES_HEIGHT / colors as f32;
    let mut shapes = group();
    // One path for each colour of hat, then one for each colour of call.
    let mut lanes = vec![String::new(); 2 * colors];
    for position in strip.first..=strip.last {
        let Some((color, is_call)) = known(instant, position) else { continue };
        let x = strip.x(position);
        let is_signal =
            is_call && position == 1 && story.signallers() == 1 && instant.frame.moment.reveal != Reveal::Outcome;
        if cell >= HAT_CELL {
            let size = (cell / 52.0).min(0.62);
            let little = hat::draw(story.color(color)).placed(x + cell / 2.0, TOP + 12.0 + 13.0 * size, size);
            let ring = circle(x + cell / 2.0, TOP + 12.0, (cell / 2.0).min(16.0), paint::NONE).stroke(paint::INK, 1.5);
            shapes.push(if is_signal {
                group().child(ring).child(little)
            } else {
                little.opacity(if is_call { 0.55 } else { 1.0 })
            });
        } else if is_signal {
            let dot = circle(x + cell - 7.5, TOP + LANES_HEIGHT / 2.0, 6.0, hat::paint(story.color(color)));
            shapes.push(dot.stroke(paint::INK, 1.5));
        } else {
            let y = TOP + (LANES_HEIGHT - height) * (1.0 - f32::from(color) / (colors - 1) as f32);
            let mark = numbers("M# #h#v#h#z", &[x + 0.12 * cell, y, 0.76 * cell, height - 1.0, -0.76 * cell]);
            lanes[usize::from(color) + if is_call { colors } else { 0 }] += &mark;
        }
    }
    for (index, lane) in lanes.iter().enumerate().filter(|(_, lane)| !lane.is_empty()) {
        let marks = path(lane, hat::paint(story.colors[index % colors])).stroke(paint::MUTED, 0.07 * cell);
        shapes.push(marks.opacity(if index < colors { 1.0 } else { 0.5 }));
    }
    if !instant.is_over() {
        let fill = if known(instant, instant.speaker).is_some() { paint::NONE } else { paint::CARD };
        let (centre, width) = (strip.x(instant.speaker) + cell / 2.0, limit(cell, 5.0, 32.0));
        shapes.push(
            rect(centre - width / 2.0, TOP - 3.0, width, LANES_HEIGHT + 5.0, width / 4.0, fill).stroke(paint::INK, 1.7),
        );
        if cell >= HAT_CELL && fill == paint::CARD {
            shapes.push(strong(centre, TOP + 17.0, 16.0, paint::INK, "?"));
        }
    }
    shapes
}

/// A cross over each wrong call.
fn crosses(instant: &Instant, strip: &Strip) -> Node {
    let run = &instant.story.run;
    let mut data = String::new();
    let size = limit(strip.cell * 0.6, 3.0, 6.0);
    for position in
        (strip.first..instant.speaker.min(strip.last + 1)).filter(|&position| run.call(position) != run.hat(position))
    {
        let x = strip.x(position) + (strip.cell - size) / 2.0;
        data += &numbers("M# #l# #m0 #l# #", &[x, TOP - 1.5 - size, size, size, -size, -size, size]);
    }
    line(&data, paint::BAD, 1.6)
}
