//! The bench in a game, where the learner moves the coins.

use super::assayer::Mood;
use super::bench::{Bench, Look};
use super::floor::Floor;
use super::{DIP, props, settling};
use crate::player::Action;
use crate::player::coins::{Move, Table};
use crate::scene::lettering::strong;
use crate::scene::motion::{during, limit, mix};
use crate::scene::shapes::group;
use crate::scene::{Layout, Picture, paint};
use crate::solver::coins::{Amount, Status};
use crate::story::coins::labels;

/// A pointer must move this far before it drags rather than taps.
const SLOP: f32 = 10.0;

/// What touching a stack does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Moves,
    Picks,
    Nothing,
}

/// Coins that the pointer has hold of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Handful {
    stack: usize,
    from_pan: bool,
    count: u32,
    start: (f32, f32),
    pub at: (f32, f32),
}

impl Handful {
    /// The coin at a point of the picture, and all above it.
    pub fn grab(table: &Table, floor: &Floor, at: (f32, f32)) -> Option<Self> {
        let from_pan = floor.is_by_scale(at);
        let row = if from_pan { &floor.pan } else { &floor.counter };
        let stack = floor.visible().find(|&stack| (floor.x(row, stack) - at.0).abs() <= row.pitch / 2.0)?;
        let given = table.pan.take.count(stack);
        let pile = if from_pan { given } else { floor.coins - given };
        // Half of plenty is no number, so there a hand takes just the coins that are drawn.
        let pile = if table.puzzle.plenty && !from_pan { floor.drawn(pile) } else { pile };
        let share = (row.y - at.1) / (floor.thickness * floor.drawn(pile) as f32);
        let below = (limit(share, 0.0, 1.0) * pile as f32) as u32;
        (pile > 0).then(|| Self { stack, from_pan, count: pile.saturating_sub(below).max(1), start: at, at })
    }

    fn is_lifted(&self) -> bool {
        (self.at.0 - self.start.0).abs() + (self.at.1 - self.start.1).abs() > SLOP
    }

    /// The move that letting go here makes.
    pub fn dropped(&self, floor: &Floor) -> Option<Move> {
        let coins = if self.from_pan { -(self.count as i32) } else { self.count as i32 };
        (self.is_lifted() && floor.is_by_scale(self.at) != self.from_pan).then_some(Move::Shift(self.stack, coins))
    }
}

/// The largest count to leave room for.
pub fn likely_count(table: &Table) -> u32 {
    if table.puzzle.plenty { table.best.largest_count.max(99) } else { table.puzzle.setup.coins() }
}

pub fn floor(table: &Table, layout: Layout) -> Floor {
    let setup = &table.puzzle.setup;
    let floor = Floor::new(layout, setup.stacks(), setup.coins(), likely_count(table));
    let fake = table.exposed.as_ref().and_then(|fakes| fakes.fakes().first());
    let passed = table.passed.min(floor.stacks - floor.slots) as f32;
    Floor { passed: fake.map_or(passed, |fake| floor.centring(fake.stack)), ..floor }
}

/// The table when its last move has come as far as `t`.
pub fn stage(table: &Table, layout: Layout, t: f32, touch: Touch, handful: Option<Handful>) -> Picture {
    let floor = floor(table, layout);
    let takes = [&table.before, &table.pan.take];
    let [from, to] = takes.map(|take| if take.coins() > 0 { DIP } else { 0.0 });
    let (display, dip) = match table.reading {
        Some(reading) if to > 0.0 => settling(&table.puzzle, reading, if table.exposed.is_some() { 1.0 } else { t }),
        _ if to > 0.0 => (labels::UNREAD.into(), mix(from, to, t * t)),
        _ => (settling(&table.puzzle, Amount::ZERO, 1.0).0, mix(from, to, t)),
    };
    let mood = match table.reading {
        _ if table.won => Mood::Glad,
        _ if touch == Touch::Picks || !table.chosen.is_empty() => Mood::Thinking,
        Some(_) => Mood::Watching,
        None => Mood::Curious,
    };
    let look = |stack| {
        let fake = table.exposed.as_ref().map(|fakes| fakes.weight(stack).is_some());
        let status = fake.map_or(Status::Suspect, |fake| if fake { Status::Convicted } else { Status::Cleared });
        Look {
            status,
            marked: if fake == Some(true) { during(t, 0.5, 0.8) } else { during(t, 0.0, 0.4) },
            fake: fake == Some(true),
            chosen: table.chosen.contains(&stack),
        }
    };
    let touch = |stack, on_pan| match touch {
        Touch::Moves => Some(Action::Coins(Move::Shift(stack, if on_pan { -1 } else { 1 }))),
        Touch::Picks => Some(Action::Coins(Move::Pick(stack))),
        Touch::Nothing => None,
    };
    let remark = (table.remark.clone(), during(t, 0.8, 1.0));
    let picture = Bench { floor, takes, moved: t, dip, display, mood, remark, look: &look, touch: &touch }.draw();
    let mut held = group().attr("pointer-events", "none");
    if let Some(Handful { count, at, .. }) = handful.filter(Handful::is_lifted) {
        let height = floor.thickness * floor.drawn(count) as f32;
        let number = strong(0.0, -height - 6.0, 15.0, paint::INK, &count.to_string());
        held.push(group().child(props::pile(&floor, floor.counter.pitch, count, false)).child(number).at(at.0, at.1));
    }
    Picture { shapes: picture.shapes.child(held), ..picture }
}
