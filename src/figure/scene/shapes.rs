//! The shapes that pictures are made of, and how they are placed.

use super::paint::{self, Paint};
use super::{Node, memo};

/// A drawing as data: paths and their fills, back to front.
pub type Sprite = &'static [(&'static str, Paint)];

/// `template` with each `#` replaced by the next value, to two decimal places.
/// Whole-number formatting keeps the float formatter out of the wasm.
pub fn numbers(template: &str, values: &[f32]) -> String {
    let (mut text, mut next) = (Vec::with_capacity(template.len() + 7 * values.len()), 0);
    for &byte in template.as_bytes() {
        if byte == b'#' && next < values.len() {
            push_number(&mut text, values[next]);
            next += 1;
        } else {
            text.push(byte);
        }
    }
    String::from_utf8(text).unwrap_or_default()
}

fn push_number(text: &mut Vec<u8>, value: f32) {
    debug_assert!(value.is_finite());
    let hundredths = (value.abs() * 100.0 + 0.5) as u32;
    if value < 0.0 && hundredths > 0 {
        text.push(b'-');
    }
    push_whole(text, hundredths / 100);
    let [tenths, last] = [(hundredths / 10 % 10) as u8, (hundredths % 10) as u8];
    if tenths + last > 0 {
        text.push(b'.');
        text.push(b'0' + tenths);
    }
    if last > 0 {
        text.push(b'0' + last);
    }
}

fn push_whole(text: &mut Vec<u8>, number: u32) {
    if number >= 10 {
        push_whole(text, number / 10);
    }
    text.push(b'0' + (number % 10) as u8);
}

pub fn group() -> Node {
    Node::new("g")
}

/// A drawing, or else an empty group that holds its place, so that the browser keeps the elements after it.
pub fn only_if(is_shown: bool, draw: impl FnOnce() -> Node) -> Node {
    if is_shown { draw() } else { group() }
}

/// A group whose shapes have the picture-book outline.
pub fn outlined() -> Node {
    group().stroke(paint::LINE, 2.0)
}

pub fn path(data: &str, fill: Paint) -> Node {
    Node::new("path").attr("d", data).fill(fill)
}

/// A path that is only a stroke.
pub fn line(data: &str, stroke: Paint, width: f32) -> Node {
    path(data, paint::NONE).stroke(stroke, width)
}

pub fn rect(x: f32, y: f32, width: f32, height: f32, radius: f32, fill: Paint) -> Node {
    Node::new("rect").num("x", x).num("y", y).num("width", width).num("height", height).num("rx", radius).fill(fill)
}

/// How far scenery runs on past each side of its picture, for a stage that is wider. Wallpaper repeats within it.
pub const BLEED: f32 = 520.0;

/// A strip of scenery, right across a picture of this `width` and on past its sides.
pub fn band(width: f32, y: f32, height: f32, fill: Paint) -> Node {
    rect(-BLEED, y, width + 2.0 * BLEED, height, 0.0, fill)
}

pub fn ellipse(x: f32, y: f32, rx: f32, ry: f32, fill: Paint) -> Node {
    Node::new("ellipse").num("cx", x).num("cy", y).num("rx", rx).num("ry", ry).fill(fill)
}

pub fn circle(x: f32, y: f32, radius: f32, fill: Paint) -> Node {
    ellipse(x, y, radius, radius, fill)
}

/// A circle as path data, so that many of one colour can be one element.
pub fn disc(x: f32, y: f32, radius: f32) -> String {
    numbers("M# #a# # 0 1 0 .1 0z", &[x, y - radius, radius, radius])
}

/// A sprite's paths, which take their outline from the group that holds them.
pub fn sprite(paths: Sprite) -> Node {
    memo(paths, |paths| paths.iter().fold(group(), |group, (data, fill)| group.child(path(data, fill))))
}

/// A tick or a cross on a disc of radius 10, centred on the origin.
pub fn verdict(right: bool) -> Node {
    memo(right, |&right| {
        let (disc, mark) = if right { (paint::GOOD, "M-5 0l4 4 6-8") } else { (paint::BAD, "M-4-4l8 8m0-8l-8 8") };
        group().child(circle(0.0, 0.0, 10.0, disc).stroke(paint::CARD, 1.5)).child(line(mark, paint::CARD, 2.6))
    })
}

impl Node {
    /// Sets a numeric attribute.
    pub fn num(self, name: &'static str, value: f32) -> Self {
        self.attr(name, &numbers("#", &[value]))
    }

    pub fn fill(self, paint: Paint) -> Self {
        self.fixed("fill", paint)
    }

    pub fn stroke(self, paint: Paint, width: f32) -> Self {
        self.fixed("stroke", paint).num("stroke-width", width)
    }

    pub fn dashed(self) -> Self {
        self.fixed("stroke-dasharray", "3 4.5")
    }

    /// At 0 it is left out.
    pub fn opacity(self, opacity: f32) -> Self {
        if opacity >= 1.0 { self } else { only_if(opacity > 0.0, || self.num("opacity", opacity)) }
    }

    /// Like [`Node::opacity`] for a shape that is only a fill, and much quicker to paint.
    pub fn tint(self, opacity: f32) -> Self {
        self.num("fill-opacity", opacity)
    }

    /// Moves its origin to a point.
    pub fn at(self, x: f32, y: f32) -> Self {
        self.transformed("translate(# #)", &[x, y])
    }

    /// Scales it about its origin, then moves that to a point. At a scale of 0 it is left out.
    pub fn placed(self, x: f32, y: f32, scale: f32) -> Self {
        only_if(scale != 0.0, || self.transformed("translate(# #) scale(#)", &[x, y, scale]))
    }

    /// Applies a transform, written as for [`numbers`], after any that it has.
    pub fn transformed(self, template: &str, values: &[f32]) -> Self {
        let mut transform = numbers(template, values);
        if let Some(earlier) = self.value_of("transform") {
            transform.push(' ');
            transform.push_str(earlier);
        }
        self.attr("transform", &transform)
    }
}
