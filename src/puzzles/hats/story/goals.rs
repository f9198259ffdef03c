//! What a learner's rule is to reach, and the hints that lead there.

use crate::figure::options::Choice;
use crate::figure::words::{number, rounded};
use crate::puzzles::hats::options::Color;
use crate::solver::hats::Analysis;
use crate::words::say;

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
    pub const HINTS: usize = 4;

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

    pub fn name(self) -> &'static str {
        ["Half", "Half, plus luck", "All but one"][self as usize]
    }

    /// "guarantee 50".
    pub fn demand(self, prisoners: usize) -> String {
        let (guaranteed, mean) = self.target(prisoners);
        let mean =
            if self == Goal::HalfAndLuck { format!(", {}\u{a0}on average", rounded(mean, 2)) } else { String::new() };
        format!("{}\u{a0}for sure{mean}", number(guaranteed))
    }

    /// The hint at `stage`, from 1. The last gives a rule that works.
    pub fn hint(self, stage: usize, colors: &[Color]) -> String {
        let hints: [&str; Goal::HINTS] = match self {
            Goal::Half => [
                "No.\u{a0}1 sees every other hat, and everyone hears that call. Could it help them?",
                "Whatever the hats, at least half of those ahead of No.\u{a0}1 wear the same colour.",
                "Add a line just for position 1 that calls the commoner colour. All the rest repeat that call.",
                "Try “if me = 1 and seen @ > seen # say @; say first”.",
            ],
            Goal::HalfAndLuck => [
                "Make half of them certain, and leave the others an even chance.",
                "Anyone can save the prisoner just ahead. What if they work in pairs?",
                "Odd positions call the hat just ahead. What should the even ones do?",
                "Try “if me is odd say next; say last”.",
            ],
            Goal::AllButOne => [
                "No.\u{a0}1 has one word. What yes-or-no fact about all the hats changes if any one hat changes?",
                "Let No.\u{a0}1 tell whether the number of @ hats is even or odd. What can No.\u{a0}2 work out?",
                "Add the @ calls that you heard to the @ hats that you see. Is that even?",
                "Try “if seen @ + heard @ is even say @; say #”.",
            ],
        };
        let hint = hints[stage - 1].replace('#', colors[0].word()).replace('@', colors[1].word());
        say!(figure.numbered_hint, stage, stages = Goal::HINTS, text = hint)
    }
}
