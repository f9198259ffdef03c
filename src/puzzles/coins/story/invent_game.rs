//! The words of the game in which the learner designs a plan.

use super::{CoinsStory, games, terms};
use crate::figure::Passage;
use crate::figure::game::Words;
use crate::figure::options::typed::grouped;
use crate::figure::words::place;
use crate::puzzles::coins::options::CoinsPuzzle;
use crate::solver::coins::{Analysis, Outcomes, Take};
use crate::words::{Word, say, word};

pub const GOALS: [Word; 5] =
    [word!(coins.goal_1), word!(coins.goal_2), word!(coins.goal_3), word!(coins.goal_4), word!(coins.goal_5)];

/// A clash in more weighings than this is told without its readings.
const MOST_READINGS: usize = 4;

/// The name of the button for the goal at `index`.
pub fn goal(index: usize, is_reached: bool) -> String {
    let (number, name) = (index + 1, GOALS[index]);
    if is_reached { say!(coins.reached_goal, number, name) } else { say!(coins.goal, number, name) }
}

/// What is asked for: the goal at an index, or else to equal the `best` plan.
pub fn aim(best: &CoinsStory, goal: Option<usize>) -> String {
    let weighings = best.analysis.worst_case;
    match goal {
        Some(index) => say!(coins.goal_within, number = index + 1, name = GOALS[index], weighings),
        None => say!(coins.own_goal, weighings),
    }
}

pub fn opening(puzzle: &CoinsPuzzle) -> Words {
    games::opening(puzzle, &say!(coins.invent_aim))
}

/// In place of a reading line that would be too crowded.
pub fn crowded(puzzle: &CoinsPuzzle, outcomes: Option<&Outcomes>) -> String {
    let answers = puzzle.setup.possibilities();
    match outcomes {
        Some(outcomes) => say!(coins.crowded, answers, readings = outcomes.total),
        None => say!(coins.too_crowded, answers),
    }
}

/// How the plan of these `takes` fares.
pub fn appraisal(best: &CoinsStory, takes: &[Take], analysis: &Analysis, won: bool) -> Passage {
    let (puzzle, all) = (&best.puzzle, best.puzzle.setup.possibilities());
    let mut passage = Passage::default();
    passage.given("", &say!(coins.label_weighed), &grouped(takes.iter().map(Take::coins).sum()));
    let settled = place(all - analysis.unsettled, all);
    let Some([first, second]) = &analysis.clash else {
        let (weighings, fewest, proven) =
            (analysis.worst_case, best.analysis.worst_case, best.analysis.proven_fewest());
        passage.given("", &say!(coins.label_at_worst), &say!(coins.weighing_count, weighings));
        passage.derived("", &say!(coins.label_settled), &settled);
        passage.facts = match won {
            true if weighings < fewest => say!(coins.goal_beaten, proven, fewest),
            true => say!(coins.goal_reached, proven),
            false => say!(coins.goal_missed, weighings, fewest),
        };
        return passage;
    };
    passage.given("", &say!(coins.label_settled), &settled);
    let reading = |take| terms::weight(puzzle, puzzle.setup.rules().reading(take, first));
    let readings =
        takes.iter().take(MOST_READINGS).map(reading).reduce(|before, reading| say!(coins.and_then, before, reading));
    let [first, second] = [first, second].map(|possibility| terms::claim(puzzle, possibility.fakes(), true));
    passage.facts = match readings.filter(|_| takes.len() <= MOST_READINGS) {
        Some(readings) => say!(coins.clash, first, second, readings),
        None => say!(coins.long_clash, first, second),
    };
    passage
}
