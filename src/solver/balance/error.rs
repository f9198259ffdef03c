//! The ways in which a setup or a weighing can be wrong.

use std::fmt;

use super::{MAX_COINS, MAX_WEIGHINGS, MIN_COINS};

/// Why a setup or a weighing was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// There are fewer coins than [`MIN_COINS`], or more than [`MAX_COINS`].
    Coins,
    /// Of two coins and no spare, a balance cannot say whether one is heavy or the other light.
    Unsolvable,
    /// There is no coin with this number.
    NoSuchCoin(usize),
    /// The rules do not allow this fake.
    Truth,
    /// This coin is on both pans, or twice on one.
    RepeatedCoin(usize),
    /// The left and the right pan hold these numbers of coins.
    UnequalPans(usize, usize),
    /// Both pans are empty.
    EmptyPans,
    /// The plan has more than [`MAX_WEIGHINGS`].
    Weighings,
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Coins => write!(f, "there must be {MIN_COINS} to {MAX_COINS} coins"),
            Self::Unsolvable => write!(f, "two coins need a spare, or a fake whose way is known"),
            Self::NoSuchCoin(coin) => write!(f, "there is no coin {coin}"),
            Self::Truth => write!(f, "the rules do not allow that fake"),
            Self::RepeatedCoin(coin) => write!(f, "coin {coin} is in one weighing twice"),
            Self::UnequalPans(left, right) => write!(f, "the pans hold {left} and {right} coins"),
            Self::EmptyPans => write!(f, "the pans are empty"),
            Self::Weighings => write!(f, "the plan has more than {MAX_WEIGHINGS} weighings"),
        }
    }
}

impl std::error::Error for SetupError {}
