//! The reading line of a plan that is being invented.

use super::game::likely_count;
use super::line::{ROW, ReadingLine, captioned};
use crate::figure::scene::lettering::{self, label};
use crate::figure::scene::{Layout, Picture, paint};
use crate::puzzles::coins::games::{Game, InventGame};
use crate::puzzles::coins::story::{invent_game, terms};
use crate::words::say;

/// Where each possibility lands under the weighing on the pan. Its height does not change with the counts.
pub fn landings(game: &InventGame, layout: Layout, t: f32) -> Picture {
    let (state, width) = (game.state(), layout.width());
    let (puzzle, setup) = (&state.puzzle, &state.puzzle.setup);
    let heaviest = setup.genuine_weight() * (setup.stacks() as u64 * u64::from(likely_count(state)));
    let length = setup.possibilities() as f32 * (lettering::width(&terms::figure(heaviest), 12.0) + 8.0);
    let rows = match (length / width / 1.45).ceil() as usize {
        rows @ ..=3 => rows.max(1 + usize::from(*setup.fake_count().end() > 1 && length > width)),
        _ => 1,
    };
    let clash = game.analysis.as_ref().and_then(|analysis| analysis.clash.as_ref());
    let empty = state.pan.take.coins() == 0;
    let line = game.outcomes.as_ref().filter(|_| !empty).and_then(|outcomes| {
        let marked = clash.map(|clash| setup.rules().reading(&state.pan.take, &clash[0]));
        // With more weighings to come, a shared reading is no fault.
        let shared = if game.weighings() == 1 { paint::BAD } else { paint::MUTED };
        let landing = state.touched.map(|stack| (stack, t));
        ReadingLine { puzzle, outcomes, marked, explained: true, shared, landing }.draw(width, rows)
    });
    let Some(line) = line else {
        let summary = match state.pan.fault() {
            Some(_) => say!(coins.mend_count),
            None if empty => say!(coins.add_coins),
            None => invent_game::crowded(puzzle, game.outcomes.as_ref()),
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
