//! The stacks and the scale in a game, where the learner moves the coins.

use super::places::Places;
use super::stacks::{Look, Stacks};
use super::{DIP, objects, settling};
use crate::figure::Action;
use crate::figure::game::Now;
use crate::figure::scene::assayer::Mood;
use crate::figure::scene::lettering::strong;
use crate::figure::scene::motion::{during, limit, mix};
use crate::figure::scene::shapes::group;
use crate::figure::scene::{Picture, paint};
use crate::puzzles::coins::games::{Move, Table};
use crate::puzzles::coins::story::labels;
use crate::solver::coins::{Amount, Possibility, Status};

/// A pointer must move this far before it drags rather than taps.
const SLOP: f32 = 10.0;
/// How long the scale takes to settle, and the share of that after which it can be read.
pub const SETTLING_SECONDS: f32 = 1.0;
pub const SETTLED: f32 = 0.8;

/// What a game shows on its table.
pub struct Pose {
    pub reading: Option<Amount>,
    /// The stacks that are picked out.
    pub chosen: Vec<usize>,
    /// The fakes, once they are proven or asked for.
    pub exposed: Option<Possibility>,
    pub is_won: bool,
    /// What the assayer says.
    pub remark: String,
    pub touch: Touch,
}

/// What touching a stack does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Moves,
    Picks,
    Nothing,
}

/// Coins that the pointer has hold of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DraggedCoins {
    stack: usize,
    from_pan: bool,
    count: u32,
    start: (f32, f32),
    at: (f32, f32),
}

impl DraggedCoins {
    /// The coin at a point of the picture, and all above it.
    pub fn grab(table: &Table, places: &Places, at: (f32, f32)) -> Option<Self> {
        let from_pan = places.is_by_scale(at);
        let row = if from_pan { &places.pan } else { &places.counter };
        let stack = places.visible().find(|&stack| (places.x(row, stack) - at.0).abs() <= row.pitch / 2.0)?;
        let given = table.pan.take.count(stack);
        let pile = if from_pan { given } else { places.coins - given };
        // Half of plenty is no number, so there a hand takes just the coins that are drawn.
        let pile = if table.puzzle.plenty && !from_pan { places.drawn(pile) } else { pile };
        let height =
            if from_pan { places.thickness * places.drawn(pile) as f32 } else { objects::height(places, pile) };
        let reach = row.y - at.1;
        let below = (limit(reach / height, 0.0, 1.0) * pile as f32) as u32;
        let is_on_pile = (-SLOP..height + SLOP).contains(&reach);
        (pile > 0 && is_on_pile).then(|| Self {
            stack,
            from_pan,
            count: pile.saturating_sub(below).max(1),
            start: at,
            at,
        })
    }

    #[must_use]
    pub fn moved_to(self, at: (f32, f32)) -> Self {
        Self { at, ..self }
    }

    fn is_lifted(&self) -> bool {
        (self.at.0 - self.start.0).abs() + (self.at.1 - self.start.1).abs() > SLOP
    }

    /// The move that letting go here makes.
    pub fn dropped(&self, places: &Places) -> Option<Move> {
        let coins = if self.from_pan { -(self.count as i32) } else { self.count as i32 };
        (self.is_lifted() && places.is_by_scale(self.at) != self.from_pan).then_some(Move::Shift(self.stack, coins))
    }
}

/// The largest count to leave room for.
pub fn likely_count(table: &Table) -> u32 {
    if table.puzzle.plenty { table.best.largest_count.max(99) } else { table.puzzle.setup.coins() }
}

pub fn places(table: &Table, now: &Now) -> Places {
    let setup = &table.puzzle.setup;
    let places = Places::new(now.layout, setup.stacks(), setup.coins(), likely_count(table))
        .told(table.puzzle.telling, now.layers);
    let passed = table.passed.min(places.stacks - places.slots) as f32;
    // A game has no readings under the stacks, and needs only the line for signs to other stacks.
    let spared = match (places.is_side_by_side(), places.slots < places.stacks) {
        (true, _) => 0.0,
        (false, true) => 14.0,
        (false, false) => 28.0,
    };
    Places { passed, height: places.height - spared, ..places }
}

pub fn stage(table: &Table, pose: &Pose, now: &Now) -> Picture {
    let (mut places, t) = (places(table, now), now.t);
    if let Some(fake) = pose.exposed.as_ref().and_then(|fakes| fakes.fakes().first()) {
        places.passed = places.centring(fake.stack);
    }
    let takes = [&table.before, &table.pan.take];
    let [from, to] = takes.map(|take| if take.coins() > 0 { DIP } else { 0.0 });
    let (display, dip) = match pose.reading {
        Some(reading) if to > 0.0 => settling(&table.puzzle, reading, if pose.exposed.is_some() { 1.0 } else { t }),
        _ if to > 0.0 => (labels::UNREAD.into(), mix(from, to, t * t)),
        _ => (settling(&table.puzzle, Amount::ZERO, 1.0).0, mix(from, to, t)),
    };
    let mood = match pose.reading {
        _ if pose.is_won => Mood::Glad,
        _ if pose.touch == Touch::Picks || !pose.chosen.is_empty() => Mood::Thinking,
        Some(_) => Mood::Watching,
        None => Mood::Curious,
    };
    let look = |stack| {
        let fake = pose.exposed.as_ref().map(|fakes| fakes.weight(stack).is_some());
        let status = fake.map_or(Status::Suspect, |fake| if fake { Status::Convicted } else { Status::Cleared });
        Look {
            status,
            marked: if fake == Some(true) { during(t, 0.5, 0.8) } else { during(t, 0.0, 0.4) },
            fake: fake == Some(true),
            chosen: pose.chosen.contains(&stack),
        }
    };
    let touch = |stack, on_pan| match pose.touch {
        _ if !now.is_live => None,
        Touch::Moves => Some(Action::play(Move::Shift(stack, if on_pan { -1 } else { 1 }))),
        Touch::Picks => Some(Action::play(Move::Pick(stack))),
        Touch::Nothing => None,
    };
    let remark = (pose.remark.clone(), during(t, SETTLED, 1.0));
    let picture = Stacks { places, takes, moved: t, dip, display, mood, remark, look: &look, touch: &touch }.draw();
    let mut held = group().attr("pointer-events", "none");
    if let Some(DraggedCoins { count, at, .. }) = table.dragged.filter(|it| it.is_lifted() && now.is_live) {
        let height = places.thickness * places.drawn(count) as f32;
        let number = strong(0.0, -height - 6.0, 15.0, paint::INK, &count.to_string());
        held.push(
            group().child(objects::pile(&places, places.counter.pitch, count, false)).child(number).at(at.0, at.1),
        );
    }
    Picture { shapes: picture.shapes.child(held), ..picture }
}
