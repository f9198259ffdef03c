//! The reading line: everything that a weighing could read, in order, and what each reading would mean.

use crate::figure::scene::lettering::{self, label, strong};
use crate::figure::scene::motion::pop;
use crate::figure::scene::shapes::{circle, group, line, numbers, rect};
use crate::figure::scene::{Node, Picture, paint};
use crate::puzzles::coins::options::CoinsPuzzle;
use crate::puzzles::coins::story::{labels, terms};
use crate::solver::coins::{Amount, Outcome, Outcomes};

/// The height of one row of the line.
pub const ROW: f32 = 54.0;
const MARGIN: f32 = 8.0;

pub struct ReadingLine<'a> {
    pub puzzle: &'a CoinsPuzzle,
    pub outcomes: &'a Outcomes,
    /// The reading to put a frame round.
    pub marked: Option<Amount>,
    /// Whether to say what each reading would mean.
    pub explained: bool,
    /// The colour of a reading that several possibilities share.
    pub shared: paint::Paint,
    /// A stack whose possibilities are dropping onto the line, and how far they have come from 0 to 1.
    pub landing: Option<(usize, f32)>,
}

impl ReadingLine<'_> {
    /// Whether the meanings must be brief, and how many rows are needed, if `most_rows` are enough.
    pub fn fit(&self, width: f32, most_rows: usize) -> Option<(bool, usize)> {
        let listed = &self.outcomes.listed;
        let fits = |&(brief, rows): &(bool, usize)| {
            listed.chunks(listed.len().div_ceil(rows)).all(|row| self.needs(row, brief) <= width - 2.0 * MARGIN)
        };
        let ways = (1..=most_rows).flat_map(|rows| [(false, rows), (true, rows)]);
        ways.take_while(|_| listed.len() == self.outcomes.total).find(fits)
    }

    /// The line, in the middle of the room for `rows`, unless it cannot be legible. Readings are in order, not to scale.
    pub fn draw(&self, width: f32, rows: usize) -> Option<Node> {
        let (listed, room) = (&self.outcomes.listed, width - 2.0 * MARGIN);
        let (brief, used) = self.fit(width, rows)?;
        let (per_row, top) = (listed.len().div_ceil(used), ROW * (rows - used) as f32 / 2.0);
        let mut drawn = group();
        for (index, row) in listed.chunks(per_row).enumerate() {
            let slack = ((room - self.needs(row, brief)) / row.len() as f32).min(90.0);
            let mut x = (width - self.needs(row, brief) - slack * row.len() as f32) / 2.0;
            let mut stops =
                group().child(line(&numbers("M# 27H#", &[1.5 * MARGIN, width - 1.5 * MARGIN]), paint::RULE, 3.0));
            for outcome in row {
                let own = self.needs(std::slice::from_ref(outcome), brief);
                stops.push(self.stop(outcome, brief, own + slack.min(14.0)).at(x + (own + slack) / 2.0, 0.0));
                x += own + slack;
            }
            drawn.push(stops.at(0.0, top + ROW * index as f32));
        }
        Some(drawn)
    }

    /// The width that these outcomes need.
    fn needs(&self, outcomes: &[Outcome], brief: bool) -> f32 {
        let width = |outcome: &Outcome| {
            let meaning = 0.92 * lettering::width(&labels::meaning(self.puzzle, outcome, brief), 12.0);
            lettering::width(&terms::figure(outcome.reading), 12.0).max(meaning).max(16.0)
                + if brief { 3.0 } else { 8.0 }
        };
        outcomes.iter().map(width).sum()
    }

    fn stop(&self, outcome: &Outcome, brief: bool, width: f32) -> Node {
        let mut stop = group();
        let marked = self.marked == Some(outcome.reading);
        if marked {
            stop.push(rect(-width / 2.0, 2.0, width, 50.0, 8.0, paint::CARD).stroke(paint::ACCENT, 2.0));
        }
        stop.push(strong(0.0, 16.0, 12.0, paint::INK, &terms::figure(outcome.reading)));
        if outcome.possibilities == 1 {
            let landing = self.landing.filter(|&(stack, _)| outcome.examples[0].weight(stack).is_some());
            stop.push(
                circle(0.0, 27.0 * landing.map_or(1.0, |(_, t)| pop(t)), 4.5, paint::YELLOW).stroke(paint::BRASS, 1.5),
            );
        } else {
            // A bare number would pass for a stack's.
            let count = ["×", &outcome.possibilities.to_string()].concat();
            let half = lettering::width(&count, 6.0) + 3.0;
            stop.push(rect(-half, 19.5, 2.0 * half, 15.0, 7.5, self.shared));
            stop.push(strong(0.0, 31.3, 12.0, paint::PAPER, &count));
        }
        let meaning = if self.explained { labels::meaning(self.puzzle, outcome, brief) } else { "?".into() };
        stop.child(label(0.0, 46.5, 12.0, if marked { paint::INK } else { paint::MUTED }, &meaning))
    }
}

/// Some `rows` of a line, or whatever stands in for it, over a legend if that fits.
pub(super) fn captioned(drawn: Node, legend: &str, width: f32, rows: usize) -> Picture {
    let height = ROW * rows as f32 + 26.0;
    let legend = if lettering::width(legend, 11.0) < width { legend } else { "" };
    let shapes = group().child(drawn.at(0.0, 4.0)).child(label(width / 2.0, height - 8.0, 12.0, paint::MUTED, legend));
    Picture { width, height, shapes }
}
