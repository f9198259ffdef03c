//! The idea behind each plan, and the step in which coins are taken.

use super::{CoinsStory, terms};
use crate::figure::Passage;
use crate::figure::options::typed::grouped;
use crate::figure::words::{counted, sentences};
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
            "The plan: take a different number of coins from each stack.".into()
        }
        Method::NumberedWithZero => format!(
            "Each stack gives a different number of coins. With only {coins} each, {last} gives none."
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

impl CoinsStory {
    pub(super) fn taking(&self, index: usize) -> Passage {
        let (weighing, method, suspects) = (self.weighing(index), self.run.method(), self.run.suspects(index));
        // Dots stand well for 1, 2, 3 and so on.
        let is_counting_up = matches!(method, Method::Numbered | Method::NumberedWithZero);
        let take = terms::take_within(&weighing.take, if is_counting_up { 6 } else { terms::MOST_COUNTS });
        let opening = match index {
            0 => idea(&self.puzzle, method),
            _ if suspects == 0 => "What the fakes weigh is still in doubt.".into(),
            _ => format!("With {} left, weigh again.", counted(suspects, "suspect")),
        };
        Passage { opening, facts: format!("Take {take}."), ..self.expecting(index) }
    }

    /// The sum for what a weighing would read with no fake on the pan.
    pub(super) fn expecting(&self, index: usize) -> Passage {
        let (weighing, mut passage) = (self.weighing(index), Passage::default());
        passage.given("", "coins", &grouped(weighing.coins()));
        passage.given("×", "real coin", &terms::weight(&self.puzzle, self.puzzle.setup.genuine_weight()));
        passage.given("=", terms::WITH_NO_FAKES, &terms::weight(&self.puzzle, weighing.if_genuine));
        passage
    }
}
