//! Charts of how plans fare, drawn as small landscapes.

use super::lettering::{fitted, label, strong};
use super::shapes::{band, group, path};
use super::{Layout, Node, Picture, paint};

/// The width of the column that a wide chart keeps for its heading and button.
const HEADING_WIDTH: f32 = 220.0;
const GROUND_HEIGHT: f32 = 28.0;
const HILLS: &str = "M-520 0v-24q260-20 520 4 70-26 150-10t190-2 170-4 210 16q260-24 520 0V0z";

/// A chart's sky, ground and heading, and the room that they leave for it.
pub struct Panel {
    pub width: f32,
    pub height: f32,
    pub left: f32,
    pub right: f32,
    pub top: f32,
    pub ground: f32,
    shapes: Node,
}

impl Panel {
    /// One of a series. In a wide layout the heading stands beside the chart.
    pub fn row(layout: Layout, heading: &[String; 2], room: f32) -> Self {
        match layout {
            Layout::Wide => Self::new(layout, heading, (HEADING_WIDTH, 12.0), room + 12.0),
            _ => Self::new(layout, heading, (14.0, 54.0), room),
        }
    }

    /// A chart on its own.
    pub fn alone(layout: Layout, heading: &[String; 2], room: f32) -> Self {
        Self::new(layout, heading, (14.0, 54.0), room)
    }

    fn new(layout: Layout, [title, summary]: &[String; 2], (left, top): (f32, f32), room: f32) -> Self {
        let (width, ground) = (layout.width(), top + room);
        let shapes = group()
            .child(band(width, 0.0, ground, paint::SKY))
            .child(path(HILLS, paint::HAZE).at(0.0, ground))
            .child(band(width, ground, GROUND_HEIGHT, paint::GROUND))
            .child(strong(14.0, 24.0, fitted(title, 17.0, width - 20.0), paint::INK, title).starting())
            .child(label(14.0, 42.0, fitted(summary, 13.0, width - 4.0), paint::INK, summary).starting());
        Self { width, height: ground + GROUND_HEIGHT, left, right: width - 14.0, top, ground, shapes }
    }

    pub fn draw(&mut self, shape: Node) {
        self.shapes.push(shape);
    }

    /// Writes on the ground.
    pub fn mark(&mut self, x: f32, text: &str) {
        self.draw(label(x, self.ground + 22.0, fitted(text, 12.0, 1.05 * self.width), paint::INK, text));
    }

    pub fn finish(self) -> Picture {
        Picture { width: self.width, height: self.height, shapes: self.shapes }
    }
}
