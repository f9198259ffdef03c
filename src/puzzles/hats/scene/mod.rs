//! The line of prisoners, drawn.

mod beats;
mod blur;
mod camera;
mod cast;
mod clock;
mod crowd;
mod finale;
mod gnomes;
mod huddle;
mod landscape;
mod line;
mod pairs;
mod strip;
pub mod survivors_chart;
mod talk;

use super::story::HatsStory;
use crate::figure::options::Layer;
use crate::figure::scene::outdoors::{GROUND, HEIGHT as STAGE_HEIGHT};
use crate::figure::scene::shapes::group;
use crate::figure::scene::{DrawnStory, Frame, Node, Picture};
pub use crate::figure::scene::{headwear as hat, people};
use beats::Beats;
use camera::Camera;

/// The room above the hats that only bubbles need.
const BUBBLES_HEIGHT: f32 = 60.0;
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
        let camera =
            Camera::following(step as f32 - 1.0 + beats.walk, prisoners, width, frame.layers.has(Layer::Scenery));
        let drift = frame.moment.blur.filter(|_| !camera.shows_an_end()).map(|seconds| blur::SPEED * seconds);
        Self { story, frame, width, prisoners, speaker: step.max(1), beats, camera, drift }
    }

    fn has(&self, layer: Layer) -> bool {
        self.frame.layers.has(layer)
    }

    /// The guard is part of the scenery.
    fn guard(&self, stride: f32, pointing: f32) -> Node {
        if self.has(Layer::Scenery) { self.story.telling.guard(stride, pointing) } else { group() }
    }

    /// Where the picture ends. Without scenery or a clock, nothing stands below the line's numbers.
    fn bottom(&self) -> f32 {
        match () {
            () if self.story.uses_clock() && self.has(Layer::Bubbles) => clock::bottom(self),
            () if self.has(Layer::Scenery) => STAGE_HEIGHT,
            () if self.camera.shows_all => GROUND + 28.0,
            () => GROUND + 44.0,
        }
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
            huddle::draw(&instant).into_iter().fold(shapes, Node::child)
        } else if let Some(drift) = instant.drift {
            shapes.child(blur::draw(&instant, drift))
        } else if instant.is_over() {
            shapes.child(finale::draw(&instant))
        } else {
            shapes.child(line::draw(&instant)).child(talk::draw(&instant))
        };
        let top = if instant.has(Layer::Bubbles) { 0.0 } else { BUBBLES_HEIGHT };
        Picture { width: instant.width, height: STAGE_HEIGHT, shapes }.cropped(top, instant.bottom())
    }

    fn overview(&self, frame: &Frame) -> Picture {
        let instant = Instant::new(self, frame);
        if instant.camera.shows_all { Picture::none() } else { strip::draw(&instant) }
    }

    fn overview_time(&self, frame: &Frame) -> f32 {
        if frame.moment.has_verdict() { 1.0 } else { 0.0 }
    }
}
