//! One group of bits, and the count of its ones.

/// What a check bit makes the number of ones in its group.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Parity {
    /// An even number, as most books have it.
    #[default]
    Even,
    /// An odd number, so that a word of zeros never passes.
    Odd,
}

/// One group, as the receiver counts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Check {
    /// Where its check bit is.
    pub position: usize,
    /// How many of its readable bits are 1.
    pub ones: usize,
    /// Whether that count has the wrong parity, which shows an error.
    pub fails: bool,
    group: Group,
}

impl Check {
    /// Whether its count of ones is odd.
    pub fn is_odd(self) -> bool {
        self.ones % 2 == 1
    }

    /// Whether the bit at `position` is in its group.
    pub fn covers(self, position: usize) -> bool {
        self.group.covers(position)
    }
}

/// Rows and columns count from 0. The others are known by the position of their check bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Group {
    Whole(usize),
    Numbered(usize),
    Row { index: usize, side: usize },
    Column { index: usize, side: usize },
}

impl Group {
    fn covers(self, position: usize) -> bool {
        match self {
            _ if position == 0 => false,
            Self::Whole(_) => true,
            Self::Numbered(number) => position & number != 0,
            Self::Row { index, side } => (position - 1) / side == index,
            Self::Column { index, side } => (position - 1) % side == index,
        }
    }

    pub(super) fn count(self, parity: Parity, word: &[bool]) -> Check {
        let (position, parity) = match self {
            Self::Whole(position) | Self::Numbered(position) => (position, parity),
            Self::Row { index, side } => ((index + 1) * side, Parity::Even),
            Self::Column { index, side } => ((side - 1) * side + index + 1, Parity::Even),
        };
        let ones = (1..).zip(word).filter(|&(position, &bit)| bit && self.covers(position)).count();
        Check { position, ones, fails: (ones % 2 == 1) != (parity == Parity::Odd), group: self }
    }
}
