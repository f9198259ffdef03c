//! The picture at any moment, as a plain tree of shapes.
//!
//! A picture is a function of the story and a [`Frame`] alone, so any instant can
//! be drawn in any order: live, as a poster or as a frame of an export.

pub mod assayer;
pub mod bubble;
pub mod chart;
pub mod headwear;
pub mod lettering;
mod markup;
mod memo;
pub mod motion;
mod node;
pub mod office;
pub mod outdoors;
pub mod paint;
pub mod pairs;
pub mod people;
mod poster;
pub mod scale;
pub mod shapes;
mod text;

pub use markup::{html, inline, standalone};
pub use memo::{Memo, memo};
pub use node::{Element, Node};
pub use poster::Poster;
pub use text::Text;

use super::options::{Layers, View};
use super::{Moment, Story};

/// A story that can be drawn.
pub trait DrawnStory: Story {
    /// The main picture. Its height is the same at every step.
    fn stage(&self, frame: &Frame) -> Picture;

    /// The whole puzzle at a glance, under the stage. Its height is the same at every step,
    /// and is 0 if the stage shows it all.
    fn overview(&self, frame: &Frame) -> Picture;

    /// A point in the step at which the overview looks as it does in `frame`. It is drawn again only when this changes.
    fn overview_time(&self, frame: &Frame) -> f32;
}

/// What to draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub layout: Layout,
    pub moment: Moment,
    pub view: View,
    pub layers: Layers,
    /// Whether touching the picture changes the puzzle.
    pub editable: bool,
}

impl Frame {
    /// With every layer, as the speaker sees it.
    pub fn new(layout: Layout, moment: Moment) -> Self {
        Self { layout, moment, view: View::Speaker, layers: Layers::default(), editable: false }
    }
}

/// Each range of widths has its own composition, which is then scaled to fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Narrow,
    Medium,
    Wide,
}

impl Layout {
    pub const ALL: [Layout; 3] = [Layout::Narrow, Layout::Medium, Layout::Wide];

    /// The layout for a figure of this many CSS pixels. The stylesheet uses the same limits.
    pub fn fitting(pixels: i32) -> Self {
        match pixels {
            ..440 => Layout::Narrow,
            440..640 => Layout::Medium,
            _ => Layout::Wide,
        }
    }

    /// The width of a picture, in its own units.
    pub fn width(self) -> f32 {
        match self {
            Layout::Narrow => 340.0,
            Layout::Medium => 500.0,
            Layout::Wide => 720.0,
        }
    }
}

/// Shapes on a canvas whose origin is its top left.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub width: f32,
    pub height: f32,
    pub shapes: Node,
}

impl Picture {
    pub fn none() -> Self {
        Self { width: 1.0, height: 0.0, shapes: shapes::group() }
    }

    /// The part between two heights.
    #[must_use]
    pub fn cropped(self, top: f32, bottom: f32) -> Self {
        Self { height: bottom - top, shapes: self.shapes.at(0.0, -top), ..self }
    }

    /// The picture as an `svg` element, which sets the defaults that shapes inherit.
    pub fn svg(&self) -> Node {
        Node::new("svg")
            .attr("viewBox", &shapes::numbers("0 0 # #", &[self.width, self.height]))
            .fixed("text-anchor", "middle")
            .fixed("text-rendering", "geometricPrecision")
            .fixed("stroke-linejoin", "round")
            .fixed("stroke-linecap", "round")
            .child(self.shapes.clone())
    }
}
