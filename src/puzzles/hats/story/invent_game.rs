//! What `mode=invent` says about a rule.

use super::goals::Goal;
use crate::figure::words::{rounded, sentences};
use crate::solver::hats::Analysis;
use crate::words::say;

/// Over the chart.
pub fn headline(analysis: &Analysis) -> [String; 2] {
    [
        say!(hats.sure_to_free, count = analysis.guaranteed, prisoners = analysis.worst_deal.len()),
        say!(hats.chart_average, average = rounded(analysis.mean, 2)),
    ]
}

/// How a rule fares, and what is left to do once `won` goals have been reached.
pub fn verdict(analysis: &Analysis, won: usize) -> String {
    let reached = Goal::reached(analysis);
    let praise = if reached > 0 { say!(hats.goal_reached) } else { String::new() };
    let next = match Goal::ALL.get(won).map(|goal| goal.demand(analysis.worst_deal.len())) {
        Some(demand) if won == 0 => say!(hats.first_goal, demand),
        Some(demand) => say!(hats.next_goal, demand),
        None if reached == won => say!(hats.best_possible),
        None => String::new(),
    };
    sentences(&[
        &praise,
        &say!(hats.rule_frees, count = analysis.guaranteed, average = rounded(analysis.mean, 2)),
        &next,
    ])
}

/// What holds back a rule that is `spelt` so. On its worst deal, those at `wrong` call wrongly.
pub fn diagnosis(spelt: &str, wrong: &[usize]) -> String {
    let uses = |words: &[&str]| spelt.split([' ', '\n']).any(|word| words.contains(&word));
    let Some(position) = wrong.iter().find(|&&position| position > 1) else { return String::new() };
    match (uses(&["seen", "next"]), uses(&["heard", "first", "last"])) {
        (false, false) => say!(hats.rule_guesses),
        (true, false) => say!(hats.rule_never_listens),
        (false, true) => say!(hats.rule_never_looks),
        (true, true) => say!(hats.rule_first_wrong, position),
    }
}
