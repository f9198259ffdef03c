//! What the prisoners can agree on beforehand.

use super::{Hat, Rule};

/// An agreed way to choose each call. The default is the classic plan.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Plan {
    /// Each calls at random, from the setup's seed but independently of the deal.
    Guess,
    /// Position 1 calls the commoner colour that he sees (colour 0 on a tie), and
    /// all others repeat his call. Two colours only.
    Majority,
    /// Odd positions call the hat directly ahead, and even positions repeat that call.
    Pairs,
    /// The first [`signallers`] spell out in binary, lowest bit first, how many of
    /// the others wear colour 1. Two colours only.
    Count,
    /// Position 1 signals whether he sees an even number of one colour. With three
    /// colours or more he calls the sum of all that he sees, modulo their number.
    Parity(Convention),
    /// A plan of your own. Two colours only.
    Rule(Rule),
}

impl Default for Plan {
    fn default() -> Self {
        Self::Parity(Convention::default())
    }
}

impl Plan {
    /// Whether it has no meaning with three colours or more.
    pub fn needs_two_colors(&self) -> bool {
        matches!(self, Self::Majority | Self::Count | Self::Rule(_))
    }
}

/// The details of two-colour parity. With more colours they are unused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Convention {
    /// The colour that is counted.
    pub counted: Hat,
    /// The call that means "even".
    pub even: Hat,
    /// What the others do about a wrong call.
    pub listeners: Listeners,
}

impl Default for Convention {
    fn default() -> Self {
        Self { counted: 1, even: 1, listeners: Listeners::default() }
    }
}

/// What the others make of a shot. Position 1's verdict is never used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Listeners {
    /// They flip a call that drew a shot, unless the call just before it was flipped too.
    #[default]
    Careful,
    /// They do not hear verdicts.
    Unaware,
    /// They flip every call that drew a shot.
    Naive,
}

impl Listeners {
    pub(super) fn flip_after_shot(self, previous_flipped: bool) -> bool {
        match self {
            Self::Careful => !previous_flipped,
            Self::Unaware => false,
            Self::Naive => true,
        }
    }
}

/// How many prisoners spell out the number under [`Plan::Count`]: the fewest
/// whose bits can count all the others.
///
/// ```
/// assert_eq!(hats_and_coins::solver::hats::signallers(100), 7);
/// ```
pub fn signallers(prisoners: usize) -> usize {
    let bit_length = |number: usize| (usize::BITS - number.leading_zeros()) as usize;
    // Those who signal need not be counted, which saves one bit at most.
    let fewer = bit_length(prisoners).saturating_sub(1);
    fewer + usize::from(bit_length(prisoners - fewer) > fewer)
}
