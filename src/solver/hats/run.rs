//! A setup played out, with any position's facts in constant time.

use super::knowledge::{Heard, Knowledge};
use super::{Hat, Plan, Setup, Thought};
use crate::solver::{Dice, Purpose};

/// One prisoner's moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Where he stands, from 1 at the back.
    pub position: usize,
    /// What he wears.
    pub hat: Hat,
    /// What the plan told him to call.
    pub meant: Hat,
    /// What he called.
    pub call: Hat,
    /// Whether he called other than he meant.
    pub slipped: bool,
    /// Whether he called his own colour.
    pub right: bool,
    /// Whether the listeners flip this call because it drew a shot.
    pub corrected: bool,
    /// How he chose.
    pub thought: Thought,
}

/// Every call of one [`Setup`]. A position outside the line reads as the nearest end.
///
/// ```
/// use hats_and_coins::solver::hats::{Plan, Setup, Thought};
///
/// let run = Setup::new(vec![0, 1, 1, 0], 2, Plan::default())?.run();
/// assert_eq!(run.turn(1).thought, Thought::ParitySignal { seen: 2 });
/// assert_eq!((run.call(1), run.hat(1)), (1, 0));
/// assert_eq!((run.right_among(2), run.survivors()), (1, 3));
/// # Ok::<(), hats_and_coins::solver::hats::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    setup: Setup,
    line: Line,
    /// How many of the first 0, 1, 2, … were right.
    right: Vec<u16>,
    wrong: Vec<usize>,
}

/// The sights and sounds of one deal. Trials reuse its memory.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Line {
    /// The sum of the colour numbers from each position to the front; then 0.
    sums: Vec<u32>,
    heard: Vec<Heard>,
    whims: Vec<Hat>,
}

impl Line {
    /// A line ready for any deal of this setup's size.
    pub fn new(setup: &Setup) -> Self {
        let mut dice = Dice::new(setup.seed(), Purpose::Guess);
        let whims = setup.hats().iter().map(|_| dice.roll(setup.colors().into()) as Hat).collect();
        Self { sums: vec![0; setup.prisoners() + 1], heard: Vec::with_capacity(setup.prisoners()), whims }
    }

    /// Has everyone call in turn, wearing `hats`. Returns how many were right.
    pub fn play(&mut self, setup: &Setup, hats: &[Hat], mut slips: &[usize]) -> usize {
        for (index, &hat) in hats.iter().enumerate().rev() {
            self.sums[index] = self.sums[index + 1] + u32::from(hat);
        }
        let listeners = match setup.plan() {
            Plan::Parity(convention) if setup.colors() == 2 => Some(convention.listeners),
            _ => None,
        };
        self.heard.clear();
        let (mut last, mut survivors) = (Heard::default(), 0);
        for (position, &hat) in (1..).zip(hats) {
            let (mut call, _) = self.think(setup, position);
            if slips.first() == Some(&position) {
                (call, slips) = (setup.slip(position, call), &slips[1..]);
            }
            let corrected = call != hat && position > 1 && listeners.is_some_and(|l| l.flip_after_shot(last.corrected));
            let corrections = last.corrections + u16::from(corrected);
            last = Heard { call, corrected, corrections, sum: last.sum + u32::from(call ^ Hat::from(corrected)) };
            self.heard.push(last);
            survivors += usize::from(call == hat);
        }
        survivors
    }

    pub fn calls(&self) -> impl Iterator<Item = Hat> {
        self.heard.iter().map(|heard| heard.call)
    }

    fn think(&self, setup: &Setup, position: usize) -> (Hat, Thought) {
        setup.plan().think(&Knowledge {
            colors: setup.colors(),
            ahead: &self.sums[position..],
            heard: &self.heard[..position - 1],
            whim: self.whims[position - 1],
        })
    }
}

impl Setup {
    /// Plays the deal out, in time proportional to the line's length.
    pub fn run(&self) -> Run {
        let mut line = Line::new(self);
        line.play(self, self.hats(), self.slips());
        let (mut right, mut wrong) = (vec![0], Vec::new());
        for (position, (heard, &hat)) in (1..).zip(line.heard.iter().zip(self.hats())) {
            if heard.call != hat {
                wrong.push(position);
            }
            right.push((position - wrong.len()) as u16);
        }
        Run { setup: self.clone(), line, right, wrong }
    }
}

impl Run {
    /// What was played.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// All that happened at one position.
    pub fn turn(&self, position: usize) -> Turn {
        let position = self.index(position) + 1;
        let (meant, thought) = self.line.think(&self.setup, position);
        let (hat, Heard { call, corrected, .. }) = (self.hat(position), self.line.heard[position - 1]);
        Turn { position, hat, meant, call, slipped: call != meant, right: call == hat, corrected, thought }
    }

    /// What a position called.
    pub fn call(&self, position: usize) -> Hat {
        self.line.heard[self.index(position)].call
    }

    /// Every call, from position 1.
    pub fn calls(&self) -> impl Iterator<Item = Hat> {
        self.line.calls()
    }

    /// What a position wears.
    pub fn hat(&self, position: usize) -> Hat {
        self.setup.hats()[self.index(position)]
    }

    /// How many called their own colour.
    pub fn survivors(&self) -> usize {
        self.setup.prisoners() - self.wrong.len()
    }

    /// How many of positions 1 to `first` called their own colour.
    pub fn right_among(&self, first: usize) -> usize {
        self.right[first.min(self.setup.prisoners())].into()
    }

    /// The positions that called wrongly, ascending.
    pub fn wrong(&self) -> &[usize] {
        &self.wrong
    }

    fn index(&self, position: usize) -> usize {
        position.saturating_sub(1).min(self.setup.prisoners() - 1)
    }
}
