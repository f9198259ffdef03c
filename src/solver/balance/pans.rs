//! The coins of one weighing, and what the beam does with them.

use super::{MAX_COINS, Possibility, Rules, SetupError, Way};

/// Where a coin is during a weighing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// On the left pan.
    Left,
    /// On the right pan.
    Right,
    /// Off the balance.
    Aside,
}

impl Place {
    /// The two pans.
    pub const PANS: [Self; 2] = [Self::Left, Self::Right];
}

/// Which pan sinks. It is all that a plan ever learns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    /// The left pan sinks.
    Left,
    /// Neither does.
    Level,
    /// The right pan sinks.
    Right,
}

impl Tip {
    /// Every tip, from left to right.
    pub const ALL: [Self; 3] = [Self::Left, Self::Level, Self::Right];
}

/// What the two pans hold. They need not be ready to weigh: see [`Pans::check`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pans {
    /// The place of each coin, up to the last that is on a pan.
    places: Vec<Place>,
}

impl Pans {
    /// These coins on each pan. None may be named twice.
    pub fn new(left: &[usize], right: &[usize]) -> Result<Self, SetupError> {
        let mut pans = Self::default();
        for (coins, place) in [(left, Place::Left), (right, Place::Right)] {
            for &coin in coins {
                pans.add(coin, place)?;
            }
        }
        Ok(pans)
    }

    /// Puts a coin on a pan, unless it is on one already.
    pub fn add(&mut self, coin: usize, place: Place) -> Result<(), SetupError> {
        match self.place(coin) {
            _ if coin > MAX_COINS => return Err(SetupError::NoSuchCoin(coin)),
            Place::Aside => self.put(coin, place),
            _ => return Err(SetupError::RepeatedCoin(coin)),
        }
        Ok(())
    }

    /// Moves a coin from wherever it is.
    pub(crate) fn put(&mut self, coin: usize, place: Place) {
        if coin >= self.places.len() {
            self.places.resize(coin + 1, Place::Aside);
        }
        self.places[coin] = place;
        while self.places.last() == Some(&Place::Aside) {
            self.places.pop();
        }
    }

    /// Where a coin is.
    pub fn place(&self, coin: usize) -> Place {
        self.places.get(coin).copied().unwrap_or(Place::Aside)
    }

    /// The coins on a pan, ascending.
    pub fn coins(&self, pan: Place) -> Vec<usize> {
        (0..self.places.len()).filter(|&coin| self.places[coin] == pan).collect()
    }

    /// How many coins are on the left pan and on the right.
    pub fn counts(&self) -> [usize; 2] {
        let mut counts = [0; 3];
        self.places.iter().for_each(|&place| counts[place as usize] += 1);
        [counts[0], counts[1]]
    }

    /// Whether neither pan holds a coin.
    pub fn is_empty(&self) -> bool {
        self.places.is_empty()
    }

    /// Refuses what cannot be weighed under `rules`. The fuller of unequal pans would always sink.
    pub fn check(&self, rules: &Rules) -> Result<(), SetupError> {
        let is_weighed = |&coin: &usize| self.place(coin) != Place::Aside;
        let stray = (0..*rules.all_coins().start()).chain(rules.coins + 1..self.places.len()).find(is_weighed);
        match (stray, self.counts()) {
            (Some(coin), _) => Err(SetupError::NoSuchCoin(coin)),
            (None, [0, 0]) => Err(SetupError::EmptyPans),
            (None, [left, right]) if left != right => Err(SetupError::UnequalPans(left, right)),
            _ => Ok(()),
        }
    }

    /// What the beam does if `fake` is the truth.
    pub fn tip(&self, fake: Possibility) -> Tip {
        match (self.place(fake.coin), fake.way) {
            (Place::Aside, _) => Tip::Level,
            (Place::Left, Way::Heavier) | (Place::Right, Way::Lighter) => Tip::Left,
            _ => Tip::Right,
        }
    }
}
