//! Plans that are followed by listing the possibilities and crossing them off.

use std::sync::Arc;

use super::adaptive::Tree;
use super::candidates::{Candidates, Weigh};
use super::classes::Classes;
use super::gauge::Gauge;
use super::run::Log;
use super::space::{Code, Space};
use super::{Finding, Status, halving};
use crate::solver::{Dice, Meter, Purpose};

/// Each turn parts two possibilities at least half the time, so a sieve needs fewer turns than this.
const SIEVE_TURNS: usize = 64;

/// A rule for the next weighing. It never sees the truth.
#[derive(Debug, PartialEq)]
pub enum Procedure {
    Halving,
    Series(Series),
    Adaptive(Arc<Tree>),
}

/// Takes that are prepared before any reading.
#[derive(Debug, PartialEq)]
pub struct Series {
    /// A count for each stack in each take.
    pub takes: Vec<Vec<u32>>,
    /// At each turn the best of the next this many takes is weighed.
    pub tries: usize,
    /// Whether to leave out cleared stacks, and weighings whose reading is certain.
    pub thrifty: bool,
}

impl Series {
    /// These weighings, whatever the readings.
    pub fn fixed(takes: Vec<Vec<u32>>) -> Self {
        Self { takes, tries: 1, thrifty: false }
    }

    /// Mixed counts, the same every time, with a choice of `tries` takes at each turn.
    pub async fn sieve(space: &Space, tries: usize, meter: &Meter) -> Self {
        let (mut dice, mut takes) = (Dice::new(0, Purpose::Trial), Vec::new());
        for _ in 0..SIEVE_TURNS + tries {
            takes.push((0..space.rules.stacks).map(|_| dice.roll(space.rules.coins + 1)).collect());
            meter.spend(space.rules.stacks).await;
        }
        Self { takes, tries, thrifty: true }
    }

    /// Whether there is a weighing at this turn, counting from 0.
    #[inline(always)]
    pub fn has_turn(&self, turn: usize) -> bool {
        turn + self.tries <= self.takes.len()
    }

    /// Adds to `gauges` those that are missing for a choice at `turn`.
    pub async fn prepare(&self, space: &Space, gauges: &mut Vec<Gauge>, turn: usize, meter: &Meter) {
        while gauges.len() < turn + self.tries {
            gauges.push(Gauge::new(space, &self.takes[gauges.len()]));
            meter.spend(256 + space.rules.stacks).await;
        }
    }
}

/// Which of `gauges` splits `alive` most evenly.
pub async fn best(gauges: &[Gauge], alive: &[Code], classes: &mut Classes, meter: &Meter) -> usize {
    let mut best = (u64::MAX, 0);
    for (index, gauge) in gauges.iter().enumerate() {
        classes.sort(alive, gauge, meter).await;
        if classes.count == alive.len() {
            return index;
        }
        let crowding = classes.list().iter().map(|class| u64::from(class.size).pow(3)).sum();
        if crowding < best.0 {
            best = (crowding, index);
        }
    }
    best.1
}

impl Procedure {
    /// Follows the plan, given only the readings of `scale`.
    pub async fn run(&self, space: &Arc<Space>, scale: &Weigh<'_>, meter: &Meter) -> (Log, Finding) {
        let (mut candidates, mut gauges, mut branch) = (Candidates::new(space, meter).await, Vec::new(), None);
        for turn in 0.. {
            let alive = &candidates.alive;
            let (mut counts, thrifty) = match self {
                _ if alive.len() == 1 => break,
                Self::Halving => (halving::counts(space, alive), false),
                Self::Adaptive(tree) => {
                    let (next, counts) = branch.unwrap_or(&**tree).next(space, alive);
                    branch = Some(next);
                    (counts, false)
                }
                Self::Series(series) if !series.has_turn(turn) => break,
                Self::Series(series) if series.tries == 1 => (series.takes[turn].clone(), series.thrifty),
                Self::Series(series) => {
                    series.prepare(space, &mut gauges, turn, meter).await;
                    let mut classes = Classes::new(alive.len(), space.most_readings(), meter).await;
                    let best = best(&gauges[turn..], alive, &mut classes, meter).await;
                    (series.takes[turn + best].clone(), series.thrifty)
                }
            };
            for (stack, count) in (1..).zip(&mut counts) {
                if thrifty && candidates.log.status(turn, stack) == Status::Cleared {
                    *count = 0;
                }
            }
            let gauge = Gauge::new(space, &counts);
            if thrifty && alive.iter().all(|&code| gauge.key(code) == gauge.key(alive[0])) {
                continue;
            }
            candidates.weigh(&counts, &gauge, scale, meter).await;
        }
        candidates.finish()
    }
}
