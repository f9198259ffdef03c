//! The reading line of a plan that is being invented.

use super::game::likely_count;
use super::line::{ROW, ReadingLine, captioned};
use crate::figure::game::Now;
use crate::figure::scene::lettering::{self, label};
use crate::figure::scene::{Picture, paint};
use crate::puzzles::coins::games::Table;
use crate::puzzles::coins::story::{invent_game, terms};
use crate::solver::coins::{Outcomes, Possibility};
use crate::words::say;

/// Where each possibility lands under the weighing on the pan, which is one of so many `weighings`. The reading of
/// one that `clashes` is marked. Its height does not change with the counts.
pub fn landings(
    table: &Table,
    outcomes: Option<&Outcomes>,
    clashes: Option<&Possibility>,
    weighings: usize,
    now: &Now,
) -> Picture {
    let width = now.layout.width();
    let (puzzle, setup) = (&table.puzzle, &table.puzzle.setup);
    let heaviest = setup.genuine_weight() * (setup.stacks() as u64 * u64::from(likely_count(table)));
    let length = setup.possibilities() as f32 * (lettering::width(&terms::figure(heaviest), 12.0) + 8.0);
    let rows = match (length / width / 1.45).ceil() as usize {
        rows @ ..=3 => rows.max(1 + usize::from(*setup.fake_count().end() > 1 && length > width)),
        _ => 1,
    };
    let empty = table.pan.take.coins() == 0;
    let line = outcomes.filter(|_| !empty).and_then(|outcomes| {
        let marked = clashes.map(|fakes| setup.rules().reading(&table.pan.take, fakes));
        // With more weighings to come, a shared reading is no fault.
        let shared = if weighings == 1 { paint::BAD } else { paint::MUTED };
        let landing = table.touched.map(|stack| (stack, now.t));
        ReadingLine { puzzle, outcomes, marked, explained: true, shared, landing }.draw(width, rows)
    });
    let Some(line) = line else {
        let summary = match table.pan.fault() {
            Some(_) => say!(coins.mend_count),
            None if empty => say!(coins.add_coins),
            None => invent_game::crowded(puzzle, outcomes),
        };
        return captioned(
            label(
                width / 2.0,
                ROW * rows as f32 / 2.0 + 12.0,
                lettering::fitted(&summary, 14.0, width),
                paint::MUTED,
                &summary,
            ),
            "",
            width,
            rows,
        );
    };
    captioned(line, &say!(coins.legend_line, unit = puzzle.unit), width, rows)
}
