//! A whole figure as one picture, words included, for use away from the page.

use super::lettering::{self, label, strong};
use super::shapes::{group, rect};
use super::{DrawnStory, Frame, Node, Picture, paint};
use crate::figure::options::{Layer, Layers};
use crate::figure::{Quantity, Reveal, Role, words};
use crate::words::writing::runs_leftwards;

const MARGIN: f32 = 16.0;
const TEXT_SIZE: f32 = 16.0;
const LINE_HEIGHT: f32 = 23.0;
const CHIP_HEIGHT: f32 = 46.0;

/// The parts of a still figure, from the top.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Poster {
    pub title: Option<String>,
    pub pictures: Vec<Picture>,
    pub quantities: Vec<Quantity>,
    pub caption: String,
    /// What the pictures show.
    pub description: String,
    pub layers: Layers,
}

impl Poster {
    /// One moment of a story.
    pub fn of(story: &dyn DrawnStory, frame: &Frame) -> Self {
        let (step, reveal) = (frame.moment.step, frame.moment.reveal);
        let (passage, told) = (story.passage(step), frame.moment.parts_told());
        Self {
            title: None,
            pictures: vec![
                story.stage(frame),
                if frame.layers.has(Layer::Overview) { story.overview(frame) } else { Picture::none() },
            ],
            quantities: passage.shown_quantities(if told > 2 { reveal } else { reveal.max(Reveal::Question) }),
            caption: words::sentences(&passage.parts(reveal)[..told]),
            description: story.description(step),
            layers: frame.layers,
        }
    }

    /// Its text alternative.
    pub fn alt(&self) -> String {
        words::sentences(&[&self.description, &self.caption])
    }

    /// Lays it out at least `least_height` high, so that frames can share a size.
    pub fn compose(&self, width: f32, least_height: f32) -> Picture {
        let mut sheet = group();
        let mut y = 0.0;
        if let Some(title) = &self.title {
            y = paragraph(&mut sheet, title, strong, width, 6.0) + 12.0;
        }
        for picture in self.pictures.iter().filter(|picture| picture.height > 0.0) {
            // A nested `svg` clips what the camera leaves outside the frame.
            sheet.push(picture.svg().num("y", y).num("width", picture.width).num("height", picture.height));
            y += picture.height;
        }
        if self.layers.has(Layer::Working) {
            y = self.draw_quantities(&mut sheet, width, y + 4.0);
        }
        if self.layers.has(Layer::Caption) {
            y = paragraph(&mut sheet, &self.caption, label, width, y) + MARGIN;
        }
        let height = y.max(least_height).ceil();
        let paper =
            if self.layers.has(Layer::Frame) { rect(0.0, 0.0, width, height, 0.0, paint::PAPER) } else { group() };
        Picture { width, height, shapes: group().child(paper).child(sheet) }
    }

    fn draw_quantities(&self, sheet: &mut Node, width: f32, top: f32) -> f32 {
        let (mut x, mut y) = (MARGIN, top);
        for quantity @ Quantity { label: name, value, role, .. } in &self.quantities {
            let joint = &quantity.sign();
            let joint_width = if joint.is_empty() { 0.0 } else { 20.0 };
            let chip_width = lettering::width(name, 11.5).max(lettering::width(value, TEXT_SIZE)) + 20.0;
            if x > MARGIN && x + joint_width + chip_width > width - MARGIN {
                (x, y) = (MARGIN, y + CHIP_HEIGHT + 6.0);
            }
            let (back, faint, ink) = match role {
                Role::Derived => (paint::ACCENT, paint::ON_ACCENT, paint::ON_ACCENT),
                Role::Given => (paint::CHIP, paint::MUTED, paint::INK),
            };
            sheet.push(label(x + 7.0, y + 29.0, TEXT_SIZE, paint::MUTED, joint));
            x += joint_width;
            sheet.push(rect(x, y, chip_width, CHIP_HEIGHT, 10.0, back));
            sheet.push(label(x + 10.0, y + 17.0, 12.0, faint, name).starting());
            sheet.push(strong(x + 10.0, y + 36.0, TEXT_SIZE, ink, value).starting());
            x += chip_width + 6.0;
        }
        if self.quantities.is_empty() { top } else { y + CHIP_HEIGHT + 4.0 }
    }
}

/// Draws wrapped text below `top`, and returns its last baseline.
fn paragraph(
    sheet: &mut Node,
    text: &str,
    style: fn(f32, f32, f32, paint::Paint, &str) -> Node,
    width: f32,
    top: f32,
) -> f32 {
    let mut y = top;
    for line in lettering::wrap(text, TEXT_SIZE, width - 2.0 * MARGIN) {
        y += LINE_HEIGHT;
        sheet.push(match runs_leftwards(text) {
            true => style(width - MARGIN, y, TEXT_SIZE, paint::INK, line.trim_end()).ending(),
            false => style(MARGIN, y, TEXT_SIZE, paint::INK, &line).starting(),
        });
    }
    y
}
