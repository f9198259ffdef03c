//! The few words within the pictures.

use super::{CoinsStory, Stage, terms};
use crate::figure::options::typed;
use crate::figure::words::{and, number, or};
use crate::puzzles::coins::options::CoinsPuzzle;
use crate::solver::coins::{Amount, Method, Outcome, Possibility, Weighing};
use crate::words::say;

/// On the scale while it holds coins that have not been weighed.
pub const UNREAD: &str = "– – –";

/// A possibility's fake stacks, as briefly as can be: "2+5".
pub fn fake_stacks(possibility: &Possibility) -> String {
    if possibility.fakes().is_empty() { say!(coins.no_stacks) } else { typed::joined(&possibility.stacks(), "+") }
}

/// What a reading would mean: in words, or as briefly as can be.
pub fn meaning(puzzle: &CoinsPuzzle, outcome: &Outcome, brief: bool) -> String {
    match (&outcome.examples[..], outcome.possibilities) {
        ([only], _) if brief || only.fakes().len() != 1 || *puzzle.setup.fake_count().end() > 1 => fake_stacks(only),
        ([only], _) => say!(coins.tag, stack = only.fakes()[0].stack),
        ([first, second], 2) if first.stacks() != second.stacks() => or(&[fake_stacks(first), fake_stacks(second)]),
        _ if brief => "?".into(),
        (_, suspects) if puzzle.setup.has_one_known_fake() => say!(coins.suspect_count, suspects),
        (_, answers) => say!(coins.answer_count, answers),
    }
}

/// What the assayer says to a reading.
pub fn reaction(weighing: &Weighing) -> String {
    match weighing.difference() {
        Amount::ZERO => say!(coins.remark_right),
        gap => say!(coins.remark_off, light = gap.is_negative()),
    }
}

impl CoinsStory {
    pub fn line_legend(&self) -> String {
        match self.run.method() {
            Method::Blocks { .. } => say!(coins.legend_blocks, unit = self.puzzle.unit),
            _ => say!(coins.legend_line, unit = self.puzzle.unit),
        }
    }

    /// What the assayer says, before or after a step's inference. It may be nothing.
    pub fn remark(&self, stage: Stage, inferred: bool) -> String {
        let verdict = || match self.run.accused().map(Possibility::fakes) {
            Some(fakes) if fakes.len() > 3 => say!(coins.remark_many, count = fakes.len()),
            Some(fakes) => {
                let names = and(&fakes.iter().map(|fake| number(fake.stack)).collect::<Vec<_>>());
                say!(coins.remark_found, count = fakes.len(), names)
            }
            None => say!(coins.remark_baffled),
        };
        // The bubble has room for a short weight only.
        let short = |amount| Some(terms::weight(&self.puzzle, amount)).filter(|text| text.chars().count() <= 7);
        match stage {
            Stage::Question => say!(coins.remark_where),
            Stage::Take(index) => short(self.weighing(index).if_genuine)
                .map(|weight| say!(coins.remark_if_real, weight))
                .unwrap_or_default(),
            Stage::Read(index) => match (self.weighing(index).difference(), short(self.weighing(index).difference())) {
                (difference, Some(gap)) if difference != Amount::ZERO => {
                    say!(coins.remark_off_by, light = difference.is_negative(), gap)
                }
                _ => reaction(self.weighing(index)),
            },
            Stage::Reason(_) if !inferred => say!(figure.thinking),
            Stage::Reason(index) => match self.weighing(index) {
                weighing if weighing.left == 1 => verdict(),
                weighing if weighing.suspects == 0 => say!(coins.remark_how_heavy),
                weighing => say!(coins.remark_left, suspects = weighing.suspects),
            },
            Stage::Answer => verdict(),
        }
    }
}
