//! Weighings on the balance, and what they leave possible.

use super::{Pans, Possibility, Setup, Suspects, Tip};

/// One use of the balance.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Weighing {
    /// The coins that were weighed.
    pub pans: Pans,
    /// What the beam did.
    pub tip: Tip,
}

/// The weighings of one run and all that is known after each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    truth: Possibility,
    weighings: Vec<Weighing>,
    /// What was possible after 0, 1, 2, … weighings.
    suspects: Vec<Suspects>,
}

impl Run {
    pub(super) fn new(setup: &Setup) -> Self {
        Self { truth: setup.truth(), weighings: Vec::new(), suspects: vec![setup.suspects()] }
    }

    pub(super) fn record(&mut self, pans: Pans, tip: Tip) {
        self.suspects.push(self.suspects().only(&|fake| pans.tip(fake) == tip));
        self.weighings.push(Weighing { pans, tip });
    }

    pub(super) fn forget_last(&mut self) {
        self.weighings.pop();
        self.suspects.truncate(self.weighings.len() + 1);
    }

    /// The weighings, in order.
    pub fn weighings(&self) -> &[Weighing] {
        &self.weighings
    }

    /// What is possible now.
    pub fn suspects(&self) -> &Suspects {
        self.suspects_after(self.weighings.len())
    }

    /// What was possible after the first `done` weighings, or after all of them if there were fewer.
    pub fn suspects_after(&self, done: usize) -> &Suspects {
        &self.suspects[done.min(self.weighings.len())]
    }

    /// A fake that fits every weighing: the setup's truth, if that still does.
    pub fn fake(&self) -> Possibility {
        if self.suspects().contains(self.truth) { self.truth } else { self.suspects().possibilities()[0] }
    }

    /// The fake coin, unless doubt is left.
    pub fn accused(&self) -> Option<usize> {
        self.suspects().accused()
    }
}
