//! The solution pages and the page for teachers, held to the solver.

mod bits;
mod code;
mod prose;
pub mod teachers;

use hats_and_coins::figure::options::Options;
use hats_and_coins::puzzles::{ALL, SOLUTIONS, listing};
use hats_and_coins::solver::balance::{Pans, Place, Possibility, Setup, Way};
use hats_and_coins::teaching::article::{Block, FollowUp, Solution};
use serde_json::Value as Json;

fn solution(word: &str) -> &'static Solution {
    SOLUTIONS[ALL.puzzles.iter().position(|puzzle| puzzle.word == word).unwrap()].unwrap()
}

/// What the solver reports for a query.
fn solved(word: &str, query: &str) -> Json {
    let options = Options::from_query(&format!("puzzle={word}&{query}"));
    crate::cases::report(&options.pairs().map(|(name, value)| (name.key(), value)).collect()).unwrap()
}

/// The numbers that a text writes in digits.
pub fn numbers(text: &str) -> Vec<f64> {
    let ungrouped = |(at, c): (usize, char)| {
        let is_group = c == ',' && text[at + 1..].bytes().take_while(u8::is_ascii_digit).count() == 3;
        (!is_group).then_some(c)
    };
    let text: String = text.char_indices().filter_map(ungrouped).collect();
    text.split(|c: char| !c.is_ascii_digit() && c != '.').filter_map(|it| it.trim_matches('.').parse().ok()).collect()
}

#[test]
fn the_app_links_to_just_the_solutions_that_there_are() {
    for (puzzle, solution) in ALL.puzzles.iter().zip(SOLUTIONS) {
        assert_eq!(listing(puzzle.word).has_solution, solution.is_some(), "{}", puzzle.word);
    }
}

#[test]
fn every_figure_is_a_story_that_has_its_step() {
    for (puzzle, solution) in ALL.puzzles.iter().zip(SOLUTIONS).filter_map(|(it, solution)| Some((it, (*solution)?))) {
        for block in solution.demonstration.iter().chain(solution.follow_ups.iter().flat_map(|it| it.answer)) {
            let Block::Figure(query) = block else { continue };
            assert_eq!(puzzle.read(query).pairs().count(), query.split('&').count(), "{query}");
            let reader = crate::reader::Reader::open(&puzzle.options(query).to_query());
            assert!(query.ends_with(&format!("step={}", reader.0.status().step)), "{query}");
        }
    }
}

#[test]
fn every_follow_up_has_a_fragment_of_its_own_and_leads_to_a_figure() {
    for solution in SOLUTIONS.iter().flatten() {
        let mut ids = vec!["content", "answer", "why", "proof", "code", "what-if", "solutions"];
        for FollowUp { id, answer, .. } in solution.follow_ups {
            assert!(!ids.contains(id), "{id}");
            ids.push(id);
            assert!(answer.iter().any(|block| matches!(block, Block::Figure(_) | Block::Link(..))), "{id}");
        }
    }
}

/// A green hat is an insult in Chinese.
#[test]
fn no_figure_has_a_green_hat() {
    let hats = solution("hats");
    for block in hats.demonstration.iter().chain(hats.follow_ups.iter().flat_map(|it| it.answer)) {
        let Block::Figure(query) = block else { continue };
        let report = solved("hats", query).to_string();
        assert!(report.contains("blue") && !report.contains("green"), "{query}");
    }
}

/// Follows the tables as a reader would, for each fake.
#[test]
fn the_balances_tables_find_every_fake() {
    let Block::Tables(tables) = solution("balance").demonstration[2] else { panic!() };
    let tables = tables();
    let tip = |weighing: &str, fake: Possibility| {
        let pan = |text| numbers(text).into_iter().map(|coin| coin as usize).collect::<Vec<_>>();
        let (left, right) = weighing.split_once(" against ").unwrap();
        let pans = Pans::new(&pan(left), &pan(right)).unwrap();
        assert_eq!(pans.coins(Place::Left).len(), pans.coins(Place::Right).len());
        pans.tip(fake) as usize
    };
    let results = ["Left sinks", "Level", "Right sinks"];
    for &fake in Setup::default().suspects().possibilities() {
        let first = tip("1 2 3 4 against 5 6 7 8", fake);
        let table = &tables[first];
        assert!(table.caption.contains(["left pan", "level", "right pan"][first]) && table.columns[1..] == results);
        let second = tip(&table.caption, fake);
        let row = &table.rows[second];
        assert!(row[0].starts_with(results[second]));
        let way = if fake.way == Way::Heavier { "heavy" } else { "light" };
        assert_eq!(row[1 + tip(&row[0], fake)], format!("{} is {way}", fake.coin));
    }
}
