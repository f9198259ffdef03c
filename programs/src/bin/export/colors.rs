//! Choosing a frame's few colours. The pictures are flat paint with soft edges, so the paint stays exact
//! and the edges share a few shades, which compresses far better than dithering.

use std::collections::HashMap;

pub type Color = [u8; 3];

/// One of a GIF's 256 is kept for "as before".
const MAX_COLORS: usize = 255;
/// A colour with this many pixels is paint and not an edge.
const PAINT_PIXELS: usize = 60;
/// An edge takes a chosen colour that is this near, in squared distance.
const NEAR: u32 = 900;

pub struct Palette {
    pub colors: Vec<Color>,
    indices: HashMap<Color, u8>,
}

impl Palette {
    /// A palette for runs of colour, each given with its length.
    pub fn of(runs: impl Iterator<Item = (Color, usize)>) -> Self {
        let mut counts = HashMap::<Color, usize>::new();
        for (color, length) in runs {
            *counts.entry(color).or_default() += length;
        }
        let mut by_use: Vec<(usize, Color)> = counts.into_iter().map(|(color, count)| (count, color)).collect();
        by_use.sort_unstable();

        let mut palette = Self { colors: Vec::new(), indices: HashMap::with_capacity(by_use.len()) };
        for &(count, color) in by_use.iter().rev() {
            let nearest =
                palette.colors.iter().zip(0..=u8::MAX).map(|(&known, index)| (distance(known, color), index)).min();
            let is_full = palette.colors.len() == MAX_COLORS;
            let index = match nearest {
                Some((distance, index)) if is_full || (count < PAINT_PIXELS && distance <= NEAR) => index,
                _ => {
                    palette.colors.push(color);
                    (palette.colors.len() - 1) as u8
                }
            };
            palette.indices.insert(color, index);
        }
        palette
    }

    /// The entry that stands for one of the colours that it was made from.
    pub fn index(&self, color: Color) -> u8 {
        self.indices[&color]
    }
}

fn distance([r, g, b]: Color, [s, h, c]: Color) -> u32 {
    let squared = |one: u8, other: u8| u32::from(one.abs_diff(other)) * u32::from(one.abs_diff(other));
    squared(r, s) + 2 * squared(g, h) + squared(b, c)
}
