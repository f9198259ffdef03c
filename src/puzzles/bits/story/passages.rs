//! The words of each step.

use super::{BitsStory, Stage, listed};
use crate::figure::words::sentences;
use crate::figure::{Choices, Passage};
use crate::puzzles::bits::options::digit;
use crate::solver::bits::{Check, Finding, Outcome};
use crate::words::say;

/// More flips than this are counted, not listed.
const MOST_LISTED: usize = 4;
/// How many positions a question offers.
const OFFERED: usize = 3;

impl BitsStory {
    pub fn tell(&self, stage: Stage) -> Passage {
        match stage {
            Stage::Pose => {
                let (count, erases) = (self.setup.message().len(), self.erased().is_some());
                Passage {
                    facts: sentences(&[&say!(bits.pose, count, erases), &self.numbering()]),
                    ..Passage::default()
                }
            }
            Stage::Arrival => {
                let arrival = say!(bits.arrival, count = self.length(), erases = self.erased().is_some());
                let hats = if self.is_parity() { say!(bits.ones_are_hats) } else { String::new() };
                Passage { facts: sentences(&[&arrival, &hats, &self.numbering()]), ..Passage::default() }
            }
            Stage::Set(round) if self.is_grid() => self.laying(round),
            Stage::Set(index) => self.setting(index),
            Stage::Send => {
                let (count, erases) = (self.setup.noise().positions().len(), self.erased().is_some());
                let facts = say!(bits.sending, count = self.length());
                Passage { facts, outcome: say!(bits.noise, count, erases), ..Passage::default() }
            }
            Stage::Check(round) if self.is_grid() => self.counting(round),
            Stage::Check(_) if let Some(position) = self.erased() => self.filling(position),
            Stage::Check(index) if self.is_parity() => pairing(self.checks()[index]),
            Stage::Check(index) => weighing(self.checks()[index]),
            Stage::Repair => self.repairing(),
            Stage::Result => Passage { facts: self.truth(), outcome: self.moral(), ..Passage::default() },
        }
    }

    fn setting(&self, index: usize) -> Passage {
        let ((ones, is_one), position) = (self.to_set(index), self.checks()[index].position);
        let bit = digit(Some(is_one));
        let mut passage = Passage {
            question: say!(bits.set_question, ones),
            choices: zero_or_one(is_one),
            inference: say!(bits.set_count, ones),
            outcome: say!(bits.so_it_is, bit),
            brief: say!(bits.set_brief, position, bit),
            ..Passage::default()
        };
        if self.is_parity() {
            (passage.opening, passage.facts) = (say!(bits.ones_are_hats), say!(bits.set_parity));
            add_up(&mut passage, ones, is_one, &say!(bits.label_check_bit));
        } else {
            passage.facts = say!(bits.set_hamming, position);
            if index == 0 {
                passage.opening = say!(bits.adds_checks, count = self.checks().len());
            }
        }
        passage
    }

    fn filling(&self, position: usize) -> Passage {
        let check = self.checks()[0];
        let (ones, bit) = (check.ones, digit(Some(check.fails)));
        let mut passage = Passage {
            facts: say!(bits.fill_facts, position),
            question: say!(bits.fill_question),
            choices: zero_or_one(check.fails),
            inference: say!(bits.fill_inference, ones),
            outcome: say!(bits.so_it_is, bit),
            brief: say!(bits.fill_brief, position, bit),
            ..Passage::default()
        };
        add_up(&mut passage, ones, check.fails, &say!(bits.label_lost_bit));
        passage
    }

    fn repairing(&self) -> Passage {
        let failed = self.failed_after(0);
        let unchanged = |inference| [inference, say!(bits.changes_nothing), say!(bits.changes_nothing)];
        let [inference, outcome, brief] = match self.run.reception.finding {
            Finding::Flipped(position) => {
                let inference = match self.is_grid() {
                    true => say!(bits.grid_names_bit, position),
                    false => say!(bits.names_bit, position, count = failed.len()),
                };
                [inference, say!(bits.flips_it), say!(bits.flips_bit, position)]
            }
            Finding::Nothing => unchanged(say!(bits.names_none)),
            _ if self.is_grid() => unchanged(say!(bits.grid_names_none)),
            _ => unchanged(say!(bits.names_too_far, position = failed.iter().sum::<usize>())),
        };
        Passage {
            facts: self.failures_after(0),
            question: say!(bits.repair_question),
            choices: self.positions_offered(self.named()),
            inference,
            outcome,
            brief,
            ..Passage::default()
        }
    }

    /// A few neighbouring positions, and none. The word decides where among them the named one comes.
    fn positions_offered(&self, named: usize) -> Choices {
        let shift = self.checks().iter().map(|check| check.ones).sum::<usize>() % OFFERED;
        let first = named.saturating_sub(shift).min(self.length() + 1 - OFFERED).max(1);
        let mut answers: Vec<_> = (first..first + OFFERED).map(|position| say!(bits.bit, position)).collect();
        answers.push(say!(bits.no_bit));
        Choices { answers, right: if (1..=self.length()).contains(&named) { named - first } else { OFFERED } }
    }

    /// What the noise did, or if that is not known, what the receiver ends with.
    pub fn truth(&self) -> String {
        let flips = self.setup.noise().positions();
        match self.erased() {
            _ if self.is_received && self.run.reception.finding == Finding::Unplaced => String::new(),
            _ if self.is_received => say!(bits.message_read, message = self.message_read()),
            Some(position) => say!(bits.truth_erased, position),
            None if flips.len() > MOST_LISTED => say!(bits.truth_many, count = flips.len()),
            None => say!(bits.truth_flips, count = flips.len(), positions = listed(flips)),
        }
    }

    /// How the code fared against that.
    pub fn moral(&self) -> String {
        match self.run.outcome() {
            Outcome::Detected => say!(bits.moral_detected, parity = self.is_parity()),
            _ if self.is_received && self.erased().is_none() => say!(bits.moral_if_one),
            Outcome::Untouched => say!(bits.moral_untouched),
            Outcome::Repaired if self.is_grid() => say!(bits.moral_crossed),
            Outcome::Repaired if self.is_parity() => say!(bits.moral_filled),
            Outcome::Repaired => say!(bits.moral_repaired),
            Outcome::Misrepaired(position) => say!(bits.moral_misrepaired, position),
            Outcome::Unnoticed => say!(bits.moral_unnoticed),
        }
    }
}

fn weighing(check: Check) -> Passage {
    let (Check { position, ones, fails, .. }, odd) = (check, check.is_odd());
    Passage {
        opening: if position == 1 { say!(bits.weighs_again) } else { String::new() },
        facts: say!(bits.weigh_facts, position),
        question: say!(bits.weigh_question, ones),
        choices: yes_or_no(fails),
        inference: say!(bits.weigh_count, ones, odd),
        outcome: say!(bits.weigh_outcome, fails),
        brief: say!(bits.weigh_brief, position, odd),
        ..Passage::default()
    }
}

fn pairing(check: Check) -> Passage {
    let fails = check.fails;
    Passage {
        facts: say!(bits.pair_facts),
        question: say!(bits.pair_question),
        choices: yes_or_no(fails),
        inference: say!(bits.pair_inference, fails),
        outcome: say!(bits.pair_outcome, fails),
        brief: say!(bits.pair_brief, fails),
        ..Passage::default()
    }
}

/// The ones that are known, and the bit that gives them their parity.
fn add_up(passage: &mut Passage, ones: usize, bit: bool, label: &str) {
    passage.given("", &say!(bits.label_ones), &ones.to_string());
    passage.derived("+", label, digit(Some(bit)));
    passage.derived("=", &say!(bits.label_even), &(ones + usize::from(bit)).to_string());
}

pub(super) fn zero_or_one(bit: bool) -> Choices {
    Choices { answers: vec!["0".into(), "1".into()], right: bit.into() }
}

pub(super) fn yes_or_no(is_yes: bool) -> Choices {
    Choices { answers: vec![say!(figure.yes), say!(figure.no)], right: (!is_yes).into() }
}
