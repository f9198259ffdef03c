//! The line of prisoners, drawn.

mod beats;
mod blur;
mod camera;
mod clock;
mod finale;
pub mod hat;
mod huddle;
mod landscape;
mod line;
pub mod people;
mod strip;
pub mod survivors_chart;
mod talk;

use super::story::HatsStory;
use crate::figure::Reveal;
use crate::figure::scene::shapes::group;
use crate::figure::scene::{DrawnStory, Frame, Picture};
use beats::Beats;
use camera::Camera;

const STAGE_HEIGHT: f32 = 280.0;
/// Where the prisoners' feet are.
const GROUND: f32 = 204.0;
/// Where the guard's feet are.
const FOREGROUND: f32 = 272.0;

/// One instant of the story, with what every part of the picture needs to know about it.
struct Instant<'a> {
    story: &'a HatsStory,
    frame: &'a Frame,
    width: f32,
    prisoners: usize,
    /// Whose turn it is: No. 1's before the start, and one past the last at the end.
    speaker: usize,
    beats: Beats,
    camera: Camera,
    /// How far the streaks have gone by, if they stand for the line.
    drift: Option<f32>,
}

impl<'a> Instant<'a> {
    fn new(story: &'a HatsStory, frame: &'a Frame) -> Self {
        let (width, prisoners, step) = (frame.layout.width(), story.prisoners(), frame.moment.step);
        let beats = Beats::at(&frame.moment);
        let camera = Camera::following(step as f32 - 1.0 + beats.walk, prisoners, width);
        let drift = frame.moment.blur.filter(|_| !camera.shows_an_end()).map(|seconds| blur::SPEED * seconds);
        Self { story, frame, width, prisoners, speaker: step.max(1), beats, camera, drift }
    }

    fn is_over(&self) -> bool {
        self.speaker > self.prisoners
    }
}

impl DrawnStory for HatsStory {
    fn stage(&self, frame: &Frame) -> Picture {
        let instant = Instant::new(self, frame);
        let shapes = group().child(landscape::draw(&instant, line::sight(&instant)));
        let shapes = if frame.moment.t < 0.0 {
            shapes.child(huddle::draw(&instant))
        } else if let Some(drift) = instant.drift {
            shapes.child(blur::draw(&instant, drift))
        } else if instant.is_over() {
            shapes.child(line::draw(&instant)).child(finale::draw(&instant))
        } else {
            shapes.child(line::draw(&instant)).child(talk::draw(&instant))
        };
        Picture { width: instant.width, height: STAGE_HEIGHT, shapes }
    }

    fn overview(&self, frame: &Frame) -> Picture {
        let instant = Instant::new(self, frame);
        if !self.uses_clock() {
            return Picture {
                width: instant.width,
                height: strip::HEIGHT,
                shapes: strip::draw(&instant, instant.width),
            };
        }
        // The clock is the plan, so it shows only while the plan is being followed and explained.
        let explained = frame.moment.step > 0 && !instant.is_over() && frame.moment.reveal != Reveal::Outcome;
        let (clock, left) = if explained { (clock::draw(&instant), clock::SIZE) } else { (group(), 0.0) };
        let strip = strip::draw(&instant, instant.width - left).at(left, (clock::SIZE - strip::HEIGHT) / 2.0);
        Picture { width: instant.width, height: clock::SIZE, shapes: group().child(clock).child(strip) }
    }

    fn overview_time(&self, frame: &Frame) -> f32 {
        if self.uses_clock() { frame.moment.t } else { 1.0 }
    }
}
