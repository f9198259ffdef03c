//! What is known before any weighing, and what has to be found.

use std::ops::RangeInclusive;

/// How a fake differs from a real coin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Way {
    /// It weighs more.
    Heavier,
    /// It weighs less.
    Lighter,
}

impl Way {
    /// Both ways, heavier first.
    pub const BOTH: [Self; 2] = [Self::Heavier, Self::Lighter];
}

/// One way that things could be: this coin is the fake, and differs this way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Possibility {
    /// The fake's number, from 1.
    pub coin: usize,
    /// How it differs.
    pub way: Way,
}

/// What has to be found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    /// The fake coin, and whether it is heavier or lighter.
    #[default]
    WhichWay,
    /// Only the coin.
    Coin,
}

/// The puzzle as it is posed. The default is the classic one, with twelve coins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// How many coins may be the fake.
    pub coins: usize,
    /// How the fake differs, if that is known.
    pub fake: Option<Way>,
    /// What has to be found.
    pub goal: Goal,
    /// Whether there is one more coin, known to be real.
    pub spare: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self { coins: 12, fake: None, goal: Goal::WhichWay, spare: false }
    }
}

impl Rules {
    /// The numbers of the coins that can be weighed, the spare included.
    pub fn all_coins(&self) -> RangeInclusive<usize> {
        usize::from(!self.spare)..=self.coins
    }

    /// The ways in which the fake may differ.
    pub fn ways(&self) -> impl Iterator<Item = Way> {
        Way::BOTH.into_iter().filter(|&way| self.fake.is_none_or(|known| known == way))
    }

    /// Whether this could be the truth.
    pub fn allows(&self, Possibility { coin, way }: Possibility) -> bool {
        (1..=self.coins).contains(&coin) && self.fake.is_none_or(|known| known == way)
    }

    /// Whether an answer has to say which way the fake differs.
    pub fn asks_way(&self) -> bool {
        self.fake.is_none() && self.goal == Goal::WhichWay
    }
}
