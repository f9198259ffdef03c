//! Settling a remainder within a number of weighings: by a good guess, or else by trying every take.

use std::sync::Arc;

use super::memory::Memory;
use super::pan::{Pan, Tally};
use super::remainder::Remainder;
use super::{Answer, EFFORT, MAX_EXHAUSTED, Tree};
use crate::solver::coins::digits::places;
use crate::solver::coins::space::{Code, Space};
use crate::solver::{Dice, Meter, Purpose};

/// The effort of turning to a list of possibilities, however short it is.
const OVERHEAD: usize = 8;

pub struct Search<'a> {
    space: &'a Space,
    meter: &'a Meter,
    memory: Memory,
    tally: Tally,
    dice: Dice,
    /// Each round stays longer with each remainder. The first are brief, so that a hard remainder
    /// cannot use up the effort when another first weighing would avoid it.
    pub round: usize,
    /// The effort that is left.
    pub effort: usize,
}

impl<'a> Search<'a> {
    pub fn new(space: &'a Space, effort: usize, meter: &'a Meter) -> Self {
        let (memory, tally, dice) = (Memory::new(), Tally::new(), Dice::new(0, Purpose::Trial));
        Self { space, meter, memory, tally, dice, round: 0, effort }
    }

    /// Whether a plan can tell all of `alive`, which are two or more, apart within this many `weighings`.
    pub async fn settle(&mut self, alive: &[Code], weighings: usize) -> Answer {
        self.meter.report(EFFORT - self.effort, EFFORT);
        self.spend(3 * alive.len() + 11 * OVERHEAD).await;
        let remainder = Remainder::new(self.space, alive);
        if places(remainder.most_readings(self.space), alive.len()) > weighings {
            return Answer::Impossible;
        }
        let index = self.memory.index(&remainder.codes);
        let note = &self.memory.notes[index];
        match &note.plan {
            Some(plan) if plan.census.worst_case() <= weighings => return Answer::Found(plan.clone()),
            _ if weighings <= note.too_few => return Answer::Impossible,
            _ if (self.round, weighings) <= note.given_up => return Answer::Unknown,
            _ => {}
        }
        let guess = self.guess(&remainder).await;
        let answer = match self.follow(&remainder, guess, weighings).await {
            found @ Answer::Found(_) => found,
            _ if alive.len() > MAX_EXHAUSTED => Answer::Unknown,
            _ => self.try_all(&remainder, weighings).await,
        };
        let note = &mut self.memory.notes[index];
        match &answer {
            Answer::Found(plan) => note.plan = Some(plan.clone()),
            Answer::Impossible => note.too_few = weighings,
            Answer::Unknown => note.given_up = (self.round, weighings),
        }
        answer
    }

    /// A good take. It changes one count at a time at random, and keeps each change that splits the
    /// possibilities at least as evenly.
    async fn guess(&mut self, remainder: &Remainder) -> Pan {
        let (mut pan, coins, stacks) = (Pan::new(remainder), self.space.rules.coins, remainder.stacks.len());
        let (mut least, mut step) = (u64::MAX, 0);
        while least > 0 && step < (self.round + 1) * stacks && self.effort > 0 {
            let stack = if step < stacks { step } else { self.dice.roll(stacks as u32) as usize };
            let before = pan.counts[stack];
            pan.set(self.space, stack, (before + 1 + self.dice.roll(coins)) % (coins + 1));
            match self.tally.crowding(&pan, 0).0 {
                crowding if crowding <= least => least = crowding,
                _ => pan.set(self.space, stack, before),
            }
            step += 1;
            self.spend(pan.entries.len()).await;
        }
        pan
    }

    /// Goes through the takes a stack at a time. Possibilities that are bound to read alike, whatever
    /// the later stacks give, must be settled by the other weighings: if not, no such take will do.
    async fn try_all(&mut self, remainder: &Remainder, weighings: usize) -> Answer {
        let (mut pan, mut stack, mut failure) = (Pan::new(remainder), 0, Answer::Impossible);
        // For each stack from the second, once it has been reached.
        let mut twins: Vec<Option<usize>> = Vec::new();
        // A last weighing is much cheaper to try than one that others must follow.
        let mut tries = if weighings == 1 { 256_u64 } else { 8 } << self.round;
        while tries > 0 && self.effort > 0 {
            tries -= 1;
            self.spend(pan.entries.len()).await;
            let is_whole = stack + 1 == pan.counts.len();
            let answer = if is_whole {
                Some(self.follow(remainder, pan.clone(), weighings).await)
            } else {
                let undecided = remainder.bits_after(stack);
                let (crowding, largest) = self.tally.crowding(&pan, undecided);
                let class = if crowding == 0 { Vec::new() } else { pan.class(largest, undecided) };
                match class.len() {
                    ..=1 => None,
                    _ if weighings == 1 => Some(Answer::Impossible),
                    _ => Some(Box::pin(self.settle(&class, weighings - 1)).await),
                }
            };
            match answer {
                Some(found @ Answer::Found(_)) if is_whole => return found,
                None | Some(Answer::Found(_)) => {
                    if twins.len() == stack {
                        twins.push(remainder.twin(stack + 1, &mut self.effort));
                    }
                    // Twins could swap counts, so the later need never give fewer coins.
                    pan.set(self.space, stack + 1, twins[stack].map_or(0, |twin| pan.counts[twin]));
                    stack += 1;
                    continue;
                }
                Some(Answer::Unknown) => failure = Answer::Unknown,
                Some(Answer::Impossible) => {}
            }
            while pan.counts[stack] == self.space.rules.coins {
                let Some(earlier) = stack.checked_sub(1) else { return failure };
                stack = earlier;
            }
            pan.set(self.space, stack, pan.counts[stack] + 1);
        }
        Answer::Unknown
    }

    /// The plan that begins with this take. The largest class is likeliest to fail, so it goes first.
    async fn follow(&mut self, remainder: &Remainder, mut pan: Pan, weighings: usize) -> Answer {
        let mut tree = Tree::default();
        while !pan.entries.is_empty() {
            let (crowding, largest) = self.tally.crowding(&pan, 0);
            if crowding == 0 {
                tree.census.count(1, pan.entries.len(), largest.0);
                break;
            }
            self.spend(pan.entries.len()).await;
            let class = pan.class(largest, 0);
            match class.len() {
                _ if self.effort == 0 => return Answer::Unknown,
                1 => tree.census.count(1, 1, largest.0),
                size if weighings == 1 || size == remainder.codes.len() => return Answer::Impossible,
                _ => match Box::pin(self.settle(&class, weighings - 1)).await {
                    Answer::Found(branch) => tree.add(&class, branch),
                    failure => return failure,
                },
            }
            pan.entries.retain(|entry| entry.1 != largest.1);
        }
        Answer::Found(Arc::new(Tree { codes: remainder.codes.clone(), counts: pan.counts, ..tree }))
    }

    /// Counts these `units` of effort, and the overhead.
    fn spend(&mut self, units: usize) -> impl Future<Output = ()> + 'a {
        self.effort = self.effort.saturating_sub(units + OVERHEAD);
        self.meter.spend(units + OVERHEAD)
    }
}
