//! Where things stand. The scale is beside the stacks if there is room, and on a shelf above them if not.

use std::ops::RangeInclusive;

use crate::figure::options::{Layer, Layers};
use crate::figure::scene::Layout;
use crate::figure::scene::lettering::width;
use crate::figure::scene::motion::limit;
use crate::puzzles::coins::options::Telling;

/// Stacks with more coins than this are drawn abbreviated.
const COUNTABLE: u32 = 20;
/// The coins drawn for an abbreviated pile: from one more than the first to the second.
const ABBREVIATED: (u32, u32) = (10, 14);

/// A row of piles: the stacks on the counter, or the coins on the pan.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row {
    pub centre: f32,
    /// What the piles stand on.
    pub y: f32,
    pub width: f32,
    /// The distance between neighbours.
    pub pitch: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Places {
    pub width: f32,
    pub height: f32,
    pub stacks: usize,
    pub coins: u32,
    /// How many stacks are in the picture at once.
    pub slots: usize,
    pub counter: Row,
    pub pan: Row,
    /// What the scale and the assayer stand on.
    pub shelf: f32,
    pub assayer: f32,
    /// How thick a coin is.
    pub thickness: f32,
    /// How many stacks are out of the picture on the left. It is fractional while the camera moves.
    pub passed: f32,
    pub telling: Telling,
    pub layers: Layers,
}

impl Places {
    /// Room for `stacks` of `coins`, none of which gives more than `largest_count`.
    pub fn new(layout: Layout, stacks: usize, coins: u32, largest_count: u32) -> Self {
        let full = layout.width();
        let label = width(&largest_count.max(stacks as u32).to_string(), 12.0);
        let pitch = label.max(16.0) + if label > 17.0 { 5.0 } else { 0.5 };
        let beside = layout == Layout::Wide && stacks as f32 * pitch <= 240.0;
        let (counter, pan, assayer) = match layout {
            _ if beside => ((178.0, 338.0), (574.0, 260.0), 392.0),
            Layout::Narrow => ((170.0, 324.0), (208.0, 234.0), 45.0),
            _ => ((full / 2.0, full - 30.0), (full / 2.0 + 46.0, full * 0.72), full * 0.14 - 12.0),
        };
        let (height, shelf, ground, tallest) =
            if beside { (280.0, 218.0, 218.0, 92.0) } else { (318.0, 170.0, 258.0, 56.0) };
        let slots = stacks.min((pan.1 / pitch) as usize);
        let row = |(centre, width): (f32, f32), y, widest: f32| Row {
            centre,
            y,
            width,
            pitch: (width / slots as f32).min(widest.max(pitch)),
        };
        let rows = if coins > COUNTABLE { ABBREVIATED.1 } else { coins.max(9) };
        let (counter, pan) = (row(counter, ground, 62.0), row(pan, shelf - 78.0, 46.0));
        Self {
            width: full,
            height,
            stacks,
            coins,
            slots,
            counter,
            pan,
            shelf,
            assayer,
            thickness: tallest / rows as f32,
            passed: 0.0,
            telling: Telling::default(),
            layers: Layers::default(),
        }
    }

    /// Without the assayer, who is part of the scenery, a scale on a shelf stands in the middle.
    #[must_use]
    pub fn told(self, telling: Telling, layers: Layers) -> Self {
        let is_alone = !layers.has(Layer::Scenery) && !self.is_side_by_side();
        let pan = Row { centre: if is_alone { self.width / 2.0 } else { self.pan.centre }, ..self.pan };
        Self { pan, telling, layers, ..self }
    }

    /// The value of `passed` that puts `stack` near the middle.
    pub fn centring(&self, stack: usize) -> f32 {
        limit(stack as f32 - self.slots.div_ceil(2) as f32, 0.0, (self.stacks - self.slots) as f32)
    }

    /// The stacks of which any part is in the picture.
    pub fn visible(&self) -> RangeInclusive<usize> {
        self.passed as usize + 1..=(self.passed.ceil() as usize + self.slots).min(self.stacks)
    }

    pub fn x(&self, row: &Row, stack: usize) -> f32 {
        row.centre + (stack as f32 - self.passed - (self.slots + 1) as f32 / 2.0) * row.pitch
    }

    pub fn is_side_by_side(&self) -> bool {
        self.shelf == self.counter.y
    }

    /// Whether a point is on the scale's side of the picture, rather than the stacks'.
    pub fn is_by_scale(&self, (x, y): (f32, f32)) -> bool {
        if self.is_side_by_side() { x > self.assayer } else { y < self.shelf }
    }

    /// Stacks fade as the camera leaves them.
    pub fn opacity(&self, stack: usize) -> f32 {
        let place = stack as f32 - self.passed;
        limit(place.min((self.slots + 1) as f32 - place), 0.0, 1.0)
    }

    /// How many coins are drawn for a pile of `count`.
    pub fn drawn(&self, count: u32) -> u32 {
        let (least, most) = ABBREVIATED;
        if self.coins <= COUNTABLE || count <= least {
            return count;
        }
        least + ((count - least) * (most - least)).div_ceil(self.coins - least)
    }
}
