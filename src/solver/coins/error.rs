//! The ways in which a setup can be wrong.

use std::fmt;

use super::{Amount, MAX_COINS, MAX_FAKE_WEIGHTS, MAX_POSSIBILITIES, MAX_STACKS, MAX_WEIGHT};

/// Why a setup was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// There are no stacks, or more than [`MAX_STACKS`].
    Stacks,
    /// There are no coins, or more than [`MAX_COINS`].
    Coins,
    /// A weight is not positive, or is above [`MAX_WEIGHT`].
    Weight,
    /// There is no fake weight, or there are more than [`MAX_FAKE_WEIGHTS`].
    FakeWeights,
    /// This weight is given twice, as two fakes or as fake and genuine.
    SameWeight(Amount),
    /// The range of fake stacks is empty or starts above the number of stacks.
    FakeCount,
    /// There are more than [`MAX_POSSIBILITIES`].
    Possibilities,
    /// Halving was asked for without exactly one fake stack.
    Halving,
    /// There is no stack with this number.
    NoSuchStack(usize),
    /// This stack is named twice.
    RepeatedStack(usize),
    /// This stack's weight is not one of the fake weights.
    TruthWeight(usize),
    /// The truth has a number of fakes that the rules do not allow.
    TruthCount,
    /// This stack is asked for more coins than it holds.
    TooManyCoins(usize),
    /// The plan has more weighings than this, which is [`super::Setup::most_weighings`].
    Weighings(usize),
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stacks => write!(f, "there must be 1 to {MAX_STACKS} stacks"),
            Self::Coins => write!(f, "a stack must hold 1 to {MAX_COINS} coins"),
            Self::Weight => write!(f, "a weight must be above 0 and at most {MAX_WEIGHT}"),
            Self::FakeWeights => write!(f, "there must be 1 to {MAX_FAKE_WEIGHTS} fake weights"),
            Self::SameWeight(weight) => write!(f, "the weight {weight} is given twice"),
            Self::FakeCount => write!(f, "no number of fakes in the range fits the stacks"),
            Self::Possibilities => write!(f, "there are more than {MAX_POSSIBILITIES} possibilities"),
            Self::Halving => write!(f, "halving needs exactly one fake stack"),
            Self::NoSuchStack(stack) => write!(f, "there is no stack {stack}"),
            Self::RepeatedStack(stack) => write!(f, "stack {stack} is named twice"),
            Self::TruthWeight(stack) => write!(f, "the weight of stack {stack} is not a fake weight"),
            Self::TruthCount => write!(f, "the rules do not allow that number of fake stacks"),
            Self::TooManyCoins(stack) => write!(f, "stack {stack} is asked for more coins than it holds"),
            Self::Weighings(most) => write!(f, "the plan has more than {most} weighings"),
        }
    }
}

impl std::error::Error for SetupError {}
