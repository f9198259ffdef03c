//! The puzzles that a learner is asked to invent a single weighing for.

use crate::figure::game::Stars;
use crate::figure::game::controls::starred_aim;
use crate::figure::scene::Node;
use crate::figure::widgets::{button, div, icon, span};
use crate::figure::{Action, Changes, icons};
use crate::puzzles::coins::options::names;
use crate::puzzles::coins::story::invent_game::{self as words, GOALS};
use crate::solver::coins::Setup;
use crate::words::say;

/// For each goal: the stacks, the coins in each, and the least and most fake stacks.
/// With 9 coins a stack, every single weighing that works uses 45.
const SETUPS: [(usize, u32, usize, usize); GOALS.len()] =
    [(10, 10, 1, 1), (11, 10, 1, 1), (10, 9, 1, 1), (10, 10, 0, 1), (4, 10, 0, 4)];

/// A place in the list of goals, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal(pub usize);

impl Goal {
    /// The goal that limits the coins, and how many it allows.
    pub const THRIFTY: Self = Self(2);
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

    /// The number of a goal's star. An author's own setup has just the one.
    pub(super) fn star(goal: Option<Self>) -> usize {
        goal.map_or(0, |goal| goal.0)
    }

    /// The goal to offer once this one is reached: the next that is still open, going round.
    pub(super) fn next_open(self, stars: &Stars) -> Option<Self> {
        Self::all().skip(self.0 + 1).chain(Self::all()).find(|goal| !stars.has(goal.0))
    }

    /// A button for each goal, and the `aim` of the one that is `posed`.
    pub(super) fn banner(posed: Option<Self>, aim: &str, stars: &Stars) -> Node {
        let Some(posed) = posed else { return starred_aim(aim, stars.has(0)) };
        let mut goals = div("coin-goals").attr("role", "group").attr("aria-label", &say!(coins.goals));
        for goal in Self::all() {
            // Pressing the present goal must not empty the pan.
            let action = Action::Change(if goal == posed { Vec::new() } else { goal.changes() });
            let mut button = button("choice", &(goal.0 + 1).to_string(), action).state("aria-pressed", goal == posed);
            let name = words::goal(goal.0, stars.has(goal.0));
            if stars.has(goal.0) {
                button.push(icon(icons::STAR));
            }
            goals.push(button.attr("aria-label", &name).attr("title", &name));
        }
        div("game-banner").child(goals).child(span("title", aim))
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
