//! The idea behind each plan, and the step in which coins are taken.

use super::{CoinsStory, terms};
use crate::figure::Passage;
use crate::figure::options::typed::grouped;
use crate::figure::words::sentences;
use crate::puzzles::coins::options::CoinsPuzzle;
use crate::solver::coins::Method;
use crate::words::say;

/// Why a plan takes the coins that it does.
pub fn idea(puzzle: &CoinsPuzzle, method: Method) -> String {
    let (last, coins) = (puzzle.setup.stacks(), puzzle.setup.coins());
    match method {
        Method::NoWeighing => say!(coins.idea_none),
        Method::OneByOne => say!(coins.idea_one_by_one),
        Method::Halving => say!(coins.idea_halving),
        Method::Numbered if last == 1 => say!(coins.idea_single),
        Method::Numbered => say!(coins.idea_numbered),
        Method::NumberedWithZero => say!(coins.idea_numbered_with_zero, coins, stack = last),
        // Giving no coins would have been the way out, with one fake of a known weight.
        Method::Digits { base, .. } if base as usize == last => say!(coins.idea_last_left_out, coins, stack = last),
        Method::Digits { .. } => say!(coins.idea_digits, coins),
        Method::Labels { .. } => say!(coins.idea_labels),
        Method::Binary => say!(coins.idea_binary),
        Method::Ternary => say!(coins.idea_ternary),
        Method::DistinctSums(_) => say!(coins.idea_distinct),
        Method::Blocks { size } => say!(coins.idea_blocks, stacks = size),
        Method::Sieve => say!(coins.idea_sieve),
        Method::Overlapping => say!(coins.idea_overlapping),
        Method::Adaptive => say!(coins.idea_adaptive),
        Method::Own => say!(coins.idea_own),
    }
}

/// The idea, and how the readings are decoded.
pub fn in_full(puzzle: &CoinsPuzzle, method: Method) -> String {
    let decoding = match method {
        Method::NoWeighing => return idea(puzzle, method),
        Method::OneByOne => say!(coins.decode_one_by_one),
        Method::Halving => say!(coins.decode_halving),
        Method::Numbered | Method::NumberedWithZero => say!(coins.decode_numbered),
        Method::Digits { .. } => say!(coins.decode_digits),
        Method::Binary => say!(coins.decode_binary),
        Method::Ternary => say!(coins.decode_ternary),
        _ => say!(coins.decode_other),
    };
    let digits = match method {
        Method::Digits { base, last_is_zero: true, .. } => say!(coins.plan_digits_with_zero, base),
        Method::Digits { base, .. } => say!(coins.plan_digits, base),
        _ => String::new(),
    };
    sentences(&[&idea(puzzle, method), &digits, &say!(coins.plan_compare), &decoding, &say!(coins.plan_stop)])
}

impl CoinsStory {
    pub(super) fn taking(&self, index: usize) -> Passage {
        let (weighing, method, suspects) = (self.weighing(index), self.run.method(), self.run.suspects(index));
        // Dots stand well for 1, 2, 3 and so on.
        let is_counting_up = matches!(method, Method::Numbered | Method::NumberedWithZero);
        let take = terms::take_within(&weighing.take, if is_counting_up { 6 } else { terms::MOST_COUNTS });
        let opening = match index {
            0 => idea(&self.puzzle, method),
            _ if suspects == 0 => say!(coins.weights_in_doubt),
            _ => say!(coins.weigh_again, suspects),
        };
        Passage { opening, facts: say!(coins.take, take), ..self.expecting(index) }
    }

    /// The sum for what a weighing would read with no fake on the pan.
    pub(super) fn expecting(&self, index: usize) -> Passage {
        let (weighing, mut passage) = (self.weighing(index), Passage::default());
        passage.given("", &say!(coins.label_coins), &grouped(weighing.coins()));
        passage.given("×", &say!(coins.label_real), &terms::weight(&self.puzzle, self.puzzle.setup.genuine_weight()));
        passage.given("=", &say!(coins.label_no_fakes), &terms::weight(&self.puzzle, weighing.if_genuine));
        passage
    }
}
