//! The stacks and the scale in a game, where the learner moves the coins.

use super::places::Places;
use super::stacks::{Look, Stacks};
use super::{DIP, objects, settling};
use crate::figure::Action;
use crate::figure::scene::assayer::Mood;
use crate::figure::scene::lettering::strong;
use crate::figure::scene::motion::{during, limit, mix};
use crate::figure::scene::shapes::group;
use crate::figure::scene::{Layout, Picture, paint};
use crate::puzzles::coins::games::{GameState, Move};
use crate::puzzles::coins::story::labels;
use crate::solver::coins::{Amount, Status};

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
pub struct DraggedCoins {
    stack: usize,
    from_pan: bool,
    count: u32,
    start: (f32, f32),
    pub at: (f32, f32),
}

impl DraggedCoins {
    /// The coin at a point of the picture, and all above it.
    pub fn grab(state: &GameState, places: &Places, at: (f32, f32)) -> Option<Self> {
        let from_pan = places.is_by_scale(at);
        let row = if from_pan { &places.pan } else { &places.counter };
        let stack = places.visible().find(|&stack| (places.x(row, stack) - at.0).abs() <= row.pitch / 2.0)?;
        let given = state.pan.take.count(stack);
        let pile = if from_pan { given } else { places.coins - given };
        // Half of plenty is no number, so there a hand takes just the coins that are drawn.
        let pile = if state.puzzle.plenty && !from_pan { places.drawn(pile) } else { pile };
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
pub fn likely_count(state: &GameState) -> u32 {
    if state.puzzle.plenty { state.best.largest_count.max(99) } else { state.puzzle.setup.coins() }
}

pub fn places(state: &GameState, layout: Layout) -> Places {
    let setup = &state.puzzle.setup;
    let places = Places::new(layout, setup.stacks(), setup.coins(), likely_count(state))
        .told(state.puzzle.telling, state.layers);
    let fake = state.exposed.as_ref().and_then(|fakes| fakes.fakes().first());
    let passed = state.passed.min(places.stacks - places.slots) as f32;
    // A game has no readings under the stacks, and needs only the line for signs to other stacks.
    let spared = match (places.is_side_by_side(), places.slots < places.stacks) {
        (true, _) => 0.0,
        (false, true) => 14.0,
        (false, false) => 28.0,
    };
    Places { passed: fake.map_or(passed, |fake| places.centring(fake.stack)), height: places.height - spared, ..places }
}

/// The stage when its last move has come as far as `t`.
pub fn stage(state: &GameState, layout: Layout, t: f32, touch: Touch, dragged: Option<DraggedCoins>) -> Picture {
    let places = places(state, layout);
    let takes = [&state.before, &state.pan.take];
    let [from, to] = takes.map(|take| if take.coins() > 0 { DIP } else { 0.0 });
    let (display, dip) = match state.reading {
        Some(reading) if to > 0.0 => settling(&state.puzzle, reading, if state.exposed.is_some() { 1.0 } else { t }),
        _ if to > 0.0 => (labels::UNREAD.into(), mix(from, to, t * t)),
        _ => (settling(&state.puzzle, Amount::ZERO, 1.0).0, mix(from, to, t)),
    };
    let mood = match state.reading {
        _ if state.won => Mood::Glad,
        _ if touch == Touch::Picks || !state.chosen.is_empty() => Mood::Thinking,
        Some(_) => Mood::Watching,
        None => Mood::Curious,
    };
    let look = |stack| {
        let fake = state.exposed.as_ref().map(|fakes| fakes.weight(stack).is_some());
        let status = fake.map_or(Status::Suspect, |fake| if fake { Status::Convicted } else { Status::Cleared });
        Look {
            status,
            marked: if fake == Some(true) { during(t, 0.5, 0.8) } else { during(t, 0.0, 0.4) },
            fake: fake == Some(true),
            chosen: state.chosen.contains(&stack),
        }
    };
    let touch = |stack, on_pan| match touch {
        Touch::Moves => Some(Action::play(Move::Shift(stack, if on_pan { -1 } else { 1 }))),
        Touch::Picks => Some(Action::play(Move::Pick(stack))),
        Touch::Nothing => None,
    };
    let remark = (state.remark.clone(), during(t, 0.8, 1.0));
    let picture = Stacks { places, takes, moved: t, dip, display, mood, remark, look: &look, touch: &touch }.draw();
    let mut held = group().attr("pointer-events", "none");
    if let Some(DraggedCoins { count, at, .. }) = dragged.filter(DraggedCoins::is_lifted) {
        let height = places.thickness * places.drawn(count) as f32;
        let number = strong(0.0, -height - 6.0, 15.0, paint::INK, &count.to_string());
        held.push(
            group().child(objects::pile(&places, places.counter.pitch, count, false)).child(number).at(at.0, at.1),
        );
    }
    Picture { shapes: picture.shapes.child(held), ..picture }
}
