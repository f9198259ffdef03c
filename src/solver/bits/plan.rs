//! The codes: how a message gets its check bits, and what a receiver makes of a word.

use super::check::{Check, Group, Parity};

/// A code. Each check bit gives the number of ones in its group one [`Parity`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Plan {
    /// One check bit, in the last position. Its group is the whole word.
    Parity,
    /// Check bits at positions 1, 2, 4, … A position is in the groups of those that add up to it.
    #[default]
    Hamming,
    /// The word is a square, row by row. Each row and each column is a group, and ends in its check bit. These are
    /// always even. A message that does not fill its part of the square is followed by zeros.
    Grid,
}

/// What the receiver concludes, which is true if the noise touched at most one bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Finding {
    /// No check fails.
    Nothing,
    /// The checks that fail name this position.
    Flipped(usize),
    /// The bit at this position was unreadable, and the checks give its value.
    Erased(usize),
    /// Some check fails, but no position is named.
    Unplaced,
}

/// All that the receiver works out from one word.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reception {
    /// Each group, in the order of its check bit. A grid has its rows, and then its columns.
    pub checks: Vec<Check>,
    /// What the checks show.
    pub finding: Finding,
    /// The word after any repair.
    pub repaired: Vec<bool>,
}

/// A word in which every bit can be read.
pub fn readable(word: &[bool]) -> Vec<Option<bool>> {
    word.iter().copied().map(Some).collect()
}

/// The side of the smallest square that holds so many bits.
pub fn side(bits: usize) -> usize {
    (1..).find(|side| side * side >= bits).unwrap_or(1)
}

impl Plan {
    /// The length of the word that carries a message of `bits` bits.
    pub fn length(self, bits: usize) -> usize {
        match self {
            Self::Grid => (side(bits) + 1).pow(2),
            _ => (bits + 1..).find(|&length| length - self.checks(length).len() == bits).unwrap_or(bits),
        }
    }

    /// The positions of the check bits in a word of this length, ascending.
    pub fn checks(self, length: usize) -> Vec<usize> {
        (1..=length).filter(|&position| self.is_check(position, length)).collect()
    }

    /// Whether `position` holds a check bit in a word of this length.
    pub fn is_check(self, position: usize, length: usize) -> bool {
        match self {
            Self::Parity => position == length,
            Self::Hamming => position.is_power_of_two(),
            Self::Grid => position.is_multiple_of(side(length)) || position + side(length) > length,
        }
    }

    /// The message with even check bits.
    pub fn encode(self, message: &[bool]) -> Vec<bool> {
        self.encode_as(Parity::Even, message)
    }

    /// The message with check bits of either parity.
    pub fn encode_as(self, parity: Parity, message: &[bool]) -> Vec<bool> {
        let (length, mut bits) = (self.length(message.len()), message.iter());
        let mut word: Vec<bool> =
            (1..=length).map(|position| !self.is_check(position, length) && bits.next() == Some(&true)).collect();
        // One at a time, since a grid's last column is made of its rows' check bits.
        for group in self.groups(length) {
            let check = group.count(parity, &word);
            word[check.position - 1] ^= check.fails;
        }
        word
    }

    /// A word without its check bits.
    pub fn message(self, word: &[bool]) -> Vec<bool> {
        (1..).zip(word).filter(|&(position, _)| !self.is_check(position, word.len())).map(|(_, &bit)| bit).collect()
    }

    /// Checks a word that has even check bits, in which `None` is an unreadable bit, and repairs it if it can.
    pub fn receive(self, word: &[Option<bool>]) -> Reception {
        self.receive_as(Parity::Even, word)
    }

    /// As [`Plan::receive`], for check bits of either parity.
    pub fn receive_as(self, parity: Parity, word: &[Option<bool>]) -> Reception {
        let mut repaired: Vec<bool> = word.iter().map(|&bit| bit == Some(true)).collect();
        let checks: Vec<Check> = self.groups(word.len()).iter().map(|group| group.count(parity, &repaired)).collect();
        let has_failed = checks.iter().any(|check| check.fails);
        let is_named = |&position: &usize| checks.iter().all(|check| check.covers(position) == check.fails);
        let finding = match word.iter().position(Option::is_none) {
            Some(index) if word[index + 1..].contains(&None) => Finding::Unplaced,
            Some(index) => Finding::Erased(index + 1),
            None if !has_failed => Finding::Nothing,
            None if self == Self::Parity => Finding::Unplaced,
            None => (1..=word.len()).find(is_named).map_or(Finding::Unplaced, Finding::Flipped),
        };
        if let Finding::Flipped(position) | Finding::Erased(position) = finding {
            repaired[position - 1] ^= has_failed;
        }
        Reception { checks, finding, repaired }
    }

    fn groups(self, length: usize) -> Vec<Group> {
        let side = side(length);
        match self {
            Self::Parity => self.checks(length).into_iter().map(Group::Whole).collect(),
            Self::Hamming => self.checks(length).into_iter().map(Group::Numbered).collect(),
            Self::Grid => {
                let rows = (0..side).map(|index| Group::Row { index, side });
                rows.chain((0..side).map(|index| Group::Column { index, side })).collect()
            }
        }
    }
}
