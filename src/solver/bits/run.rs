//! One crossing of the wire, and how it turned out.

use super::{Finding, Reception};

/// One crossing of the wire. In each word, position 1 is at index 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Run {
    /// The message with its check bits.
    pub sent: Vec<bool>,
    /// The word that arrived. An erased bit is `None`.
    pub received: Vec<Option<bool>>,
    /// What the receiver made of it.
    pub reception: Reception,
}

/// How the receiver's finding compares with the truth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The noise did nothing.
    Untouched,
    /// The receiver put the word right.
    Repaired,
    /// The checks show an error, and cannot place it.
    Detected,
    /// Several flips looked like one at this position.
    Misrepaired(usize),
    /// Several flips made no check fail.
    Unnoticed,
}

impl Run {
    /// Whether the receiver ends with the very word that was sent.
    pub fn is_recovered(&self) -> bool {
        self.reception.repaired == self.sent
    }

    /// How it turned out.
    pub fn outcome(&self) -> Outcome {
        match (self.reception.finding, self.is_recovered()) {
            (Finding::Unplaced, _) => Outcome::Detected,
            (Finding::Nothing, true) => Outcome::Untouched,
            (Finding::Nothing, false) => Outcome::Unnoticed,
            (_, true) => Outcome::Repaired,
            (Finding::Flipped(position) | Finding::Erased(position), false) => Outcome::Misrepaired(position),
        }
    }
}
