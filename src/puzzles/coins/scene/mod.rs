//! The stacks, the scale and the assayer, drawn.

mod containers;
pub mod game;
pub mod growth_chart;
mod landings;
pub mod line;
pub mod objects;
mod overview;
pub mod places;
mod readings;
mod room;
pub mod stacks;
pub mod weighings_chart;

pub use landings::landings;

use super::options::CoinsPuzzle;
use super::story::{CoinsStory, Stage, labels, terms};
use crate::figure::Moment;
use crate::figure::Move;
use crate::figure::options::View;
use crate::figure::scene::assayer::Mood;
use crate::figure::scene::motion::{during, mix, scatter, smooth, wave};
use crate::figure::scene::{DrawnStory, Frame, Picture};
use crate::figure::{Action, HOLD, Reveal};
use crate::puzzles::coins::edit::Edit;
use crate::solver::coins::{Amount, Method, Status, Take};
use places::Places;
use stacks::{Look, Stacks};

/// How far the pan sinks under any load.
const DIP: f32 = 5.0;
/// The part of a step in which the last weighing's coins go back.
const RETURNING: f32 = 0.35;

/// One instant of the story, with what every part of the picture needs to know about it.
struct Instant<'a> {
    story: &'a CoinsStory,
    frame: &'a Frame,
    stage: Stage,
    /// How far the step has come. Hurried steps are drawn complete.
    t: f32,
    /// How many weighings have been reasoned about.
    done: usize,
    places: Places,
}

impl<'a> Instant<'a> {
    fn new(story: &'a CoinsStory, frame: &'a Frame) -> Self {
        let (moment, setup) = (frame.moment, &story.puzzle.setup);
        let (stage, t) = (story.stage_of(moment.step), if moment.hurried { 1.0 } else { moment.t });
        let (done, pan) = match stage {
            Stage::Question => (0, 1.0),
            Stage::Take(index) | Stage::Read(index) => (index, during(t, RETURNING - 0.1, RETURNING + 0.1)),
            Stage::Reason(index) if moment.reveal == Reveal::Question || t <= HOLD => (index, 0.0),
            Stage::Reason(index) => (index + 1, during(t, HOLD, 0.75)),
            Stage::Answer => (story.weighings(), 1.0),
        };
        let mut places = Places::new(frame.layout, setup.stacks(), setup.coins(), story.largest_count)
            .told(story.puzzle.telling, frame.layers);
        let [from, to] = [moment.step.saturating_sub(1), moment.step].map(|step| places.centring(subject(story, step)));
        places.passed = mix(from, to, smooth(pan));
        Self { story, frame, stage, t, done, places }
    }

    fn look(&self, stack: usize) -> Look {
        let run = &self.story.run;
        let status = if self.stage == Stage::Question { Status::Suspect } else { run.status(self.done, stack) };
        let fresh = matches!(self.stage, Stage::Reason(index) if run.status(index, stack) != status);
        // Stacks are cleared from the left, and the fake is unmasked last.
        let place = (stack as f32 - self.places.passed) / self.places.slots as f32;
        let start = if status == Status::Convicted { 0.82 } else { HOLD + 0.2 * place };
        let marked = if fresh { during(self.t, start, start + 0.15) } else { 1.0 };
        let exposed = self.frame.view == View::All || (status == Status::Convicted && marked > 0.0);
        let fake = exposed && self.story.puzzle.setup.truth().weight(stack).is_some();
        Look { status, marked, fake, chosen: false }
    }
}

/// The stack that the camera rests on at the end of a step. It follows only what is known by then.
fn subject(story: &CoinsStory, step: usize) -> usize {
    let weighed = |index| {
        let parts = story.weighing(index).take.parts();
        let part = match story.run.method() {
            Method::Halving => parts.last(),
            Method::Blocks { .. } => parts.get(parts.len() / 2),
            _ => parts.first(),
        };
        part.map_or(1, |part| part.0)
    };
    match story.stage_of(step) {
        Stage::Question => 1,
        Stage::Take(index) | Stage::Read(index) => weighed(index),
        Stage::Reason(index) => story.convicted_by(index).first().map_or_else(|| weighed(index), |fake| fake.stack),
        Stage::Answer if story.weighings() == 0 => 1,
        Stage::Answer => subject(story, step - 1),
    }
}

/// The screen and the pan's dip as the scale settles on `reading`, with `t` from 0 to 1.
fn settling(puzzle: &CoinsPuzzle, reading: Amount, t: f32) -> (String, f32) {
    let figure = terms::figure(reading);
    // The digits come to rest from the left.
    let steady = (during(t, 0.1, 0.75) * figure.len() as f32) as usize;
    let flicker = |(place, character): (usize, char)| match character {
        '0'..='9' if place >= steady => char::from(b'0' + (scatter(place + 31 * (t * 16.0) as usize) * 10.0) as u8),
        _ => character,
    };
    let digits: String = figure.chars().enumerate().map(flicker).collect();
    ([&digits, " ", &puzzle.unit].concat(), DIP + 3.5 * wave(3.0 * t) * (1.0 - during(t, 0.0, 0.8)))
}

impl DrawnStory for CoinsStory {
    fn stage(&self, frame: &Frame) -> Picture {
        let instant = Instant::new(self, frame);
        let (t, nothing) = (instant.t, Take::default());
        let take = |index: usize| self.run.weighings().get(index).map_or(&nothing, |weighing| &weighing.take);
        let (previous, empty) = (take(instant.done.wrapping_sub(1)), settling(&self.puzzle, Amount::ZERO, 1.0).0);
        let inferred = matches!(instant.stage, Stage::Reason(index) if instant.done > index && t > 0.82);
        let solved = self.run.left(instant.done) == 1;
        let mut stacks = Stacks {
            places: instant.places,
            takes: [&nothing; 2],
            moved: 1.0,
            dip: 0.0,
            display: empty,
            mood: Mood::Curious,
            remark: (self.remark(instant.stage, inferred), 1.0),
            look: &|stack| instant.look(stack),
            touch: &|stack, on_pan| (frame.editable && !on_pan).then_some(Action::Edit(Move::new(Edit { stack }))),
        };
        match instant.stage {
            Stage::Question => {}
            Stage::Take(index) if index == 0 || t >= RETURNING => {
                let moved = during(t, if index == 0 { 0.0 } else { RETURNING + 0.08 }, 1.0);
                (stacks.takes[1], stacks.moved, stacks.dip) = (take(index), moved, DIP * during(moved, 0.35, 1.0));
                (stacks.display, stacks.remark.1) = (labels::UNREAD.into(), during(t, 0.9, 1.0));
            }
            Stage::Take(_) | Stage::Answer => {
                let moved = during(t, 0.0, if instant.stage == Stage::Answer { 0.9 } else { RETURNING - 0.05 });
                (stacks.takes[0], stacks.moved, stacks.dip) = (previous, moved, DIP * (1.0 - moved));
                if moved < 0.8 && previous.coins() > 0 {
                    stacks.display = labels::UNREAD.into();
                }
                if instant.stage == Stage::Answer {
                    stacks.mood = if solved { Mood::Glad } else { Mood::Thinking };
                } else {
                    stacks.remark.1 = 0.0;
                }
            }
            Stage::Read(index) => {
                (stacks.display, stacks.dip) = settling(&self.puzzle, self.weighing(index).reading, t);
                (stacks.takes, stacks.mood, stacks.remark.1) = ([take(index); 2], Mood::Watching, during(t, 0.8, 1.0));
            }
            Stage::Reason(index) => {
                (stacks.display, stacks.dip) = settling(&self.puzzle, self.weighing(index).reading, 1.0);
                stacks.takes = [take(index); 2];
                (stacks.mood, stacks.remark.1) = match inferred {
                    true => (if solved { Mood::Glad } else { Mood::Curious }, during(t, 0.82, 0.97)),
                    false => (Mood::Thinking, during(t, 0.0, 0.15)),
                };
            }
        }
        let picture = stacks.draw();
        Picture { shapes: picture.shapes.child(readings::draw(&instant)), ..picture }
    }

    fn overview(&self, frame: &Frame) -> Picture {
        overview::draw(&Instant::new(self, frame))
    }

    fn overview_time(&self, frame: &Frame) -> f32 {
        let shown = |t| {
            let frame = Frame { moment: Moment { t, ..frame.moment }, ..*frame };
            let instant = Instant::new(self, &frame);
            (instant.done, instant.places.passed)
        };
        [0.0, 1.0].into_iter().find(|&t| shown(t) == shown(frame.moment.t)).unwrap_or(frame.moment.t)
    }
}
