//! The puzzles that a learner is asked to invent a single weighing for.

use crate::figure::Changes;
use crate::puzzles::coins::options::names;
use crate::puzzles::coins::story::invent_game::GOALS;
use crate::solver::coins::Setup;

/// For each goal: the stacks, the coins in each, and the least and most fake stacks.
/// With 9 coins a stack, every single weighing that works uses 45.
const SETUPS: [(usize, u32, usize, usize); GOALS.len()] =
    [(10, 10, 1, 1), (11, 10, 1, 1), (10, 9, 1, 1), (10, 10, 0, 1), (4, 10, 0, 4)];

/// A place in the list of goals, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal(pub usize);

impl Goal {
    /// The coins that the third goal allows.
    pub const THRIFTY_COINS: u64 = 45;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..SETUPS.len()).map(Self)
    }

    /// The goal that `setup` poses, unless it is an author's own.
    pub fn of(setup: &Setup) -> Option<Self> {
        let (least, most) = setup.fake_count().into_inner();
        let posed = (setup.stacks(), setup.coins(), least, most);
        SETUPS.iter().position(|goal| *goal == posed && setup.fake_weights().len() == 1).map(Self)
    }

    /// The options that pose it, and no plan.
    pub fn changes(self) -> Changes {
        let (stacks, coins, least, most) = SETUPS[self.0];
        let unless = |is_default, text: String| if is_default { String::new() } else { text };
        vec![
            (names::STACKS, unless(stacks == 10, stacks.to_string())),
            (names::COINS, unless(coins == 10, coins.to_string())),
            (names::FAKE_COUNT, unless(least == 1, format!("0-{most}"))),
            (names::FAKE_STACKS, String::new()),
            (names::TAKE, String::new()),
            (names::PLAN, String::new()),
        ]
    }
}
