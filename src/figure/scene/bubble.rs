//! Speech and thought bubbles.

use super::lettering::{self, label, strong};
use super::shapes::{circle, group, numbers, path, rect};
use super::{Node, motion, paint};

/// A rounded box with its contents, centred on the origin.
pub struct Bubble {
    pub width: f32,
    pub height: f32,
    pub contents: Node,
}

impl Bubble {
    /// One bold line.
    pub fn saying(text: &str, size: f32) -> Self {
        let contents = strong(0.0, size * 0.35, size, paint::INK, text);
        Self { width: lettering::width(text, size) + 1.5 * size, height: 2.0 * size, contents }
    }

    /// Bold lines that wrap within `room`, or more if there would be over three. Its width is that of the words, with no margin yet.
    /// It shrinks rather than break a word.
    pub fn remarking(text: &str, room: f32) -> Self {
        let needed = lettering::longest_word(text, 14.0);
        if needed > room {
            return Self::remarking(text, needed).scaled(room / needed);
        }
        let mut lines = lettering::wrap(text, 14.0, room);
        if lines.len() > 3 {
            lines = lettering::wrap(text, 14.0, 1.7 * room);
        }
        let (mut contents, mut width, height) = (group(), 30.0_f32, 16.0 * lines.len() as f32 + 12.0);
        for (index, line) in lines.iter().enumerate() {
            contents.push(strong(0.0, 16.0 * index as f32 + 19.0 - height / 2.0, 14.0, paint::INK, line.trim_end()));
            width = width.max(lettering::width(line.trim_end(), 14.0));
        }
        Self { width, height, contents }
    }

    /// A plain line over a bold one.
    pub fn explaining([first, second]: &[String; 2], size: f32) -> Self {
        let contents = group().child(label(0.0, -0.25 * size, size, paint::INK, first)).child(strong(
            0.0,
            0.95 * size,
            size,
            paint::INK,
            second,
        ));
        let width = (0.94 * lettering::width(first, size)).max(lettering::width(second, size));
        Self { width: width + 1.7 * size, height: 3.4 * size, contents }
    }

    #[must_use]
    pub fn scaled(self, size: f32) -> Self {
        Self { width: self.width * size, height: self.height * size, contents: self.contents.placed(0.0, 0.0, size) }
    }

    /// No wider than `room`.
    #[must_use]
    pub fn within(self, room: f32) -> Self {
        let size = (room / self.width).min(1.0);
        self.scaled(size)
    }

    /// Spoken, with a tail that ends at `tip`. It grows out of the tip as `shown` goes from 0 to 1.
    pub fn spoken(self, centre: (f32, f32), tip: (f32, f32), shown: f32) -> Node {
        let (x, y) = (tip.0 - centre.0, tip.1 - centre.1);
        let (half_width, half_height) = (self.width / 2.0, self.height / 2.0);
        let tail = if y > half_height {
            let root = motion::limit(x, 18.0 - half_width, half_width - 18.0);
            numbers("M# #L# #L# #", &[root - 7.0, half_height - 1.5, x, y, root + 7.0, half_height - 1.5])
        } else {
            let edge = (half_width - 3.0).copysign(x);
            numbers("M# -6L# #L# 5", &[edge, x, y, edge])
        };
        // Outlines first and fills over them, so that the tail and the box read as one shape.
        let shape = group().child(self.outline(13.0)).child(path(&tail, paint::CARD));
        let drawn = group().child(shape.clone().stroke(paint::INK, 4.0)).child(shape).child(self.contents);
        grown(drawn, centre, tip, shown)
    }

    /// Thought, with a trail of dots to `tip`.
    pub fn thought(self, centre: (f32, f32), tip: (f32, f32), shown: f32) -> Node {
        let (x, y) = (tip.0 - centre.0, tip.1 - centre.1);
        let root = (motion::limit(x - 14.0, 24.0 - self.width / 2.0, self.width / 2.0 - 24.0), self.height / 2.0);
        let dot =
            |share, radius| circle(motion::mix(root.0, x, share), motion::mix(root.1, y, share), radius, paint::CARD);
        let cloud = group()
            .stroke(paint::MUTED, 1.5)
            .child(self.outline(self.height.min(44.0) / 2.0))
            .child(dot(0.35, 4.5))
            .child(dot(0.85, 2.8));
        grown(group().child(cloud).child(self.contents), centre, tip, shown)
    }

    fn outline(&self, radius: f32) -> Node {
        rect(-self.width / 2.0, -self.height / 2.0, self.width, self.height, radius, paint::CARD)
    }
}

fn grown(bubble: Node, centre: (f32, f32), tip: (f32, f32), shown: f32) -> Node {
    if shown <= 0.0 {
        return group();
    }
    let size = motion::pop(shown);
    bubble.placed(motion::mix(tip.0, centre.0, size), motion::mix(tip.1, centre.1, size), size)
}
