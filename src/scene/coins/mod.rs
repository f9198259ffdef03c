//! The assayer's bench, drawn.

pub mod assayer;
pub mod bench;
pub mod floor;
pub mod game;
mod landings;
pub mod line;
mod overview;
mod props;
mod room;

pub use landings::landings;

use super::motion::{during, mix, scatter, smooth, wave};
use super::{Picture, Shot, Show};
use crate::options::View;
use crate::options::coins::CoinsPuzzle;
use crate::player::{Action, Edit, HOLD};
use crate::solver::coins::{Amount, Method, Status, Take};
use crate::story::Reveal;
use crate::story::coins::{CoinsStory, Stage, labels, terms};
use assayer::Mood;
use bench::{Bench, Look};
use floor::Floor;

/// How far the pan sinks under any load.
const DIP: f32 = 5.0;
/// The part of a step in which the last weighing's coins go back.
const RETURNING: f32 = 0.35;

/// One instant of the story, with what every part of the picture needs to know about it.
struct Set<'a> {
    story: &'a CoinsStory,
    shot: &'a Shot,
    stage: Stage,
    /// How far the step has come. Hurried steps are drawn complete.
    t: f32,
    /// How many weighings have been reasoned about.
    done: usize,
    floor: Floor,
}

impl<'a> Set<'a> {
    fn new(story: &'a CoinsStory, shot: &'a Shot) -> Self {
        let (moment, setup) = (shot.moment, &story.puzzle.setup);
        let (stage, t) = (story.stage_of(moment.step), if moment.hurried { 1.0 } else { moment.t });
        let (done, pan) = match stage {
            Stage::Question => (0, 1.0),
            Stage::Take(index) | Stage::Read(index) => (index, during(t, RETURNING - 0.1, RETURNING + 0.1)),
            Stage::Reason(index) if moment.reveal == Reveal::Question || t <= HOLD => (index, 0.0),
            Stage::Reason(index) => (index + 1, during(t, HOLD, 0.75)),
            Stage::Answer => (story.weighings(), 1.0),
        };
        let mut floor = Floor::new(shot.layout, setup.stacks(), setup.coins(), story.largest_count);
        let [from, to] = [moment.step.saturating_sub(1), moment.step].map(|step| floor.centring(subject(story, step)));
        floor.passed = mix(from, to, smooth(pan));
        Self { story, shot, stage, t, done, floor }
    }

    fn look(&self, stack: usize) -> Look {
        let run = &self.story.run;
        let status = if self.stage == Stage::Question { Status::Suspect } else { run.status(self.done, stack) };
        let fresh = matches!(self.stage, Stage::Reason(index) if run.status(index, stack) != status);
        // Stacks are cleared from the left, and the fake is unmasked last.
        let place = (stack as f32 - self.floor.passed) / self.floor.slots as f32;
        let start = if status == Status::Convicted { 0.82 } else { HOLD + 0.2 * place };
        let marked = if fresh { during(self.t, start, start + 0.15) } else { 1.0 };
        let exposed = self.shot.view == View::All || (status == Status::Convicted && marked > 0.0);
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

impl Show for CoinsStory {
    fn stage(&self, shot: &Shot) -> Picture {
        let set = Set::new(self, shot);
        let (t, nothing) = (set.t, Take::default());
        let take = |index: usize| self.run.weighings().get(index).map_or(&nothing, |weighing| &weighing.take);
        let (previous, empty) = (take(set.done.wrapping_sub(1)), settling(&self.puzzle, Amount::ZERO, 1.0).0);
        let inferred = matches!(set.stage, Stage::Reason(index) if set.done > index && t > 0.82);
        let solved = self.run.left(set.done) == 1;
        let mut bench = Bench {
            floor: set.floor,
            takes: [&nothing; 2],
            moved: 1.0,
            dip: 0.0,
            display: empty,
            mood: Mood::Curious,
            remark: (self.remark(set.stage, inferred), 1.0),
            look: &|stack| set.look(stack),
            touch: &|stack, on_pan| (shot.editable && !on_pan).then_some(Action::Edit(Edit::Fake(stack))),
        };
        match set.stage {
            Stage::Question => {}
            Stage::Take(index) if index == 0 || t >= RETURNING => {
                let moved = during(t, if index == 0 { 0.0 } else { RETURNING + 0.08 }, 1.0);
                (bench.takes[1], bench.moved, bench.dip) = (take(index), moved, DIP * during(moved, 0.35, 1.0));
                bench.display = labels::UNREAD.into();
            }
            Stage::Take(_) | Stage::Answer => {
                let moved = during(t, 0.0, if set.stage == Stage::Answer { 0.9 } else { RETURNING - 0.05 });
                (bench.takes[0], bench.moved, bench.dip) = (previous, moved, DIP * (1.0 - moved));
                if moved < 0.8 && previous.coins() > 0 {
                    bench.display = labels::UNREAD.into();
                }
                if set.stage == Stage::Answer {
                    bench.mood = if solved { Mood::Glad } else { Mood::Thinking };
                }
            }
            Stage::Read(index) => {
                (bench.display, bench.dip) = settling(&self.puzzle, self.weighing(index).reading, t);
                (bench.takes, bench.mood, bench.remark.1) = ([take(index); 2], Mood::Watching, during(t, 0.8, 1.0));
            }
            Stage::Reason(index) => {
                (bench.display, bench.dip) = settling(&self.puzzle, self.weighing(index).reading, 1.0);
                bench.takes = [take(index); 2];
                (bench.mood, bench.remark.1) = match inferred {
                    true => (if solved { Mood::Glad } else { Mood::Curious }, during(t, 0.82, 0.97)),
                    false => (Mood::Thinking, during(t, 0.0, 0.15)),
                };
            }
        }
        bench.draw()
    }

    fn overview(&self, shot: &Shot) -> Picture {
        overview::draw(&Set::new(self, shot))
    }

    fn overview_progress(&self, shot: &Shot) -> [f32; 2] {
        let set = Set::new(self, shot);
        [set.done as f32, set.floor.passed]
    }
}
