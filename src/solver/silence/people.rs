//! Sets of people, and deals.

use std::ops::{BitAnd, BitOr, BitXor, Sub};

use super::MAX_PEOPLE;

/// Some of the people. No. 1 is the lowest bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct People(pub(super) u16);

/// Who wears which hat, as the set of those who wear colour 1.
pub type Deal = People;

impl People {
    /// The empty set.
    pub const NOBODY: Self = Self(0);

    /// Just the one at `position`.
    pub fn only(position: usize) -> Self {
        Self::first(position) - Self::first(position.saturating_sub(1))
    }

    /// No. 1 to No. `count`.
    pub fn first(count: usize) -> Self {
        Self((1 << count.min(MAX_PEOPLE)) - 1)
    }

    /// Whether the one at `position` is among them.
    pub fn has(self, position: usize) -> bool {
        !(self & Self::only(position)).is_empty()
    }

    /// The colour that a deal gives to `position`.
    pub fn hat(self, position: usize) -> u8 {
        self.has(position).into()
    }

    /// How many they are.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether they are nobody.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Their positions, in order.
    pub fn positions(self) -> impl Iterator<Item = usize> {
        (1..=MAX_PEOPLE).filter(move |&position| self.has(position))
    }

    /// Its place in a table of all sets.
    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

impl BitAnd for People {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for People {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitXor for People {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Sub for People {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
