//! The words that both games share.

use super::{CoinsStory, plans, terms};
use crate::figure::game::Words;
use crate::figure::scene::lettering;
use crate::figure::words::sentences;
use crate::puzzles::coins::options::CoinsPuzzle;
use crate::words::say;

/// The room on the rim of a field.
const TAG_EMS: f32 = 4.6;

/// What is written on a stack's field, among `stacks` of them.
pub fn tag(stack: usize, stacks: usize) -> String {
    let fits = stacks <= 10 && lettering::width(&say!(coins.tag, stack = stacks), 1.0) < TAG_EMS;
    if fits { say!(coins.tag, stack) } else { say!(coins.short_tag, stack = stack.to_string()) }
}

pub fn faulty_count(puzzle: &CoinsPuzzle, stack: usize) -> String {
    match puzzle.plenty {
        true => say!(coins.faulty_count_of_plenty, stack),
        false => say!(coins.faulty_count, stack, most = puzzle.setup.coins()),
    }
}

/// The puzzle, what to do about it and how. Where a fake may have several weights, its weight is asked for too.
pub fn opening(puzzle: &CoinsPuzzle, aim: &str) -> Words {
    let weights = if puzzle.setup.fake_weights().len() > 1 { say!(coins.find_weight_too) } else { String::new() };
    Words { premise: sentences(&[&terms::rules(puzzle), aim, &weights]), ..say!(coins.how_to_load).into() }
}

/// From a nudge to the first weighing of the `best` plan.
pub fn planning_hints(best: &CoinsStory) -> Vec<String> {
    let idea = plans::idea(&best.puzzle, best.run.method());
    let Some(first) = best.run.weighings().first() else { return vec![idea] };
    vec![
        say!(coins.hint_scale),
        say!(coins.hint_enough, weighings = best.analysis.worst_case),
        idea,
        say!(coins.hint_start, take = terms::take(&first.take)),
    ]
}
