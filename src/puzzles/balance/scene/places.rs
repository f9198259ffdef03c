//! Where things stand. The tray of coins is beside the balance if there is room, and under it if not.

use super::coin::has_number;
use crate::figure::options::Layers;
use crate::figure::scene::Layout;
use crate::solver::balance::{Pans, Place, Rules, Suspects};

/// The side of the square that a coin and its marks fill at their natural size.
pub const CELL: f32 = 36.0;
/// How far above the shelf a level pan's rim is.
pub const RIM: f32 = 50.0;
/// How far a pan sinks.
pub const TRAVEL: f32 = 17.0;
const PILE_HEIGHT: f32 = 84.0;
/// How many coins a tray of beads can show with their numbers, and the strip that is then left for the rest.
const MOST_FEATURED: usize = 20;
const STRIP_HEIGHT: f32 = 26.0;

/// Where a coin is, and the side of the square that it fills.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub x: f32,
    pub y: f32,
    pub size: f32,
}

/// Rows of equal cells, each row centred.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    count: usize,
    columns: usize,
    pub size: f32,
    /// The distance between neighbours, across and down.
    pub pitch: (f32, f32),
}

impl Grid {
    /// The largest cells, up to `largest`, of which `count` fit in a box.
    fn fitting(count: usize, (width, height): (f32, f32), largest: f32) -> Self {
        let mut best = Self { count, columns: 1, size: 0.0, pitch: (0.0, 0.0) };
        for rows in 1..=20 {
            let columns = count.div_ceil(rows).max(1);
            let size = (width / columns as f32).min(height / rows as f32).min(largest);
            if size > best.size {
                best = Self { count, columns, size, pitch: (size, size) };
            }
        }
        best
    }

    /// Cells that use all of a box, as the hollows of a tray do.
    fn spread(count: usize, (width, height): (f32, f32)) -> Self {
        let grid = Self::fitting(count, (width, height), 46.0);
        let pitch = ((width / grid.columns as f32).min(1.5 * grid.size), (height / grid.rows()).min(56.0));
        Self { pitch, ..grid }
    }

    fn rows(&self) -> f32 {
        self.count.div_ceil(self.columns) as f32
    }

    /// A cell's distance from the middle of its row, and the number of that row.
    fn cell(&self, index: usize) -> (f32, f32) {
        let (row, column) = (index / self.columns, index % self.columns);
        let in_row = self.columns.min(self.count - row * self.columns);
        ((column as f32 - (in_row - 1) as f32 / 2.0) * self.pitch.0, row as f32)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Places {
    pub width: f32,
    pub height: f32,
    /// What the balance and the assayer stand on.
    pub shelf: f32,
    /// Where the beam turns.
    pub pivot: f32,
    pub pan_width: f32,
    /// The tray's left, top, width and height.
    pub tray: [f32; 4],
    pub homes: Grid,
    /// The coins that have those homes, ascending, if the others lie in a strip under them.
    featured: Option<(Vec<usize>, Grid)>,
    pub rules: Rules,
    pub layers: Layers,
}

impl Places {
    pub fn new(layout: Layout, layers: Layers, rules: &Rules) -> Self {
        let width = layout.width();
        let (height, shelf, pivot, pan_width, tray) = match layout {
            Layout::Narrow => (310.0, 158.0, 170.0, 126.0, [6.0, 173.0, 328.0, 114.0]),
            Layout::Medium => (310.0, 158.0, 250.0, 160.0, [20.0, 173.0, 460.0, 114.0]),
            Layout::Wide => (284.0, 244.0, 526.0, 144.0, [10.0, 108.0, 318.0, 135.0]),
        };
        let homes = Grid::spread(rules.all_coins().count(), (tray[2] - 8.0, tray[3] - 6.0));
        Self { width, height, shelf, pivot, pan_width, tray, homes, featured: None, rules: *rules, layers }
    }

    /// Where coins would be beads, sets the last few `suspects` apart, with some real coins to weigh them against.
    #[must_use]
    pub fn featuring(self, suspects: &Suspects) -> Self {
        let is_suspect = |coin: &usize| suspects.ways_of(*coin) != [false; 2];
        let count = self.rules.all_coins().filter(is_suspect).count();
        if self.can_be_touched() || count > MOST_FEATURED {
            return self;
        }
        let reals: Vec<usize> =
            self.rules.all_coins().filter(|coin| !is_suspect(coin)).take(count.min(MOST_FEATURED - count)).collect();
        let coins: Vec<usize> =
            self.rules.all_coins().filter(|coin| is_suspect(coin) || reals.contains(coin)).collect();
        let (width, height) = (self.tray[2] - 8.0, self.tray[3] - 6.0);
        let strip = Grid::fitting(self.rules.all_coins().count() - coins.len(), (width, STRIP_HEIGHT), CELL / 3.0);
        Self {
            homes: Grid::spread(coins.len(), (width, height - STRIP_HEIGHT)),
            featured: Some((coins, strip)),
            ..self
        }
    }

    /// Whether the coins that matter are big enough for a number, and for a finger.
    pub fn can_be_touched(&self) -> bool {
        has_number(self.rules.coins, self.homes.size)
    }

    pub fn has_featured(&self) -> bool {
        self.featured.is_some()
    }

    pub fn is_side_by_side(&self) -> bool {
        self.tray[1] < self.shelf
    }

    /// From the pivot to the middle of a pan. The assayer stands between the two.
    pub fn reach(&self) -> f32 {
        40.0 + self.pan_width / 2.0
    }

    /// The middle of a pan's rim. `tilt` is −1 with the left pan down, and 1 with the right.
    pub fn rim(&self, pan: Place, tilt: f32) -> (f32, f32) {
        let side = if pan == Place::Left { -1.0 } else { 1.0 };
        (self.pivot + side * self.reach(), self.shelf - RIM + side * tilt * TRAVEL)
    }

    /// A coin's place in the tray.
    pub fn home(&self, coin: usize) -> Spot {
        let ([left, top, width, height], index) = (self.tray, coin - self.rules.all_coins().start());
        let (grid, index, middle) = match &self.featured {
            None => (&self.homes, index, height / 2.0),
            Some((coins, strip)) => match coins.binary_search(&coin) {
                Ok(place) => (&self.homes, place, (height - STRIP_HEIGHT) / 2.0),
                Err(before) => (strip, index - before, height - 3.0 - STRIP_HEIGHT / 2.0),
            },
        };
        let (across, row) = grid.cell(index);
        let down = (row - (grid.rows() - 1.0) / 2.0) * grid.pitch.1;
        Spot { x: left + width / 2.0 + across, y: top + middle + down, size: grid.size }
    }

    /// Where each coin is, by its number.
    pub fn spots(&self, pans: &Pans, tilt: f32) -> Vec<Spot> {
        let first = *self.rules.all_coins().start();
        let mut spots: Vec<Spot> = (0..=self.rules.coins).map(|coin| self.home(coin.max(first))).collect();
        // Both pans' coins are one size, or one pan would look the heavier.
        let [left, right] = pans.counts();
        let pile = Grid::fitting(left.max(right), (self.pan_width, PILE_HEIGHT), 31.0);
        let size = (self.pan_width / pile.columns as f32).min(PILE_HEIGHT / pile.rows()).min(CELL);
        for pan in Place::PANS {
            let (coins, (x, y)) = (pans.coins(pan), self.rim(pan, tilt));
            let pile = Grid { count: coins.len(), pitch: (size, size), ..pile };
            for (index, coin) in coins.into_iter().enumerate() {
                let (across, row) = pile.cell(index);
                spots[coin] = Spot { x: x + across, y: y - size * (0.44 + 0.94 * row), size };
            }
        }
        spots
    }

    /// Where a coin that is let go at a point ends up.
    pub fn place_at(&self, (x, y): (f32, f32)) -> Place {
        let is_by_balance = if self.is_side_by_side() { x > self.tray[0] + self.tray[2] } else { y < self.tray[1] };
        match (is_by_balance, x < self.pivot) {
            (false, _) => Place::Aside,
            (true, true) => Place::Left,
            (true, false) => Place::Right,
        }
    }
}
