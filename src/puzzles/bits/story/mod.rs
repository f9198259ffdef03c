//! One crossing of the wire, as numbered steps.

mod passages;

use super::WORD;
use super::options::spelt;
use crate::figure::words::{self, sentences};
use crate::figure::{Passage, Story, Timing};
use crate::solver::bits::{Check, Noise, Plan, Run, Setup, readable};
use crate::words::say;

/// What a step is about. Checks count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Pose,
    /// The sender sets a check bit.
    Set(usize),
    Send,
    /// The receiver counts a group.
    Check(usize),
    /// Under Hamming's code, the checks are read together.
    Repair,
    Result,
}

#[derive(Clone, Debug)]
pub struct BitsStory {
    pub setup: Setup,
    pub run: Run,
}

impl BitsStory {
    pub fn new(setup: Setup) -> Self {
        Self { run: setup.run(), setup }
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

    /// The positions of the checks that read odd.
    pub fn odd_checks(&self) -> Vec<usize> {
        self.odd_checks_after(0)
    }

    /// The same, once the receiver has flipped the bit at `position`, or none for 0.
    pub fn odd_checks_after(&self, position: usize) -> Vec<usize> {
        let is_odd =
            |check: &&Check| check.is_odd() != (position > 0 && self.setup.plan().covers(check.position, position));
        self.checks().iter().filter(is_odd).map(|check| check.position).collect()
    }

    /// The positions in a check's group.
    pub fn group(&self, index: usize) -> Vec<usize> {
        let check = self.checks()[index].position;
        (1..=self.length()).filter(|&position| self.setup.plan().covers(check, position)).collect()
    }

    /// How many ones the sender finds in a group, and the check bit that this calls for.
    pub fn to_set(&self, index: usize) -> (usize, bool) {
        let bit = self.run.sent[self.checks()[index].position - 1];
        (self.group(index).iter().filter(|&&position| self.run.sent[position - 1]).count() - usize::from(bit), bit)
    }

    /// The word when the sender has set only the first `count` check bits.
    pub fn partly_set(&self, count: usize) -> Vec<Option<bool>> {
        let mut word = readable(&self.run.sent);
        self.checks()[count..].iter().for_each(|check| word[check.position - 1] = None);
        word
    }

    /// The stage at which the receiver comes to a finding.
    pub fn finding_stage(&self) -> Stage {
        if self.is_parity() { Stage::Check(0) } else { Stage::Repair }
    }

    pub fn stage_at(&self, step: usize) -> Stage {
        let checks = self.checks().len();
        match step {
            0 => Stage::Pose,
            _ if step <= checks => Stage::Set(step - 1),
            _ if step == checks + 1 => Stage::Send,
            _ if step <= 2 * checks + 1 => Stage::Check(step - checks - 2),
            _ if step + 1 < self.step_count() => Stage::Repair,
            _ => Stage::Result,
        }
    }

    /// What the picture of a stage shows, before any inference.
    pub fn describe(&self, stage: Stage) -> String {
        // With spaces, a screen reader says digits and not one large number.
        let spaced = |word: &[Option<bool>]| spelt(word, " ");
        let on_scale = |index| match self.is_parity() {
            true => say!(bits.picture_hats),
            false => say!(bits.picture_scale, positions = listed(&self.group(index))),
        };
        let received = say!(bits.picture_received, word = spaced(&self.run.received));
        match stage {
            Stage::Pose => say!(bits.picture_message, word = spaced(&readable(self.setup.message()))),
            Stage::Set(index) => {
                sentences(&[&say!(bits.picture_unsent, word = spaced(&self.partly_set(index))), &on_scale(index)])
            }
            Stage::Send => sentences(&[&say!(bits.picture_storm), &received]),
            Stage::Check(index) => sentences(&[&received, &on_scale(index)]),
            Stage::Repair => received,
            Stage::Result => {
                let (sent, repaired) =
                    (spaced(&readable(&self.run.sent)), spaced(&readable(&self.run.reception.repaired)));
                say!(bits.picture_result, sent, repaired)
            }
        }
    }
}

/// "Checks 1 and 4 read odd."
pub fn odd_checks(odd: &[usize]) -> String {
    say!(bits.odd_checks, count = odd.len(), checks = listed(odd))
}

/// "1, 2 and 4".
fn listed(positions: &[usize]) -> String {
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
        if self.is_parity() { say!(bits.plan_parity_told) } else { say!(bits.plan_hamming_told, positions) }
    }

    fn step_count(&self) -> usize {
        2 * self.checks().len() + if self.is_parity() { 3 } else { 4 }
    }

    fn passage(&self, step: usize) -> Passage {
        self.tell(self.stage_at(step))
    }

    fn counter(&self, step: usize) -> String {
        match self.stage_at(step) {
            Stage::Pose => say!(figure.the_puzzle),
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
            Stage::Pose => 0.0,
            Stage::Result => 1.2,
            _ => 2.6,
        };
        Timing { prelude: 0.0, motion, rest: 4.0, pace: 1.0, asks }
    }

    fn landmarks(&self) -> Vec<usize> {
        (0..self.step_count()).collect()
    }
}
