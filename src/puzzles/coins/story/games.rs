//! The words that both games share.

use super::{CoinsStory, plans, terms, weighings};
use crate::figure::options::typed::grouped;
use crate::figure::words::{capital, number};
use crate::puzzles::coins::options::CoinsPuzzle;

pub const EMPTY: &str = "Empty pan";
pub const CONTINUE: &str = "Continue the pattern";
pub const COUNTS: &str = "Coins to take from each stack";
pub const EARLIER_STACKS: &str = "Earlier stacks";
pub const LATER_STACKS: &str = "Later stacks";
pub const GO_TO_STACK: &str = "Go to stack";
pub const HOW_TO_LOAD: &str = "Tap or drag coins onto the scale, or type how many.";
pub const EMPTY_PAN: &str = "The pan is empty. Tap a stack to take a coin from it, or type how many.";

/// The name of a stack's field.
pub fn count_of(stack: usize) -> String {
    format!("Coins from stack {stack}")
}

/// What is written on that field, among `stacks` of them.
pub fn tag(stack: usize, stacks: usize) -> String {
    format!("{}{stack}", if stacks <= 10 { "stack " } else { "#" })
}

pub fn gives(stack: usize, count: u32) -> String {
    format!("{} gives {}.", capital(&terms::stack(stack)), terms::coins(count.into()))
}

pub fn faulty_count(puzzle: &CoinsPuzzle, stack: usize) -> String {
    let (stack, coins) = (capital(&terms::stack(stack)), grouped(puzzle.setup.coins().into()));
    if puzzle.plenty {
        return format!("{stack} cannot give that. Type a whole number of coins, of up to six digits.");
    }
    format!("{stack} cannot give that. Type a whole number of coins from 0 to {coins}.")
}

/// From a nudge to the first weighing of the `best` plan.
pub fn planning_hints(best: &CoinsStory) -> Vec<String> {
    let idea = plans::idea(&best.puzzle, best.run.method());
    let Some(first) = best.run.weighings().first() else { return vec![idea] };
    let enough = weighings(best.analysis.worst_case);
    vec![
        "This scale says more than yes or no. How far its reading is off depends on how many fakes are on the pan."
            .into(),
        format!("It can be done in {enough}. Stacks that give the same number of coins look alike to the scale."),
        idea,
        format!("Start with {}.", terms::take(&first.take)),
    ]
}

/// The fewest weighings that are known to suffice, and whether that is proven.
pub(super) fn record(best: &CoinsStory) -> (&'static str, String) {
    (if best.analysis.proven_fewest() { "best possible" } else { "best known" }, number(best.analysis.worst_case))
}
