//! The line of prisoners, drawn.

mod beats;
mod blur;
mod camera;
pub mod cast;
mod clock;
mod finale;
pub mod hat;
mod huddle;
mod landscape;
mod line;
mod strip;
mod talk;

use super::shapes::group;
use super::{Picture, Shot, Show};
use crate::story::Reveal;
use crate::story::hats::HatsStory;
use beats::Beats;
use camera::Camera;

const STAGE_HEIGHT: f32 = 280.0;
/// Where the prisoners' feet are.
const GROUND: f32 = 204.0;
/// Where the guard's feet are.
const FOREGROUND: f32 = 272.0;

/// One instant of the story, with what every part of the picture needs to know about it.
struct Set<'a> {
    story: &'a HatsStory,
    shot: &'a Shot,
    width: f32,
    prisoners: usize,
    /// Whose turn it is: No. 1's before the start, and one past the last at the end.
    speaker: usize,
    beats: Beats,
    camera: Camera,
    /// How far the streaks have gone by, if they stand for the line.
    drift: Option<f32>,
}

impl<'a> Set<'a> {
    fn new(story: &'a HatsStory, shot: &'a Shot) -> Self {
        let (width, prisoners, step) = (shot.layout.width(), story.prisoners(), shot.moment.step);
        let beats = Beats::at(&shot.moment);
        let camera = Camera::following(step as f32 - 1.0 + beats.walk, prisoners, width);
        let drift = shot.moment.blur.filter(|_| !camera.shows_an_end()).map(|seconds| blur::SPEED * seconds);
        Self { story, shot, width, prisoners, speaker: step.max(1), beats, camera, drift }
    }

    fn is_over(&self) -> bool {
        self.speaker > self.prisoners
    }
}

impl Show for HatsStory {
    fn stage(&self, shot: &Shot) -> Picture {
        let set = Set::new(self, shot);
        let shapes = group().child(landscape::draw(&set, line::sight(&set)));
        let shapes = if shot.moment.t < 0.0 {
            shapes.child(huddle::draw(&set))
        } else if let Some(drift) = set.drift {
            shapes.child(blur::draw(&set, drift))
        } else if set.is_over() {
            shapes.child(line::draw(&set)).child(finale::draw(&set))
        } else {
            shapes.child(line::draw(&set)).child(talk::draw(&set))
        };
        Picture { width: set.width, height: STAGE_HEIGHT, shapes }
    }

    fn overview(&self, shot: &Shot) -> Picture {
        let set = Set::new(self, shot);
        if !self.uses_clock() {
            return Picture { width: set.width, height: strip::HEIGHT, shapes: strip::draw(&set, set.width) };
        }
        // The clock is the plan, so it shows only while the plan is being followed and explained.
        let explained = shot.moment.step > 0 && !set.is_over() && shot.moment.reveal != Reveal::Outcome;
        let (clock, left) = if explained { (clock::draw(&set), clock::SIZE) } else { (group(), 0.0) };
        let strip = strip::draw(&set, set.width - left).at(left, (clock::SIZE - strip::HEIGHT) / 2.0);
        Picture { width: set.width, height: clock::SIZE, shapes: group().child(clock).child(strip) }
    }

    fn overview_progress(&self, shot: &Shot) -> [f32; 2] {
        let beats = Beats::at(&shot.moment);
        if self.uses_clock() { [beats.count, beats.infer] } else { [0.0; 2] }
    }
}
