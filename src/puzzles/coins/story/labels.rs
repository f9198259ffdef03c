//! The few words within the pictures.

use super::{CoinsStory, Stage, terms};
use crate::figure::words::{capital, counted, number};
use crate::puzzles::coins::options::{CoinsPuzzle, stacks_text};
use crate::solver::coins::{Amount, Method, Outcome, Possibility, Weighing};

pub const FAKE: &str = "fake";
pub const WOULD_READ: &str = "what the scale reads if that stack is the fake";
pub const WOULD_DIFFER: &str = "how far off the scale is if that stack is the fake";
pub const WHERE: &str = "Where are the fakes?";
/// On the scale while it holds coins that have not been weighed.
pub const UNREAD: &str = "– – –";

/// Coins on the pan that are out of the picture.
pub fn unseen_coins(count: u64) -> String {
    format!("+ {} from other stacks", terms::coins(count))
}

/// What a reading would mean: in words, or as briefly as can be.
pub fn meaning(puzzle: &CoinsPuzzle, outcome: &Outcome, brief: bool) -> String {
    let name = |possibility: &Possibility| stacks_text(&possibility.stacks(), "+");
    match (&outcome.examples[..], outcome.possibilities) {
        ([only], _) if brief || only.fakes().len() != 1 || *puzzle.setup.fake_count().end() > 1 => name(only),
        ([only], _) => ["stack ", &name(only)].concat(),
        ([first, second], 2) if name(first) != name(second) => [name(first), name(second)].join(" or "),
        _ if brief => "?".into(),
        (_, count) if puzzle.setup.has_one_known_fake() => counted(count, "suspect"),
        (_, count) => terms::possibilities(count),
    }
}

pub fn line_legend(puzzle: &CoinsPuzzle) -> String {
    format!("each possible reading ({}), over its fake stack", puzzle.unit)
}

/// What the assayer says to a reading.
pub fn reaction(weighing: &Weighing) -> &'static str {
    match weighing.difference() {
        Amount::ZERO => "As if all real.",
        difference if difference.is_negative() => "Too light!",
        _ => "Too heavy!",
    }
}

impl CoinsStory {
    pub fn line_legend(&self) -> String {
        match self.run.method() {
            Method::Blocks { .. } => format!("each reading ({}) and the fake stacks on the pan", self.puzzle.unit),
            _ => line_legend(&self.puzzle),
        }
    }

    /// What the assayer says, before or after a step's inference. It may be nothing.
    pub fn remark(&self, stage: Stage, inferred: bool) -> String {
        let verdict = || match self.run.accused().map(Possibility::fakes) {
            Some([]) => "All real!".into(),
            Some(fakes @ ([_] | [_, _] | [_, _, _])) => {
                capital(&terms::stacks(&self.puzzle, fakes, false)).replace('\u{a0}', " ") + "!"
            }
            Some(fakes) => format!("{} fake stacks!", number(fakes.len())),
            None => "I can’t tell…".into(),
        };
        // The bubble has room for a short weight only.
        let short = |amount| Some(terms::weight(&self.puzzle, amount)).filter(|text| text.chars().count() <= 7);
        match stage {
            Stage::Question => WHERE.into(),
            Stage::Take(index) => {
                short(self.weighing(index).if_genuine).map_or(String::new(), |real| format!("If real: {real}"))
            }
            Stage::Read(index) => match (self.weighing(index).difference(), short(self.weighing(index).difference())) {
                (gap, Some(text)) if gap.is_negative() => format!("{text} too light!"),
                (gap, Some(text)) if gap != Amount::ZERO => format!("{text} too heavy!"),
                _ => reaction(self.weighing(index)).into(),
            },
            Stage::Reason(_) if !inferred => "Hmm…".into(),
            Stage::Reason(index) => match self.weighing(index) {
                weighing if weighing.left == 1 => verdict(),
                weighing if weighing.suspects == 0 => "How heavy, though?".into(),
                weighing => counted(weighing.suspects, "suspect") + " left",
            },
            Stage::Answer => verdict(),
        }
    }
}
