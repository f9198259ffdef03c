//! The picture at the top of the home page.

use crate::figure::scene::shapes::{circle, ellipse, group, line, path, rect};
use crate::figure::scene::{Node, Picture, paint};
use crate::puzzles::ALL;

/// One landscape, in which each puzzle that has a lesson draws its part.
pub fn draw() -> Picture {
    let (width, height) = (400.0, 210.0);
    let landscape = group()
        .child(rect(0.0, 0.0, width, height, 0.0, paint::SKY))
        .child(ellipse(200.0, 170.0, 300.0, 100.0, paint::HAZE))
        .child(line("M24 22h.1M120 16h.1M188 44h.1M262 20h.1M382 74h.1", paint::STAR, 2.2))
        .child(circle(352.0, 36.0, 26.0, paint::SUN).opacity(0.25))
        .child(circle(352.0, 36.0, 18.0, paint::SUN))
        .child(path("m150 46q-2-13 13-12 7-15 24-8 10-4 16 8 14 0 12 12z", paint::CLOUD))
        .child(path("M0 138q70-44 150-14t250-16v70H0z", paint::FAR))
        .child(path("M0 152q90-24 190-6t210-6v40H0z", paint::NEAR))
        .child(rect(0.0, 166.0, width, 44.0, 0.0, paint::GROUND));
    Picture {
        width,
        height,
        shapes: ALL.lessons().map(|(_, lesson)| (lesson.teaser.cover)()).fold(landscape, Node::child),
    }
}
