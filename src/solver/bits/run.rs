//! One crossing of the wire, and how it turned out.

use super::{Finding, Reception};

/// Position 1 is at index 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub sent: Vec<bool>,
    /// An erased bit is `None`.
    pub received: Vec<Option<bool>>,
    pub reception: Reception,
}

/// How the receiver's finding compares with the truth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The noise did nothing.
    Untouched,
    Repaired,
    /// The checks show an error, and cannot place it.
    Detected,
    /// Several flips looked like one at this position.
    Misrepaired(usize),
    /// Several flips left every check even.
    Unnoticed,
}

impl Run {
    /// Whether the receiver ends with the very word that was sent.
    pub fn is_recovered(&self) -> bool {
        self.reception.repaired == self.sent
    }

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
