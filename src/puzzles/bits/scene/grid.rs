//! Where each bit goes, when a word takes one row or several.

#[derive(Clone, Copy)]
pub struct Grid {
    pub rows: usize,
    columns: usize,
    /// From one bit to the next.
    pub pitch: f32,
}

impl Grid {
    /// The fewest rows that put `count` bits across `room`, at least `least_pitch` apart.
    pub fn new(count: usize, room: f32, least_pitch: f32) -> Self {
        let rows = count.div_ceil((room / least_pitch) as usize).max(1);
        let columns = count.div_ceil(rows).max(1);
        Self { rows, columns, pitch: (room / columns as f32).min(66.0) }
    }

    /// A position's distance from the middle, and its row from 0.
    pub fn place(self, position: usize) -> (f32, f32) {
        let (row, column) = ((position - 1) / self.columns, (position - 1) % self.columns);
        (self.pitch * (column as f32 - (self.columns - 1) as f32 / 2.0), row as f32)
    }

    /// The radius of a bit.
    pub fn radius(self) -> f32 {
        (0.43 * self.pitch).min([21.0, 16.0, 12.0][self.rows.min(3) - 1])
    }
}
