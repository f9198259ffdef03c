//! The words of the game in which the learner designs a plan.

use super::games::{HOW_TO_LOAD, record};
use super::{CoinsStory, terms, weighings};
use crate::figure::Passage;
use crate::figure::options::typed::grouped;
use crate::figure::words::{counted, sentences};
use crate::puzzles::coins::options::CoinsPuzzle;
use crate::solver::coins::{Analysis, Outcomes, Take};

pub const GOALS: [&str; 5] =
    ["10 stacks", "11 stacks", "10 stacks using 45 coins", "Maybe no fake", "Any of 4 stacks fake"];
pub const GOAL_LIST: &str = "Goals";
pub const CHECK: &str = "Check my plan";
pub const WATCH: &str = "Watch my plan";
pub const NEXT_GOAL: &str = "Next goal";
pub const WEIGHING: &str = "Weighing to edit";
pub const ADD: &str = "Add a weighing";
pub const REMOVE: &str = "Remove this weighing";
pub const ALSO_THRIFTY: &str = "With only 45 coins, it reaches goal 3 too.";
pub const ALL_REACHED: &str = "That is all five goals. Nobody will slip a fake past you!";
pub const COUNT_REFUSED: &str = "Mend the count to see what the scale could read";
pub const NO_READINGS: &str = "Add coins to see what the scale could read";
pub const EUREKA: &str = "It works!";
pub const BAFFLED: &str = "I can’t tell…";

pub fn title(puzzle: &CoinsPuzzle) -> String {
    format!("Invent a plan for the coin puzzle, with {}", counted(puzzle.setup.stacks(), "stack"))
}

/// The name of the button for the goal at `index`.
pub fn goal(index: usize) -> String {
    format!("Goal {}: {}", index + 1, GOALS[index])
}

/// That name, once the goal has been reached.
pub fn reached_goal(index: usize) -> String {
    goal(index) + ", reached"
}

/// After the last goal, about an earlier one.
pub fn still_open(index: usize) -> String {
    format!("That was the last goal, but goal {} is still open.", index + 1)
}

/// A refusal that is about the weighing at `index`, which is not on the table.
pub fn in_weighing(index: usize, refusal: &str) -> String {
    format!("Go back to weighing {}. {refusal}", index + 1)
}

/// What is asked for: the goal at an index, or else to equal the `best` plan.
pub fn aim(best: &CoinsStory, goal: Option<usize>) -> String {
    let within = weighings(best.analysis.worst_case);
    match goal {
        Some(index) => format!("{}, in {within}", self::goal(index)),
        None => format!("Goal: always find the fakes in {within}"),
    }
}

pub fn weighing(index: usize, count: usize) -> String {
    ["Weighing ", &crate::figure::words::place(index + 1, count)].concat()
}

pub fn opening(puzzle: &CoinsPuzzle) -> Passage {
    let facts = sentences(&[
        &terms::rules(puzzle),
        "Take coins so that the reading always shows which stacks are fake.",
        HOW_TO_LOAD,
    ]);
    Passage { facts, ..Passage::default() }
}

/// In place of a reading line that would be too crowded.
pub fn crowded(puzzle: &CoinsPuzzle, outcomes: Option<&Outcomes>) -> String {
    let possibilities = terms::possibilities(puzzle.setup.possibilities());
    match outcomes {
        Some(outcomes) => format!("{possibilities} give {}", counted(outcomes.total, "reading")),
        None => format!("{possibilities}: too many to draw"),
    }
}

/// How the plan of these `takes` fares.
pub fn appraisal(best: &CoinsStory, takes: &[Take], analysis: &Analysis, won: bool) -> Passage {
    let (puzzle, all) = (&best.puzzle, best.puzzle.setup.possibilities());
    let mut passage = Passage::default();
    passage.given("", "coins weighed", &grouped(takes.iter().map(Take::coins).sum()));
    let settled = crate::figure::words::place(all - analysis.unsettled, all);
    let Some([first, second]) = &analysis.clash else {
        let (label, fewest) = record(best);
        passage.given("", "at worst", &weighings(analysis.worst_case));
        passage.derived("", "told apart", &settled);
        passage.facts = match won {
            true if analysis.worst_case < best.analysis.worst_case => format!("Goal beaten! The {label} was {fewest}."),
            true => format!(
                "Goal reached! No two possibilities read alike, so your plan always works. It equals the {label}."
            ),
            false => {
                format!(
                    "Your plan always works, but can take {}. The goal is {fewest}.",
                    weighings(analysis.worst_case)
                )
            }
        };
        return passage;
    };
    passage.given("", "told apart", &settled);
    let reading = |take| terms::weight(puzzle, puzzle.setup.rules().reading(take, first));
    let readings = match takes.len() {
        ..=4 => takes.iter().map(reading).collect::<Vec<_>>().join(", then "),
        _ => "the same in every weighing".into(),
    };
    let [first, second] = [first, second].map(|possibility| terms::claim(puzzle, possibility.fakes(), true));
    passage.facts = format!("A clash: if {first}, the scale reads {readings}. If {second}, it reads just the same.");
    passage
}
