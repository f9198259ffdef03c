//! The words of the game in which the learner weighs and accuses.

use std::cmp::Ordering;

use super::{CoinsStory, games, plans, reasoning, terms};
use crate::figure::Passage;
use crate::figure::game::Words;
use crate::figure::words::sentences;
use crate::puzzles::coins::options::CoinsPuzzle;
use crate::solver::coins::{Method, Possibility, Scale, Take, Verdict, Weighing};
use crate::words::say;

/// The log lists the counts of this many stacks in full.
const LOGGED_STACKS: usize = 60;

pub fn opening(puzzle: &CoinsPuzzle) -> Words {
    games::opening(puzzle, &say!(coins.try_aim))
}

pub fn loading(puzzle: &CoinsPuzzle, take: &Take) -> Passage {
    let coins = take.coins();
    let facts = if coins == 0 { say!(coins.how_to_load) } else { say!(coins.loaded, coins) };
    let mut passage = Passage { facts, ..Passage::default() };
    passage.given("", &say!(coins.label_on_pan), &say!(coins.coin_count, coins));
    passage.given("", &say!(coins.label_real), &terms::weight(puzzle, puzzle.setup.genuine_weight()));
    passage.given("", &say!(coins.label_fake), &terms::fake_weights(puzzle));
    passage
}

/// The reading, but not what follows from it.
pub fn weighed(puzzle: &CoinsPuzzle, scale: &Scale, weighing: &Weighing) -> String {
    let [reading, real] = [weighing.reading, weighing.if_genuine].map(|amount| terms::weight(puzzle, amount));
    let left = say!(coins.still_fit, answers = scale.left());
    sentences(&[&say!(coins.reads, reading), &say!(coins.would_read, real), &left])
}

/// What was weighed, and what it read.
pub fn logged(puzzle: &CoinsPuzzle, weighing: &Weighing) -> [String; 2] {
    [terms::take_within(&weighing.take, LOGGED_STACKS), terms::weight(puzzle, weighing.reading)]
}

pub fn accusing(puzzle: &CoinsPuzzle) -> String {
    match puzzle.setup.fake_count().into_inner() {
        (1, 1) => say!(coins.pick_one),
        (0, _) => say!(coins.pick_all_or_none),
        _ => say!(coins.pick_all),
    }
}

/// The button that makes the accusation.
pub fn accuse(puzzle: &CoinsPuzzle, accused: &[usize]) -> String {
    match accused {
        [] if puzzle.setup.fake_count().contains(&0) => say!(coins.all_are_real),
        _ => say!(coins.accuse, stacks = accused.len(), stack = accused.first().unwrap_or(&0)),
    }
}

pub fn wrong_number(puzzle: &CoinsPuzzle) -> String {
    let (least, stacks) = puzzle.setup.fake_count().into_inner();
    if least == stacks { say!(coins.pick_exactly, stacks) } else { say!(coins.pick_from, least, stacks) }
}

/// What the assayer says to an accusation.
pub fn retort(verdict: &Verdict) -> String {
    match verdict {
        Verdict::Proven(_) => say!(coins.remark_proven),
        Verdict::Premature(_) => say!(coins.remark_unsure),
        Verdict::Contradicted(_) => say!(coins.remark_impossible),
    }
}

/// The answer to an accusation that follows `misses` failed ones.
pub fn judgement(best: &CoinsStory, scale: &Scale, accused: &Possibility, verdict: &Verdict, misses: usize) -> String {
    let (puzzle, weighings) = (&best.puzzle, scale.weighings().len());
    let claim = terms::claim(puzzle, accused.fakes(), true);
    match verdict {
        Verdict::Premature(other) => {
            say!(coins.not_proven, weighings, claim, other = terms::claim(puzzle, other.fakes(), true))
        }
        // The possibility that does fit may be the answer, so it goes unsaid.
        Verdict::Contradicted(_) => {
            let would_read = |weighing: &Weighing| puzzle.setup.rules().reading(&weighing.take, accused);
            let misfit = (1_usize..).zip(scale.weighings()).find(|(_, it)| would_read(it) != it.reading);
            let tell = |(number, weighing): (usize, &Weighing)| {
                let [would, reading] = [would_read(weighing), weighing.reading].map(|it| terms::weight(puzzle, it));
                say!(coins.contradicted, claim, number, would, reading)
            };
            misfit.map(tell).unwrap_or_default()
        }
        Verdict::Proven(_) => {
            let (fewest, proven) = (best.analysis.worst_case, best.analysis.proven_fewest());
            let score = match weighings.cmp(&fewest) {
                Ordering::Greater => say!(coins.could_be_fewer, fewest),
                Ordering::Equal => say!(coins.equals_record, proven),
                Ordering::Less => say!(coins.was_lucky, proven, fewest),
            };
            sentences(&[&self::proven(&claim, scale, misses), &score])
        }
    }
}

pub fn proven(claim: &str, scale: &Scale, misses: usize) -> String {
    say!(coins.proven, claim, weighings = scale.weighings().len(), accusations = misses + 1)
}

/// For a learner who gives up. An adversary may not have chosen yet, and `fakes` is then one that fits.
pub fn surrender(best: &CoinsStory, scale: &Scale, fakes: &Possibility) -> String {
    let puzzle = &best.puzzle;
    let claim = terms::claim(puzzle, fakes.fakes(), true);
    let facts = match scale.left() {
        answers if answers > 1 && !puzzle.truth_given => say!(coins.one_that_fits, answers, claim),
        _ => say!(coins.claim_stated, claim),
    };
    sentences(&[&facts, &plans::idea(puzzle, best.run.method())])
}

/// For a learner whose readings already settle it.
pub fn decoding_hints(puzzle: &CoinsPuzzle, scale: &Scale) -> Vec<String> {
    let Some(last) = scale.weighings().last() else { return vec![plans::idea(puzzle, Method::NoWeighing)] };
    let arithmetic = reasoning::arithmetic(puzzle, last).0.inference;
    vec![say!(coins.hint_decode_1), say!(coins.hint_decode_2), sentences(&[&arithmetic, &say!(coins.hint_decode_3)])]
}
