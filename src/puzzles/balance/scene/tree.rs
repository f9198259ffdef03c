//! Every way that a plan can go. Each weighing splits each branch in three, and the possibilities run down them.

use super::BEAMS;
use super::coin::mark;
use super::places::Places;
use crate::figure::options::Layer;
use crate::figure::scene::lettering::{self, label, strong};
use crate::figure::scene::motion::{during, mix, pop};
use crate::figure::scene::shapes::{circle, group, line, numbers, rect, verdict};
use crate::figure::scene::{Node, Picture, office, paint};
use crate::puzzles::balance::story::BalanceStory;
use crate::solver::balance::{Suspects, Tip};
use crate::words::say;

/// The best plan never has more rows than this.
const MOST_ROWS: usize = 7;
/// More branches than this would run together, and are drawn as a band.
const MOST_BRANCHES: usize = 81;
/// The room on the left for what each row is.
const LABELS: f32 = 102.0;

/// The tree, grown as far as `t`.
pub fn draw(story: &BalanceStory, places: &Places, t: f32) -> Picture {
    let (width, height, rows) = (places.width, places.height, story.analysis.worst_case.min(MOST_ROWS));
    let (left, room) = (LABELS + 6.0, width - LABELS - 20.0);
    let gap = ((height - 58.0) / rows as f32).min(110.0);
    let y = |row: usize| (height - gap * rows as f32) / 2.0 - 2.0 + gap * row as f32;
    let x = |row: usize, index: usize| left + room * (index as f32 + 0.5) / 3_usize.pow(row as u32) as f32;

    let (mut branches, mut nodes) = (group(), group().child(count(story.run.suspects_after(0), x(0, 0), y(0), 1.0)));
    nodes.push(label(x(0, 0) - 24.0, y(0), 12.0, paint::INK, &say!(balance.chip_possibilities)).ending());
    let (mut level, mut taken) = (vec![story.setup.suspects()], Some(0));
    for row in 1..=rows {
        let grown = during(0.8f32.min(t) / 0.8 * rows as f32, (row - 1) as f32, row as f32);
        let endings = 3_usize.pow(row as u32);
        let branch = |index: usize| {
            let (top, from) = (y(row - 1), x(row - 1, index / 3));
            numbers("M# #L# #", &[from, top, mix(from, x(row, index), grown), mix(top, y(row), grown)])
        };
        let thickness = (room / endings as f32 / 3.0).min(1.5);
        branches.push(match endings {
            ..=MOST_BRANCHES => line(&(0..endings).map(branch).collect::<String>(), paint::MUTED, thickness),
            _ => rect(left, y(row - 1), room, (gap - 1.5) * grown, 0.0, paint::MUTED).tint(0.06 * row as f32),
        });
        // The way that this story went.
        taken = taken.zip(story.run.weighings().get(row - 1)).map(|(index, done)| 3 * index + done.tip as usize);
        branches.push(line(&taken.map(branch).unwrap_or_default(), paint::ORANGE, 4.0));

        let shown = during(grown, 0.7, 1.0);
        nodes.push(heading(story, row, endings).at(14.0, y(row)).opacity(shown));
        for tip in Tip::ALL.into_iter().filter(|_| row == 1) {
            let (x, y) = (mix(x(0, 0), x(1, tip as usize), 0.55), mix(y(0), y(1), 0.5));
            let icon = line(BEAMS[tip as usize], paint::INK, 2.2).at(-12.0, -13.0);
            nodes.push(group().child(circle(0.0, 0.0, 13.0, paint::CLOUD)).child(icon).placed(
                x,
                y,
                (gap / 70.0).min(1.0) * shown,
            ));
        }
        if row <= 3 {
            level = level.iter().flat_map(|suspects| split(story, row - 1, suspects)).collect();
            for (index, suspects) in level.iter().enumerate().filter(|node| node.1.count() > 0) {
                let (x, size) = (x(row, index), pop(shown));
                nodes.push(match suspects.possibilities() {
                    [only] if row == rows => {
                        mark(only.way).placed(x, y(row) + 7.0, size * (room / 13.0 / endings as f32).min(1.4))
                    }
                    _ if room / endings as f32 > 24.0 => count(suspects, x, y(row), size),
                    _ => circle(x, y(row), 2.5 * size, paint::INK),
                });
            }
        }
    }
    let board = rect(6.0, 8.0, width - 12.0, height - 16.0, 10.0, paint::CLOUD).stroke(paint::WOOD, 3.0);
    let wall = if places.layers.has(Layer::Scenery) { office::wall(width, height, false) } else { group() };
    let shapes = group().child(wall).child(board).child(branches).child(nodes);
    Picture { width, height, shapes }
}

/// What each tip leaves of `suspects`. Once they are settled, they go straight on down.
fn split(story: &BalanceStory, done: usize, suspects: &Suspects) -> [Suspects; 3] {
    suspects.split(&story.setup.next_weighing(done, suspects).unwrap_or_default())
}

/// How many possibilities have come this way.
fn count(suspects: &Suspects, x: f32, y: f32, size: f32) -> Node {
    let text = suspects.count().to_string();
    let half = (lettering::width(&text, 13.0) / 2.0 + 3.0).max(11.0);
    let disc = rect(-half, -11.0, 2.0 * half, 22.0, 5.0, paint::CARD).stroke(paint::INK, 1.5);
    group().child(disc).child(strong(0.0, 4.6, 13.0, paint::INK, &text)).placed(x, y, size)
}

/// How many endings a row has, and whether any plan could stop there.
fn heading(story: &BalanceStory, weighings: usize, endings: usize) -> Node {
    let (first, second) = (say!(balance.tree_weighings, weighings), say!(balance.tree_endings, endings));
    let size = |text: &str| lettering::fitted(text, 12.0, LABELS - 16.0);
    group()
        .child(verdict(weighings >= story.analysis.fewest).placed(7.0, 0.0, 0.7))
        .child(label(17.0, -2.0, size(&first), paint::INK, &first).starting())
        .child(strong(17.0, 12.0, size(&second), paint::INK, &second).starting())
}
