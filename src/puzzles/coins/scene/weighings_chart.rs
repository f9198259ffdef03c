//! How a plan for the coins tells the possibilities apart: as a reading line, as a decision tree or,
//! when there are too many for either, as the tree's longest branch.

use super::line::{ROW, ReadingLine};
use crate::figure::scene::chart::Panel;
use crate::figure::scene::lettering::{self, label, strong};
use crate::figure::scene::shapes::{group, line, numbers, rect};
use crate::figure::scene::{Layout, Node, Picture, paint};
use crate::figure::words::number;
use crate::puzzles::coins::options::{CoinsPuzzle, fake_stacks_text};
use crate::puzzles::coins::story::compare::{self as words, ComparedPlan};
use crate::puzzles::coins::story::labels;
use crate::solver::coins::Possibility;
use crate::words::say;

/// Room at the left of a tree for the numbers of the weighings.
const GUTTER: f32 = 16.0;

pub fn draw(puzzle: &CoinsPuzzle, plan: &ComparedPlan, layout: Layout) -> Picture {
    let heading = plan.entry().heading;
    let panel = |room: f32| Panel::row(layout, &heading, room.max(66.0));
    let Panel { left, right, .. } = panel(0.0);
    let reading_line = plan.outcomes.as_ref().and_then(|outcomes| {
        let line = ReadingLine { puzzle, outcomes, marked: None, explained: true, shared: paint::BAD, landing: None };
        let (_, rows) = line.fit(right - left + 16.0, 4)?;
        Some((line.draw(right - left + 16.0, rows)?, rows))
    });
    let slot = (right - left - GUTTER) / plan.branches.len() as f32;
    let fits = |branch: &(_, _)| 2.0 * half_width(&tip(plan, &branch.0)) <= slot;
    let depth = plan.analysis.worst_case as f32;
    let (mut panel, legend) = if let Some((drawn, rows)) = reading_line {
        let mut panel = panel(ROW * rows as f32 + 6.0);
        panel.draw(drawn.at(left - 8.0, panel.top + 2.0));
        (panel, say!(coins.legend_line, unit = puzzle.unit))
    } else if !plan.branches.is_empty() && plan.branches.iter().all(fits) {
        (tree(panel((24.0 + 20.0 * depth).min(132.0)), plan, slot), words::tree_legend(&plan.setup))
    } else {
        (longest_branch(panel(0.0), plan), say!(coins.legend_path))
    };
    panel.mark((left + right) / 2.0, &legend);
    panel.finish()
}

fn tip(plan: &ComparedPlan, truth: &Possibility) -> String {
    if truth.fakes().is_empty() { labels::fake_stacks(truth) } else { fake_stacks_text(&plan.setup, truth) }
}

fn half_width(text: &str) -> f32 {
    (lettering::width(text, 6.0) + if text.len() > 2 { 5.0 } else { 2.5 }).max(9.0)
}

/// A coin with words on it, stretched to hold them. One that leaves a doubt is pale.
fn coin(text: &str, settled: bool) -> Node {
    let half = half_width(text);
    let (fill, edge, ink) =
        if settled { (paint::YELLOW, paint::BRASS, paint::LINE) } else { (paint::CARD, paint::INK, paint::INK) };
    group()
        .child(rect(-half, -9.0, 2.0 * half, 18.0, 9.0, fill).stroke(edge, 1.5))
        .child(strong(0.0, 4.3, 12.0, ink, text))
}

fn tree(mut panel: Panel, plan: &ComparedPlan, slot: f32) -> Panel {
    let (branches, deepest) = (&plan.branches, plan.analysis.worst_case);
    let (left, top) = (panel.left + GUTTER, panel.top + 4.0);
    let level = (panel.ground - top - 14.0) / deepest.max(1) as f32;
    let y = |depth: usize| top + level * depth as f32;
    for depth in (1..=deepest).rev().step_by((13.0 / level) as usize + 1) {
        panel.draw(line(&numbers("M# #H#", &[left, y(depth), panel.right]), paint::MUTED, 1.0).dashed().opacity(0.4));
        panel.draw(label(left - 9.0, y(depth) + 4.0, 12.0, paint::INK, &number(depth)));
    }
    let (mut twigs, mut tips) = (String::new(), group());
    for (index, (truth, readings)) in branches.iter().enumerate() {
        // A fork stands midway between the possibilities that have read alike so far.
        let alike =
            |depth: usize| (0..branches.len()).filter(move |&other| branches[other].1.starts_with(&readings[..depth]));
        let x = |place: f32| left + (place + 0.5) * slot;
        twigs.push('M');
        for depth in 0..readings.len() {
            let middle = alike(depth).sum::<usize>() as f32 / alike(depth).count() as f32;
            twigs += &numbers("# # ", &[x(middle), y(depth)]);
        }
        let (x, y) = (x(index as f32), y(readings.len()) + if deepest == 0 { level / 2.0 } else { 0.0 });
        twigs += &numbers("# #", &[x, y]);
        tips.push(coin(&tip(plan, truth), alike(readings.len()).count() == 1).at(x, y));
    }
    panel.draw(line(&twigs, paint::LINE, 5.0));
    panel.draw(line(&twigs, paint::WOOD, 2.6));
    panel.draw(tips);
    panel
}

/// As many steps as fit, with a gap before the last if some are left out.
fn longest_branch(mut panel: Panel, plan: &ComparedPlan) -> Panel {
    let (run, room, y) = (&plan.worst, panel.right - panel.left, panel.top + 26.0);
    let last = run.weighings().len();
    let needed = (lettering::width(&number(run.left(0)), 12.0) + 26.0).max(62.0);
    let places = ((room / needed) as usize).min(last + 1);
    let (slot, mut twigs, mut stops) = (room / places as f32, String::new(), group());
    for place in 0..places {
        let (x, is_end) = (panel.left + (place as f32 + 0.5) * slot, place + 1 == places);
        let done = if is_end { last } else { place };
        stops.push(coin(&number(run.left(done)), run.left(done) == 1).at(x, y));
        stops.push(label(x, y + 28.0, 12.0, paint::INK, &say!(coins.after, weighings = done)));
        if place + 2 == places && last >= places {
            stops.push(strong(x + slot * 0.62, y + 3.0, 18.0, paint::INK, "…"));
        } else if !is_end {
            // The short twig stands for the other readings.
            twigs += &numbers("M# #h#m# 0l9-15", &[x, y, slot, 7.0 - slot / 2.0 - 9.0]);
        }
    }
    panel.draw(line(&twigs, paint::LINE, 5.0));
    panel.draw(line(&twigs, paint::WOOD, 2.6));
    panel.draw(stops);
    panel
}
