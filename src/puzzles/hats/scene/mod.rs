//! The line of prisoners, drawn.

mod beats;
mod blur;
mod camera;
mod clock;
mod crowd;
mod finale;
pub mod hat;
mod huddle;
mod landscape;
mod line;
mod pairs;
mod strip;
pub mod survivors_chart;
mod talk;

use super::story::HatsStory;
use crate::figure::scene::outdoors::{GROUND, HEIGHT as STAGE_HEIGHT};
pub use crate::figure::scene::people;
use crate::figure::scene::shapes::group;
use crate::figure::scene::{DrawnStory, Frame, Picture};
use beats::Beats;
use camera::Camera;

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
            shapes.child(finale::draw(&instant))
        } else {
            shapes.child(line::draw(&instant)).child(talk::draw(&instant))
        };
        Picture { width: instant.width, height: STAGE_HEIGHT, shapes }
    }

    fn overview(&self, frame: &Frame) -> Picture {
        let instant = Instant::new(self, frame);
        if instant.camera.shows_all { Picture::none() } else { strip::draw(&instant) }
    }

    fn overview_time(&self, _: &Frame) -> f32 {
        1.0
    }
}
