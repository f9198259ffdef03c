//! The two codes: how a message gets its check bits, and what a receiver makes of a word.

/// A code. Each check bit makes the number of ones in its group even.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Plan {
    /// One check bit, sent last. Its group is the whole word.
    Parity,
    /// Check bits at positions 1, 2, 4, … A position is in the groups of those that add up to it.
    #[default]
    Hamming,
}

/// One group, as the receiver counts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Check {
    /// Where its check bit is.
    pub position: usize,
    /// How many of its readable bits are 1.
    pub ones: usize,
}

impl Check {
    /// Whether its count of ones is odd, which shows an error.
    pub fn is_odd(self) -> bool {
        self.ones % 2 == 1
    }
}

/// What the receiver concludes, which is true if the noise touched at most one bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Finding {
    /// Every check is even.
    Nothing,
    /// The odd checks name this position.
    Flipped(usize),
    /// The bit at this position was unreadable, and the checks give its value.
    Erased(usize),
    /// Some check is odd, but no position is named.
    Unplaced,
}

/// All that the receiver works out from one word.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reception {
    /// Each group, in the order of its check bit.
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

impl Plan {
    /// The length of the word that carries a message of `bits` bits.
    pub fn length(self, bits: usize) -> usize {
        (bits + 1..).find(|&length| length - self.checks(length).len() == bits).unwrap_or(bits)
    }

    /// The positions of the check bits in a word of this length, ascending.
    pub fn checks(self, length: usize) -> Vec<usize> {
        (1..=length).filter(|&position| self.is_check(position, length)).collect()
    }

    /// Whether `position` holds a check bit in a word of this length.
    pub fn is_check(self, position: usize, length: usize) -> bool {
        if self == Self::Parity { position == length } else { position.is_power_of_two() }
    }

    /// Whether `position` is in the group of the check bit at `check`.
    pub fn covers(self, check: usize, position: usize) -> bool {
        self == Self::Parity || position & check != 0
    }

    /// The message with its check bits.
    pub fn encode(self, message: &[bool]) -> Vec<bool> {
        let (length, mut bits) = (self.length(message.len()), message.iter());
        let mut word: Vec<bool> =
            (1..=length).map(|position| !self.is_check(position, length) && bits.next() == Some(&true)).collect();
        for check in self.count(&word) {
            word[check.position - 1] = check.is_odd();
        }
        word
    }

    /// A word without its check bits.
    pub fn message(self, word: &[bool]) -> Vec<bool> {
        (1..).zip(word).filter(|&(position, _)| !self.is_check(position, word.len())).map(|(_, &bit)| bit).collect()
    }

    /// Checks a word, in which `None` is an unreadable bit, and repairs it if it can.
    pub fn receive(self, word: &[Option<bool>]) -> Reception {
        let mut repaired: Vec<bool> = word.iter().map(|&bit| bit == Some(true)).collect();
        let checks = self.count(&repaired);
        let named: usize = checks.iter().filter(|check| check.is_odd()).map(|check| check.position).sum();
        let finding = match word.iter().position(Option::is_none) {
            Some(index) if word[index + 1..].contains(&None) => Finding::Unplaced,
            Some(index) => Finding::Erased(index + 1),
            None if named == 0 => Finding::Nothing,
            None if self == Self::Hamming && named <= word.len() => Finding::Flipped(named),
            None => Finding::Unplaced,
        };
        if let Finding::Flipped(position) | Finding::Erased(position) = finding {
            repaired[position - 1] ^= named != 0;
        }
        Reception { checks, finding, repaired }
    }

    fn count(self, word: &[bool]) -> Vec<Check> {
        let ones = |check| (1..).zip(word).filter(|&(position, &bit)| bit && self.covers(check, position)).count();
        self.checks(word.len()).into_iter().map(|position| Check { position, ones: ones(position) }).collect()
    }
}
