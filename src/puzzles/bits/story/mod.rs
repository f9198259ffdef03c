//! One crossing of the wire, as numbered steps.

mod grid;
mod passages;

use super::options::Order;
use super::{BitsPuzzle, WORD};
use crate::figure::words::{self, sentences};
use crate::figure::{Passage, Story, Timing};
use crate::solver::bits::{Check, Finding, Noise, Plan, Run, Setup, readable, side};
use crate::words::say;

/// What a step is about. Rounds count from 0. Each is one check, or in a grid all the rows and then all the columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Pose,
    /// The word as it has arrived, which opens a story that has no sender.
    Arrival,
    /// The sender sets the check bits of a round.
    Set(usize),
    Send,
    /// The receiver counts the groups of a round.
    Check(usize),
    /// Where there are several, the checks are read together.
    Repair,
    Result,
}

#[derive(Clone, Debug)]
pub struct BitsStory {
    pub setup: Setup,
    pub run: Run,
    pub order: Order,
    /// Whether it starts at the receiver, and so never tells what was sent.
    pub is_received: bool,
}

impl BitsStory {
    pub fn new(BitsPuzzle { setup, order, is_received }: &BitsPuzzle) -> Self {
        Self { run: setup.run(), setup: setup.clone(), order: *order, is_received: *is_received }
    }

    /// The same message under other noise, if that fits it.
    pub fn under(&self, noise: Noise) -> Self {
        let setup = self.setup.with_noise(noise).unwrap_or_else(|_| self.setup.clone());
        Self { run: setup.run(), setup, ..*self }
    }

    pub fn is_grid(&self) -> bool {
        self.setup.plan() == Plan::Grid
    }

    pub fn is_parity(&self) -> bool {
        self.setup.plan() == Plan::Parity
    }

    /// The position that arrives unreadable, if one does.
    pub fn erased(&self) -> Option<usize> {
        if let &Noise::Erased(position) = self.setup.noise() { Some(position) } else { None }
    }

    /// How many bits are sent.
    pub fn length(&self) -> usize {
        self.run.sent.len()
    }

    pub fn checks(&self) -> &[Check] {
        &self.run.reception.checks
    }

    pub fn rounds(&self) -> usize {
        if self.is_grid() { 2 } else { self.checks().len() }
    }

    /// The checks of one round.
    pub fn round(&self, round: usize) -> &[Check] {
        let size = self.checks().len() / self.rounds();
        &self.checks()[round * size..][..size]
    }

    /// The position that the checks name, or 0 for none.
    pub fn named(&self) -> usize {
        if let Finding::Flipped(position) = self.run.reception.finding { position } else { 0 }
    }

    /// The numbers of Hamming's checks that fail, once the receiver has flipped the bit at `position`, or none for 0.
    pub fn failed_after(&self, position: usize) -> Vec<usize> {
        self.checks().iter().filter(|check| check.fails != check.covers(position)).map(|check| check.position).collect()
    }

    /// "Checks 1 and 4 read odd", at the same moment.
    pub fn failures_after(&self, position: usize) -> String {
        if self.is_grid() {
            return sentences(&[&self.odd_lines(0, position), &self.odd_lines(1, position)]);
        }
        let failed = self.failed_after(position);
        say!(bits.odd_checks, count = failed.len(), checks = listed(&failed))
    }

    /// The positions in a check's group.
    pub fn group(&self, index: usize) -> Vec<usize> {
        (1..=self.length()).filter(|&position| self.checks()[index].covers(position)).collect()
    }

    /// How many ones the sender finds in a round's first group, and the check bit that this calls for.
    pub fn to_set(&self, round: usize) -> (usize, bool) {
        let check = self.round(round)[0];
        let is_one = |&position: &usize| check.covers(position) && self.run.sent[position - 1];
        let bit = self.run.sent[check.position - 1];
        ((1..=self.length()).filter(is_one).count() - usize::from(bit), bit)
    }

    /// The word when the sender has been through only the first `count` rounds.
    pub fn partly_set(&self, count: usize) -> Vec<Option<bool>> {
        let mut word = readable(&self.run.sent);
        (count..self.rounds()).flat_map(|round| self.round(round)).for_each(|check| word[check.position - 1] = None);
        word
    }

    /// The message that the receiver ends with.
    pub fn message_read(&self) -> String {
        self.order.text(&self.setup.plan().message(&self.run.reception.repaired))
    }

    /// The stage at which the receiver comes to a finding.
    pub fn finding_stage(&self) -> Stage {
        if self.is_parity() { Stage::Check(0) } else { Stage::Repair }
    }

    /// The step at which the receiver starts to count.
    fn first_check(&self) -> usize {
        if self.is_received { 1 } else { self.rounds() + 2 }
    }

    pub fn stage_at(&self, step: usize) -> Stage {
        let first_check = self.first_check();
        match step {
            0 if self.is_received => Stage::Arrival,
            0 => Stage::Pose,
            _ if step + 1 < first_check => Stage::Set(step - 1),
            _ if step < first_check => Stage::Send,
            _ if step < first_check + self.rounds() => Stage::Check(step - first_check),
            _ if step + 1 < self.step_count() => Stage::Repair,
            _ => Stage::Result,
        }
    }

    /// What the picture of a stage shows, before any inference.
    pub fn describe(&self, stage: Stage) -> String {
        // With spaces, a screen reader says digits and not one large number.
        let spaced = |word: &[Option<bool>]| match self.is_grid() {
            true => in_rows(word),
            false => self.order.spelt(word, " "),
        };
        let counted = |round| match self.setup.plan() {
            Plan::Parity => say!(bits.picture_hats),
            Plan::Hamming => say!(bits.picture_scale, positions = listed(&self.group(round))),
            Plan::Grid => say!(bits.picture_grid),
        };
        let received = say!(bits.picture_received, word = spaced(&self.run.received));
        let repaired = spaced(&readable(&self.run.reception.repaired));
        match stage {
            Stage::Pose => say!(bits.picture_message, word = spaced(&readable(self.setup.message()))),
            Stage::Set(round) => {
                sentences(&[&say!(bits.picture_unsent, word = spaced(&self.partly_set(round))), &counted(round)])
            }
            Stage::Send => sentences(&[&say!(bits.picture_storm), &received]),
            Stage::Check(round) => sentences(&[&received, &counted(round)]),
            Stage::Arrival | Stage::Repair => received,
            Stage::Result if self.is_received => say!(bits.picture_ending, repaired),
            Stage::Result => say!(bits.picture_result, sent = spaced(&readable(&self.run.sent)), repaired),
        }
    }

    /// What a reader must be told before any position is named.
    pub fn numbering(&self) -> String {
        if self.order == Order::RightToLeft { say!(bits.from_the_right) } else { String::new() }
    }
}

/// "1 0 1; 0 1 1; 1 1 0".
pub fn in_rows(word: &[Option<bool>]) -> String {
    word.chunks(side(word.len())).map(|row| Order::LeftToRight.spelt(row, " ")).collect::<Vec<_>>().join("; ")
}

/// "1, 2 and 4".
pub fn listed(positions: &[usize]) -> String {
    words::and(&positions.iter().map(usize::to_string).collect::<Vec<_>>())
}

impl Story for BitsStory {
    fn puzzle(&self) -> &'static str {
        WORD
    }

    fn title(&self) -> String {
        say!(bits.title, count = self.setup.message().len())
    }

    fn plan(&self) -> String {
        let positions = listed(&self.setup.plan().checks(self.length()));
        let plan = match self.setup.plan() {
            Plan::Parity => say!(bits.plan_parity_told),
            Plan::Hamming => say!(bits.plan_hamming_told, positions),
            Plan::Grid => say!(bits.plan_grid_told),
        };
        sentences(&[&self.numbering(), &plan])
    }

    fn step_count(&self) -> usize {
        self.first_check() + self.rounds() + if self.is_parity() { 1 } else { 2 }
    }

    fn passage(&self, step: usize) -> Passage {
        self.tell(self.stage_at(step))
    }

    fn counter(&self, step: usize) -> String {
        match self.stage_at(step) {
            Stage::Pose | Stage::Arrival => say!(figure.the_puzzle),
            Stage::Set(_) => say!(bits.counter_sender),
            Stage::Send => say!(bits.counter_wire),
            Stage::Check(_) | Stage::Repair => say!(bits.counter_receiver),
            Stage::Result => say!(figure.the_result),
        }
    }

    fn description(&self, step: usize) -> String {
        self.describe(self.stage_at(step))
    }

    fn timing(&self, step: usize) -> Timing {
        let stage = self.stage_at(step);
        let asks = matches!(stage, Stage::Set(_) | Stage::Check(_) | Stage::Repair);
        let motion = match stage {
            Stage::Pose | Stage::Arrival => 0.0,
            Stage::Result => 1.2,
            _ => 2.6,
        };
        Timing { prelude: 0.0, motion, rest: 4.0, pace: 1.0, asks }
    }

    fn landmarks(&self) -> Vec<usize> {
        (0..self.step_count()).collect()
    }
}
