//! What a learner's rule is to reach, and the hints that lead there.

use crate::figure::options::Choice;
use crate::figure::words::rounded;
use crate::puzzles::hats::options::Color;
use crate::solver::hats::Analysis;
use crate::words::{say, word};

/// Allows for rounding in a mean that is summed from 2ⁿ deals.
const TOLERANCE: f64 = 1e-9;

/// A rule that reaches a goal reaches those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Half,
    /// Half for certain, with an even chance for the rest.
    HalfAndLuck,
    AllButOne,
}

impl Goal {
    pub const ALL: [Goal; 3] = [Goal::Half, Goal::HalfAndLuck, Goal::AllButOne];

    /// The guarantee and the mean to reach.
    fn target(self, prisoners: usize) -> (usize, f64) {
        match self {
            Goal::Half => (prisoners / 2, 0.0),
            Goal::HalfAndLuck => (prisoners / 2, (prisoners + prisoners / 2) as f64 / 2.0),
            Goal::AllButOne => (prisoners - 1, 0.0),
        }
    }

    /// How many of the goals a rule with this analysis reaches.
    pub fn reached(analysis: &Analysis) -> usize {
        let reaches = |goal: &&Goal| {
            let (guaranteed, mean) = goal.target(analysis.worst_deal.len());
            analysis.guaranteed >= guaranteed && analysis.mean + TOLERANCE >= mean
        };
        Goal::ALL.iter().take_while(reaches).count()
    }

    pub fn name(self) -> String {
        [word!(hats.goal_half), word!(hats.goal_half_and_luck), word!(hats.goal_all_but_one)][self as usize].text()
    }

    /// "50 for sure".
    pub fn demand(self, prisoners: usize) -> String {
        let (count, mean) = self.target(prisoners);
        match self {
            Goal::HalfAndLuck => say!(hats.demand_with_average, count, average = rounded(mean, 2)),
            _ => say!(hats.demand, count),
        }
    }

    /// The last of them gives a rule that works.
    pub fn hints(self, colors: &[Color]) -> [String; 4] {
        let color = colors[1];
        let [first, second, third] = match self {
            Goal::Half => [say!(hats.hint_half_1), say!(hats.hint_half_2), say!(hats.hint_half_3)],
            Goal::HalfAndLuck => [say!(hats.hint_luck_1), say!(hats.hint_luck_2), say!(hats.hint_luck_3)],
            Goal::AllButOne => [say!(hats.hint_all_1), say!(hats.hint_all_2, color), say!(hats.hint_all_3, color)],
        };
        [first, second, third, say!(hats.hint_rule, rule = self.rule(colors[0].word(), color.word()))]
    }

    /// A rule that reaches it, in the colours `zero` and `one`.
    fn rule(self, zero: &str, one: &str) -> String {
        match self {
            Goal::Half => format!("if me = 1 and seen {one} > seen {zero} say {one}; say first"),
            Goal::HalfAndLuck => "if me is odd say next; say last".into(),
            Goal::AllButOne => format!("if seen {one} + heard {one} is even say {one}; say {zero}"),
        }
    }
}
