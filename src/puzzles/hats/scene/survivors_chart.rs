//! How many go free under a plan: a hill of chances, and a flag at the guarantee.
//!
//! The ground always runs from nobody to everybody. On a long line the hill would be a
//! needle, so it is drawn magnified, with a beam down to where it stands.

use super::hat;
use super::people::{self, Mood};
use crate::figure::scene::chart::Panel;
use crate::figure::scene::lettering::{self, label, strong};
use crate::figure::scene::motion::{limit, mix};
use crate::figure::scene::shapes::{group, line, numbers, path, rect};
use crate::figure::scene::{Node, Picture, paint};
use crate::figure::words::number;
use crate::puzzles::hats::options::Telling;
use crate::puzzles::hats::story::odds;
use crate::solver::hats::{Analysis, MAX_RULE_PRISONERS};

/// How far above the ground a magnified hill floats.
const LIFT: f32 = 34.0;
/// From this width, bars stand apart.
const WIDE_BAR: f32 = 9.0;

/// The room that a chart needs beyond that for its hill.
pub fn extra_room(prisoners: usize) -> f32 {
    if prisoners > MAX_RULE_PRISONERS { LIFT } else { 0.0 }
}

/// Equal cells for the numbers from `first` to `last`.
struct Axis {
    first: usize,
    last: usize,
    left: f32,
    cell: f32,
}

impl Axis {
    fn new(panel: &Panel, first: usize, last: usize) -> Self {
        Self { first, last, left: panel.left, cell: (panel.right - panel.left) / (last - first + 1) as f32 }
    }

    /// The middle of a number's cell.
    fn x(&self, value: f32) -> f32 {
        self.left + (value - self.first as f32 + 0.5) * self.cell
    }

    /// Bars of these heights, from the number `from` on.
    fn bars(&self, from: usize, base: f32, height: &dyn Fn(usize) -> f32) -> String {
        let from = from.max(self.first);
        let apart = self.cell >= WIDE_BAR;
        let half = if apart { (self.cell * 0.42).min(30.0) } else { self.cell / 2.0 };
        let mut data = numbers("M# #", &[self.x(from as f32) - half, base]);
        for value in from..=self.last {
            let (x, y) = (self.x(value as f32), base - height(value));
            data += &match apart {
                true => numbers("M# #V#H#V#z", &[x - half, base, y, x + half, base]),
                false => numbers("V#H#", &[y, x + half]),
            };
        }
        data + &numbers("V#z", &[base])
    }
}

/// Draws `analysis` on `panel`. If `sampled` gives a share for each number of survivors, those fill the hill's outline.
pub fn draw(
    mut panel: Panel,
    telling: Telling,
    analysis: &Analysis,
    sampled: Option<&dyn Fn(usize) -> f64>,
) -> Picture {
    let (chances, prisoners) = (&analysis.distribution, analysis.worst_deal.len());
    let (peak, lift) = (odds::likeliest(analysis), extra_room(prisoners));
    let whole = Axis::new(&panel, 0, prisoners);
    let base = panel.ground - lift;
    let axis = if lift > 0.0 { magnified(&mut panel, &whole, chances, peak) } else { Axis::new(&panel, 0, prisoners) };
    certain(&mut panel, telling, &whole, analysis.guaranteed, lift == 0.0);

    let scale = f64::from(base - panel.top - 14.0) / chances[peak];
    let exact = axis.bars(analysis.guaranteed, base, &|count| (chances[count] * scale) as f32);
    panel.draw(path(&exact, if sampled.is_some() { paint::CARD } else { paint::GLOW }));
    if let Some(share) = sampled {
        let height = |count| ((share(count) * scale) as f32).min(base - panel.top + 8.0);
        let fill = path(&axis.bars(analysis.guaranteed, base, &height), paint::GLOW).stroke(paint::ORANGE, 1.0);
        panel.draw(fill);
    }
    panel.draw(line(&exact, paint::INK, if axis.cell < 4.0 { 1.2 } else { 1.7 }));
    let chance = odds::percent(chances[peak]);
    let x = axis.x(peak as f32).min(panel.width - lettering::width(&chance, 6.0) - 3.0);
    panel.draw(label(x, panel.top + 9.0, 12.0, paint::INK, &chance));

    let mean = whole.x(analysis.mean as f32);
    panel.draw(path(&numbers("M# #l6 9h-12z", &[mean, panel.ground + 1.0]), paint::INK));
    let parts = if prisoners <= 12 { prisoners } else { 4 };
    for count in (0..=parts).map(|part| prisoners * part / parts) {
        let text = number(count);
        panel.mark(whole.x(count as f32).min(panel.width - lettering::width(&text, 6.0) - 3.0), &text);
    }
    panel.finish()
}

/// A chart that has nothing to show yet.
pub fn unknown(mut panel: Panel, telling: Telling) -> Picture {
    let wondering =
        group().child(telling.person(1, Mood::Thinking, 0.0)).child(hat::unknown().at(0.0, -people::HAT_HEIGHT));
    panel.draw(wondering.at(panel.width / 2.0, panel.ground + 10.0));
    panel.finish()
}

/// The axis for the part of the hill that can be seen, with its beam and its two ends' numbers.
fn magnified(panel: &mut Panel, whole: &Axis, chances: &[f64], peak: usize) -> Axis {
    let shows = |chance: &f64| *chance > chances[peak] / 5000.0;
    let first = chances.iter().position(shows).unwrap_or(peak).min(peak.saturating_sub(6));
    let last = chances.iter().rposition(shows).unwrap_or(peak);
    let (base, left, right) = (panel.ground - LIFT, panel.left, panel.right);
    let foot = [whole.x(last as f32) + 1.0, panel.ground, whole.x(first as f32) - 1.0];
    let beam = numbers("M# #H#v15L# #H#L# #z", &[left, base, right, foot[0], foot[1], foot[2], left, base + 15.0]);
    panel.draw(path(&beam, paint::BEAM).opacity(0.5));
    let axis = Axis::new(panel, first, last);
    for count in [first, peak, last] {
        let x = limit(axis.x(count as f32), left + 21.0, right - 21.0);
        let crowded = count == peak && (x < left + 60.0 || x > right - 60.0) && axis.cell < 40.0;
        panel.draw(label(x, base + 13.0, 12.0, paint::INK, &if crowded { String::new() } else { number(count) }));
    }
    axis
}

/// Grass up to the guarantee, with a flag at its end and, if there is room, the free standing on it.
fn certain(panel: &mut Panel, telling: Telling, whole: &Axis, guaranteed: usize, roomy: bool) {
    let (x, ground, left) = (whole.x(guaranteed as f32), panel.ground, panel.left);
    panel.draw(rect(left, ground, panel.right - left, 7.0, 3.5, paint::PATH));
    panel.draw(rect(left, ground, x - left, 7.0, 3.5, paint::LEAF).stroke(paint::LINE, 1.2));
    let top = if roomy { panel.top + 14.0 } else { ground - 17.0 };
    let size = ((ground - top - 18.0) / 88.0).min(0.6);
    let edge = x - whole.cell / 2.0 - if whole.cell < WIDE_BAR { 6.0 } else { 0.0 };
    let count = if roomy { guaranteed.min(((edge - left) / (54.0 * size)) as usize) } else { 0 };
    let kinds = [1, 2, 3, 4].map(|position| telling.person(position, Mood::Glad, 0.0));
    let mut crowd = group();
    for index in 0..count {
        let x = mix(left, edge, (index as f32 + 0.5) / count as f32);
        crowd.push(kinds[index % kinds.len()].clone().placed(x, ground + 1.0, size));
    }
    panel.draw(crowd);
    panel.draw(flag(&number(guaranteed), x - left, ground - top, whole.cell).at(x, top));
}

/// It flies back over the certain, where no bar can be, unless there is no room behind it.
fn flag(text: &str, behind: f32, height: f32, cell: f32) -> Node {
    let length = lettering::width(text, 12.0) + 16.0 + if cell < WIDE_BAR { 0.0 } else { (cell * 0.42).min(30.0) };
    let reach = if behind + 12.0 > length { -length } else { length };
    let cloth = numbers("M0 0H#l# 8 # 8H0z", &[reach, -5.0_f32.copysign(reach), 5.0_f32.copysign(reach)]);
    let middle = reach - (lettering::width(text, 6.0) + 8.0).copysign(reach);
    group()
        .child(path(&cloth, paint::GOOD).stroke(paint::LINE, 1.5))
        .child(strong(middle, 12.3, 12.0, paint::PAPER, text))
        .child(line(&numbers("M0 0V#", &[height]), paint::INK, 2.0))
}
