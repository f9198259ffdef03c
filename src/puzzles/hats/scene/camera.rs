//! Which part of the line is in the picture. A short line fits whole.

use std::ops::RangeInclusive;

use crate::figure::scene::motion::limit;

/// Room for the guard behind the line, and for the forest in front of it.
const BEHIND: f32 = 58.0;
const AHEAD: f32 = 72.0;
/// The room at each end when there is neither.
const BARE_MARGIN: f32 = 36.0;
const TIGHTEST_SPACING: f32 = 52.0;
const WIDEST_SPACING: f32 = 88.0;
const USUAL_SPACING: f32 = 62.0;

pub struct Camera {
    /// The distance between neighbours.
    pub spacing: f32,
    /// How far the camera has moved along the line.
    pub travelled: f32,
    /// Whether the whole line is in the picture.
    pub shows_all: bool,
    /// Where No. 1 stands before the camera moves.
    start: f32,
    prisoners: usize,
    width: f32,
}

impl Camera {
    /// The camera on a position, which is fractional while the guard walks.
    pub fn following(position: f32, prisoners: usize, width: f32, has_scenery: bool) -> Self {
        let (behind, ahead) = if has_scenery { (BEHIND, AHEAD) } else { (BARE_MARGIN, BARE_MARGIN) };
        let gaps = (prisoners - 1) as f32;
        let room = width - behind - ahead;
        if gaps * TIGHTEST_SPACING <= room {
            let spacing = (room / gaps.max(1.0)).min(WIDEST_SPACING);
            return Self {
                spacing,
                travelled: 0.0,
                shows_all: true,
                start: behind + (room - gaps * spacing) / 2.0,
                prisoners,
                width,
            };
        }
        let start = behind + 0.04 * width;
        let farthest = start + gaps * USUAL_SPACING + ahead + 0.16 * width - width;
        let travelled = limit(start + (position - 1.0) * USUAL_SPACING - 0.36 * width, 0.0, farthest);
        Self { spacing: USUAL_SPACING, travelled, shows_all: false, start, prisoners, width }
    }

    /// Where a position is in the picture.
    pub fn x(&self, position: usize) -> f32 {
        self.start + (position as f32 - 1.0) * self.spacing - self.travelled
    }

    pub fn shows_an_end(&self) -> bool {
        let visible = self.visible();
        *visible.start() == 1 || *visible.end() == self.prisoners
    }

    /// The positions of which any part is in the picture.
    pub fn visible(&self) -> RangeInclusive<usize> {
        let position = |x: f32| ((x + self.travelled - self.start) / self.spacing + 1.0) as usize;
        position(-30.0) + 1..=position(self.width + 26.0).min(self.prisoners)
    }
}
