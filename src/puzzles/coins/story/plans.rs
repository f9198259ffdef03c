//! The idea behind each plan, and the step in which coins are taken.

use super::{CoinsStory, terms};
use crate::figure::Passage;
use crate::figure::words::{counted, number, sentences};
use crate::puzzles::coins::options::CoinsPuzzle;
use crate::solver::coins::Method;

/// Why a plan takes the coins that it does.
pub fn idea(puzzle: &CoinsPuzzle, method: Method) -> String {
    let (last, coins) = (terms::stack(puzzle.setup.stacks()), terms::coins(puzzle.setup.coins().into()));
    match method {
        Method::NoWeighing => "The rules leave only one possibility, so nothing need be weighed.".into(),
        Method::OneByOne => "The plan is to weigh one coin from each stack in turn.".into(),
        Method::Halving => "The plan is to weigh about half of the suspects at a time.".into(),
        Method::Numbered if puzzle.setup.stacks() == 1 => "With only one stack, one coin tells all.".into(),
        Method::Numbered => {
            "Let every stack give a different number of coins, and each would leave its own reading.".into()
        }
        Method::NumberedWithZero => format!(
            "Every stack should give a different number of coins. With only {coins}, {last} gives none: it plays “stack\u{a0}0”."
        ),
        // Giving no coins would have been the way out, with one fake of a known weight.
        Method::Digits { base, .. } if base as usize == puzzle.setup.stacks() => format!(
            "With only {coins} a stack, the counts run out, and {last} gives none. It may need another weighing."
        ),
        Method::Digits { .. } => format!(
            "With only {coins} a stack, the counts run out, so they start again from 0. Stacks that share a count may \
             need another weighing."
        ),
        Method::Labels { .. } => {
            "Each stack gets its own pattern of counts, picked so that no two possibilities read alike.".into()
        }
        Method::Binary => {
            "Double the count each time, so that each stack gives more than all those before it together.".into()
        }
        Method::Ternary => {
            "Triple the count each time, so that light and heavy fakes can never cancel or stand in for each other."
                .into()
        }
        Method::DistinctSums(_) => "These counts are picked so that no two possibilities give the same reading.".into(),
        Method::Blocks { size } => format!(
            "The plan is to weigh {size} stacks at a time, with counts that give each choice of fakes among them its own reading."
        ),
        Method::Sieve => {
            "The plan is to take mixed counts from the suspects, to split up the possibilities that are left.".into()
        }
        Method::Overlapping => {
            "The plan is to weigh groups of stacks that overlap, so that each possibility leaves its own list of readings."
                .into()
        }
        Method::Adaptive => {
            "A computer searched for this plan. Each reading rules out some possibilities, and decides what to weigh next."
                .into()
        }
        Method::Own => "This plan is home-made. It works if no two possibilities read alike.".into(),
    }
}

/// The idea, and how the readings are decoded.
pub fn in_full(puzzle: &CoinsPuzzle, method: Method) -> String {
    let decoding = match method {
        Method::NoWeighing => return idea(puzzle, method),
        Method::OneByOne => "A coin of the wrong weight convicts its stack.",
        Method::Halving => {
            "Take one coin from each. If the reading is off, the fake is among them; if not, it is among the rest."
        }
        Method::Numbered | Method::NumberedWithZero => {
            "The number of fakes on the pan is the number of the fake stack."
        }
        Method::Digits { .. } => "The number of fakes on the pan is that digit of the fake stack’s number.",
        Method::Binary => "Write the number of fakes on the pan in binary: each 1 marks a fake stack.",
        Method::Ternary => {
            "Make the difference by adding and subtracting counts: plus is a heavy stack, and minus a light one."
        }
        _ => "Each reading rules out every possibility that would have read otherwise.",
    };
    let comparing = "Compare each reading with what real coins would weigh.";
    let digits = match method {
        Method::Digits { base, last_is_zero, .. } => format!(
            "Write each stack’s number in base {base}{} and weigh one digit at a time, starting with the 1s.",
            if last_is_zero { ", the last as 0," } else { "" }
        ),
        _ => String::new(),
    };
    sentences(&[&idea(puzzle, method), &digits, comparing, decoding, "Stop as soon as one possibility is left."])
}

/// The worth of a digit: "1s", "11s", "121s".
pub fn place_name(base: u32, index: usize) -> String {
    number((base as usize).pow(index as u32)) + "s"
}

impl CoinsStory {
    pub(super) fn taking(&self, index: usize) -> Passage {
        let (weighing, method, suspects) = (self.weighing(index), self.run.method(), self.run.suspects(index));
        let take = terms::take(&weighing.take);
        let mut passage = Passage { brief: format!("Take {take}."), ..Passage::default() };
        passage.facts = match index {
            0 => idea(&self.puzzle, method),
            _ if suspects == 0 => "Put the coins back. What the fakes weigh is still in doubt.".into(),
            _ => format!("Put the coins back, with {} left.", counted(suspects, "suspect")),
        };
        passage.outcome = passage.brief.clone();
        if let (Method::Digits { base, .. }, 1..) = (method, index) {
            passage.outcome = format!("Every stack gives its {} digit: {take}.", place_name(base, index));
        }
        passage.given("", "on the pan", &terms::coins(weighing.coins()));
        passage.given("×", "real coin", &terms::weight(&self.puzzle, self.puzzle.setup.genuine_weight()));
        passage.derived("=", &terms::if_real(weighing.coins()), &terms::weight(&self.puzzle, weighing.if_genuine));
        passage
    }
}
