//! Where each bit goes, when a word takes one row or several.

use crate::puzzles::bits::options::Order;

#[derive(Clone, Copy)]
pub struct Rows {
    pub count: usize,
    columns: usize,
    bits: usize,
    order: Order,
    /// From one bit to the next.
    pub pitch: f32,
}

impl Rows {
    /// The fewest rows that put so many `bits` across `room`, at least `least_pitch` apart.
    pub fn new(bits: usize, order: Order, room: f32, least_pitch: f32) -> Self {
        let count = bits.div_ceil((room / least_pitch) as usize).max(1);
        let columns = bits.div_ceil(count).max(1);
        Self { count, columns, bits, order, pitch: (room / columns as f32).min(66.0) }
    }

    /// A position's distance from the middle, and its row from 0.
    pub fn place(self, position: usize) -> (f32, f32) {
        let index = self.order.slot(position, self.bits) - 1;
        let (row, column) = (index / self.columns, index % self.columns);
        (self.pitch * (column as f32 - (self.columns - 1) as f32 / 2.0), row as f32)
    }

    /// The radius of a bit.
    pub fn radius(self) -> f32 {
        (0.43 * self.pitch).min([21.0, 16.0, 12.0][self.count.min(3) - 1])
    }
}
