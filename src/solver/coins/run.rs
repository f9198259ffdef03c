//! What happens when a plan meets one truth.

use std::sync::Arc;

use super::space::Space;
use super::{Amount, Method, Possibility, Take};

/// What the readings so far say about one stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It is fake in some of the possibilities left, but not all.
    Suspect,
    /// It is certainly genuine.
    Cleared,
    /// It is certainly fake, though its weight may still be in doubt.
    Convicted,
}

/// One use of the scale.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Weighing {
    /// The coins on the pan.
    pub take: Take,
    /// What the scale showed.
    pub reading: Amount,
    /// What it would show if all those coins were genuine.
    pub if_genuine: Amount,
    /// How many possibilities are left afterwards.
    pub left: usize,
    /// How many stacks are still suspects afterwards.
    pub suspects: usize,
    /// How many stacks are convicted afterwards.
    pub convicted: usize,
}

impl Weighing {
    /// How many coins were on the pan.
    pub fn coins(&self) -> u64 {
        self.take.coins()
    }

    /// The reading less what genuine coins would weigh.
    pub fn difference(&self) -> Amount {
        self.reading - self.if_genuine
    }
}

/// Where the readings end up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// Only this possibility fits.
    Settled(Possibility),
    /// These two both fit, and perhaps others.
    Doubt([Possibility; 2]),
}

/// The weighings of one run and all that is known after each.
///
/// ```
/// use hats_and_coins::solver::coins::{Amount, Plan, Possibility, Setup, Status};
///
/// let truth = Possibility::of(&[7], Amount::whole(11));
/// let run = Setup::default().with_plan(Plan::Halving)?.with_truth(truth)?.run();
/// assert_eq!(run.suspects(1), 5);
/// assert_eq!((run.status(1, 5), run.status(1, 7)), (Status::Cleared, Status::Suspect));
/// # Ok::<(), hats_and_coins::solver::coins::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub(super) method: Method,
    pub(super) log: Log,
    pub(super) finding: Finding,
}

impl Run {
    /// How the readings are decoded.
    pub fn method(&self) -> Method {
        self.method
    }

    /// The weighings, in order.
    pub fn weighings(&self) -> &[Weighing] {
        &self.log.weighings
    }

    /// What is known about `stack` after `done` weighings.
    pub fn status(&self, done: usize, stack: usize) -> Status {
        self.log.status(done, stack)
    }

    /// After how many weighings `stack` is no longer a suspect, or `usize::MAX` if it stays one.
    pub fn settled_after(&self, stack: usize) -> usize {
        match self.log.settled.get(stack.wrapping_sub(1)) {
            Some((_, Status::Suspect)) => usize::MAX,
            settled => settled.map_or(0, |settled| settled.0),
        }
    }

    /// How many possibilities are left after `done` weighings.
    pub fn left(&self, done: usize) -> usize {
        self.log.counts(done).0
    }

    /// How many stacks are suspects after `done` weighings.
    pub fn suspects(&self, done: usize) -> usize {
        self.log.counts(done).1
    }

    /// How many stacks are convicted after `done` weighings.
    pub fn convicted(&self, done: usize) -> usize {
        self.log.counts(done).2
    }

    /// Where the readings end up.
    pub fn finding(&self) -> &Finding {
        &self.finding
    }

    /// The one possibility that fits, unless doubt is left.
    pub fn accused(&self) -> Option<&Possibility> {
        match &self.finding {
            Finding::Settled(accused) => Some(accused),
            Finding::Doubt(_) => None,
        }
    }
}

/// Weighings, and the moment at which each stack stopped being a suspect, which happens only once.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Log {
    pub space: Arc<Space>,
    pub weighings: Vec<Weighing>,
    settled: Vec<(usize, Status)>,
}

impl Log {
    pub fn new(space: &Arc<Space>) -> Self {
        let settled = vec![(0, space.untouched_status(space.rules.stacks, 0)); space.rules.stacks];
        Self { space: space.clone(), weighings: Vec::new(), settled }
    }

    /// Adds a weighing, with the statuses that it gives to the stacks from index `first` on.
    pub fn record(&mut self, take: Take, reading: Amount, left: usize, first: usize, statuses: &[Status]) {
        let (_, mut suspects, mut convicted) = self.counts(self.weighings.len());
        for (settled, &status) in self.settled[first..].iter_mut().zip(statuses) {
            if settled.1 == Status::Suspect && status != Status::Suspect {
                *settled = (self.weighings.len() + 1, status);
                suspects -= 1;
                convicted += usize::from(status == Status::Convicted);
            }
        }
        let if_genuine = self.space.rules.genuine_weight * take.coins();
        self.weighings.push(Weighing { take, reading, if_genuine, left, suspects, convicted });
    }

    pub fn status(&self, done: usize, stack: usize) -> Status {
        match self.settled.get(stack.wrapping_sub(1)) {
            Some(&(when, status)) if when <= done => status,
            Some(_) => Status::Suspect,
            None => Status::Cleared,
        }
    }

    /// Possibilities, suspects and convicted stacks after `done` weighings.
    pub fn counts(&self, done: usize) -> (usize, usize, usize) {
        if let Some(last) = self.weighings[..done.min(self.weighings.len())].last() {
            return (last.left, last.suspects, last.convicted);
        }
        let stacks = self.space.rules.stacks;
        let all = |status| if self.space.untouched_status(stacks, 0) == status { stacks } else { 0 };
        (self.space.size, all(Status::Suspect), all(Status::Convicted))
    }
}
