//! The words of the game in which the learner weighs and accuses.

use super::games::{HOW_TO_LOAD, record};
use super::{CoinsStory, plans, reasoning, terms, weighings};
use crate::figure::Passage;
use crate::figure::words::{capital, counted, number, sentences};
use crate::puzzles::coins::options::CoinsPuzzle;
use crate::solver::coins::{Method, Possibility, Scale, Take, Verdict, Weighing};

pub const WEIGH: &str = "Weigh";
pub const ACCUSE: &str = "Accuse…";
pub const WEIGH_MORE: &str = "Weigh more";
pub const UNDO: &str = "Undo";
pub const GIVE_UP: &str = "Show me";
pub const WATCH: &str = "Watch the plan";
pub const SUSPECTS: &str = "Stacks to accuse";
pub const LOG: &str = "Your weighings";
pub const ALREADY_WEIGHED: &str = "You have just weighed these coins. Change them, or accuse.";

/// The log lists the counts of this many stacks in full.
const LOGGED_STACKS: usize = 60;

pub fn title(puzzle: &CoinsPuzzle) -> String {
    format!("Try the coin puzzle, with {}", counted(puzzle.setup.stacks(), "stack"))
}

pub fn opening(puzzle: &CoinsPuzzle) -> Passage {
    let facts = sentences(&[&terms::rules(puzzle), "Use as few weighings as you can.", HOW_TO_LOAD]);
    Passage { facts, ..Passage::default() }
}

pub fn loading(puzzle: &CoinsPuzzle, take: &Take) -> Passage {
    let facts = match take.coins() {
        0 => HOW_TO_LOAD.into(),
        coins => format!("The pan holds {}. Tap a pile on it to put a coin back.", terms::coins(coins)),
    };
    let mut passage = Passage { facts, ..Passage::default() };
    passage.given("", "on the pan", &terms::coins(take.coins()));
    passage.given("", "real coin", &terms::weight(puzzle, puzzle.setup.genuine_weight()));
    passage.given("", "fake coin", &terms::fake_weights(puzzle));
    passage
}

/// The reading, but not what follows from it.
pub fn weighed(puzzle: &CoinsPuzzle, scale: &Scale, weighing: &Weighing) -> Passage {
    let [reading, real] = [weighing.reading, weighing.if_genuine].map(|amount| terms::weight(puzzle, amount));
    let next = match scale.left() {
        1 => "Only one possibility fits now. Can you name it?".into(),
        left => format!("{} still fit.", terms::possibilities(left)),
    };
    let facts = format!("The scale reads {reading}. With no fake it would read {real}. {next}");
    Passage { facts, ..Passage::default() }
}

/// What was weighed, and what it read.
pub fn logged(puzzle: &CoinsPuzzle, weighing: &Weighing) -> [String; 2] {
    [terms::take_within(&weighing.take, LOGGED_STACKS), terms::weight(puzzle, weighing.reading)]
}

pub fn undone(weighing: usize) -> String {
    format!("Weighing {} is undone, and its coins are on the pan.", number(weighing))
}

pub fn accusing(puzzle: &CoinsPuzzle) -> &'static str {
    match puzzle.setup.fake_count().into_inner() {
        (1, 1) => "Pick the fake stack. Your readings must prove it: a lucky guess does not count.",
        (0, _) => "Pick every fake stack, or none if all are real. Your readings must prove it.",
        _ => "Pick every fake stack. Your readings must prove it.",
    }
}

/// The button that makes the accusation.
pub fn accuse(puzzle: &CoinsPuzzle, accused: &[usize]) -> String {
    match accused {
        [] if puzzle.setup.fake_count().contains(&0) => "All are real".into(),
        [] => "Accuse".into(),
        [stack] => format!("Accuse stack {stack}"),
        _ => format!("Accuse {} stacks", accused.len()),
    }
}

pub fn wrong_number(puzzle: &CoinsPuzzle) -> String {
    match puzzle.setup.fake_count().into_inner() {
        (least, most) if least == most => format!("Pick exactly {}.", counted(most, "stack")),
        (least, most) => format!("Pick from {} to {}.", number(least), counted(most, "stack")),
    }
}

/// What the assayer says to an accusation.
pub fn retort(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Proven(_) => "Proven!",
        Verdict::Premature(_) => "Are you sure?",
        Verdict::Contradicted(_) => "That can’t be.",
    }
}

/// The answer to an accusation that follows `misses` failed ones.
pub fn judgement(best: &CoinsStory, scale: &Scale, accused: &Possibility, verdict: &Verdict, misses: usize) -> Passage {
    let (puzzle, used) = (&best.puzzle, scale.weighings().len());
    let claim = terms::claim(puzzle, accused.fakes(), false);
    let facts = match verdict {
        Verdict::Premature(other) => {
            let other = terms::claim(puzzle, other.fakes(), false);
            let same = if used == 0 { "you have weighed nothing yet" } else { "the readings would be just the same" };
            format!("Not proven. Perhaps {claim}, but perhaps {other}: {same}.")
        }
        // The possibility that does fit may be the answer, so it goes unsaid.
        Verdict::Contradicted(_) => {
            let would_read = |weighing: &Weighing| puzzle.setup.rules().reading(&weighing.take, accused);
            match (1..).zip(scale.weighings()).find(|(_, weighing)| would_read(weighing) != weighing.reading) {
                Some((place, weighing)) if puzzle.setup.fake_weights().len() == 1 => {
                    let [would, did] = [would_read(weighing), weighing.reading].map(|it| terms::weight(puzzle, it));
                    format!("No. If {claim}, weighing {} reads {would}, but it read {did}.", number(place))
                }
                _ => format!("No. “{}” does not fit the readings, whatever a fake weighs.", capital(&claim)),
            }
        }
        Verdict::Proven(_) => {
            let (label, fewest) = record(best);
            let tries = if misses > 0 { format!(" and {}", counted(misses + 1, "accusation")) } else { String::new() };
            let score = match best.analysis.worst_case {
                fewest if used > fewest => format!("It can be done in {}. Can you find how?", number(fewest)),
                fewest if used == fewest => format!("That equals the {label}."),
                _ => format!("That went well, but to be sure every time, the {label} is {fewest}."),
            };
            format!("Proven: {claim}. You used {}{tries}. {score}", weighings(used))
        }
    };
    Passage { facts, ..Passage::default() }
}

/// For a learner who gives up. An adversary may not have chosen yet, and `fakes` is then one that fits.
pub fn surrender(best: &CoinsStory, scale: &Scale, fakes: &Possibility) -> Passage {
    let puzzle = &best.puzzle;
    let claim = terms::claim(puzzle, fakes.fakes(), true);
    let facts = match scale.left() {
        left if left > 1 && !puzzle.truth_given => {
            format!("{} still fit. In one, {claim}.", terms::possibilities(left))
        }
        _ => capital(&claim) + ".",
    };
    Passage { facts, inference: plans::idea(puzzle, best.run.method()), ..Passage::default() }
}

/// For a learner whose readings already settle it.
pub fn decoding_hints(puzzle: &CoinsPuzzle, scale: &Scale) -> Vec<String> {
    let Some(last) = scale.weighings().last() else { return vec![plans::idea(puzzle, Method::NoWeighing)] };
    vec![
        "You have weighed enough. How far is each reading from what real coins would weigh?".into(),
        "Divide that by the difference that one fake makes, not by what a fake weighs.".into(),
        reasoning::arithmetic(puzzle, last).0.inference + " Which of the suspects could have done that?",
    ]
}
