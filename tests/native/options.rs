//! All options of both puzzles: their trip to a query and back, and text that nobody meant to type.
//!
//! The mutation tests are small by default. `FUZZ_ROUNDS=1000000` makes fuzzers of them.

use hats_and_coins::figure::options::{Name, Options};
use hats_and_coins::options::solve;
use hats_and_coins::puzzles::ALL;
use hats_and_coins::puzzles::hats::options::{Color, parse_rule, rule_text};
use hats_and_coins::solver::{Dice, Purpose};
use serde_json::Value as Json;

use crate::request::Request;

use crate::hats::rules::{BUSY, Inventor};

const CASES: [&str; 5] = [
    include_str!("../cases/classic.json"),
    include_str!("../cases/variants.json"),
    include_str!("../cases/input.json"),
    include_str!("../cases/typed.json"),
    include_str!("../cases/own-plans.json"),
];

/// Pieces that mean something to some option, or that break careless slicing and arithmetic.
const SCRAPS: &str = "0|1|2|3|9|10|000|200|201|1000|10000|10001|1000000|0.000001|4294967296|9007199254740992|\
    18446744073709551616|340282366920938463463374607431768211456|1e9|-|–|−|+|,|.|:|;|=|<|>|&|&amp;|%|%2C|#|?| |   |\n|\r\n|\t|\0|\
    \u{a0}|\u{1680}|\u{202f}|\u{feff}|\"|'|“|”|é|İ|٣|²|×|½|/|５|\u{200b}|…| to |between | lighter|more|plenty|🎩|red|blue|gray|black|R|B| or | and |none|any|end|true|g|kg|\
    hats|coins|guess|majority|pairs|count|naive|halving|one-by-one|try|if |say | is |even|me|seen |heard |first|opposite |else ";

struct Mutator {
    dice: Dice,
    scraps: Vec<&'static str>,
    cases: Vec<Options>,
}

impl Mutator {
    fn new() -> Self {
        let cases = CASES.iter().flat_map(|file| serde_json::from_str::<Vec<Json>>(file).unwrap()).map(|case| {
            let mut options = Options::default();
            for (key, value) in case["options"].as_object().unwrap() {
                _ = options.insert(key, &value.as_str().map_or_else(|| value.to_string(), String::from));
            }
            options
        });
        Self { dice: Dice::new(1, Purpose::Trial), scraps: SCRAPS.split('|').collect(), cases: cases.collect() }
    }

    fn below(&mut self, limit: usize) -> usize {
        self.dice.roll(limit as u32) as usize
    }

    /// `text` with a stretch deleted, repeated or replaced by a scrap, up to three times.
    fn text(&mut self, text: &str) -> String {
        let mut chars: Vec<char> = text.chars().collect();
        for _ in 0..=self.below(3) {
            let start = self.below(chars.len() + 1);
            let end = chars.len().min(start + self.below(6));
            let scrap = self.below(self.scraps.len());
            let insert = match self.below(6) {
                0 => Vec::new(),
                1 => chars[start..end].repeat(2 + self.below(3)),
                _ => self.scraps[scrap].chars().collect(),
            };
            chars.splice(start..end, insert);
        }
        chars.into_iter().collect()
    }

    /// A reference case with up to three options mutated or taken from another.
    fn options(&mut self) -> Options {
        let index = self.below(self.cases.len());
        let mut options = self.cases[index].clone();
        for _ in 0..=self.below(3) {
            let donor = self.below(self.cases.len());
            let names: Vec<Name> = match self.below(3) {
                0 => ALL.catalog.names_of(&|puzzle| puzzle.can_be_implied),
                1 => options.pairs().map(|pair| pair.0).chain([Name::SEED]).collect(),
                _ => self.cases[donor].pairs().map(|pair| pair.0).collect(),
            };
            let name = names[self.below(names.len())];
            let own = options.raw(name).to_owned();
            let value = if own.is_empty() { self.cases[donor].raw(name).to_owned() } else { own };
            options.set(name, &if self.below(4) == 0 { value } else { self.text(&value) });
        }
        options
    }
}

fn rounds() -> u64 {
    std::env::var("FUZZ_ROUNDS").map_or(3000, |rounds| rounds.parse().unwrap())
}

/// Options are either solved or refused with a message that names one of them.
fn assert_solved_or_refused(options: &Options) {
    match solve(options) {
        // A search need not finish to show that it can start.
        Ok(mut work) => assert!(work.advance().is_none_or(|report| !report.is_empty()), "{options:?}"),
        Err(error) => {
            assert!(
                ALL.catalog.names().iter().any(|name| name.key() == error.option) && error.advice.ends_with(['.', '?']),
                "{error}"
            );
            assert!(error.to_string().chars().count() < 500, "{error}");
        }
    }
}

#[test]
fn options_survive_the_trip_to_a_query_and_back() {
    let mut mutator = Mutator::new();
    for _ in 0..rounds() {
        let options = mutator.options();
        let query = options.to_query();
        assert_eq!(Options::from_query(&query), options, "{query}");
        assert_eq!(Options::from_query(&query.replace('&', "&amp;")), options, "{query}");
        if Request::read(&options).is_ok() && options.get(Name::PUZZLE).is_some() {
            assert!(query.ends_with(|c: char| c.is_ascii_alphanumeric()), "{query}");
        }
    }
}

#[test]
fn every_scrap_in_every_option_is_solved_or_refused() {
    for puzzle in ["puzzle=hats&prisoners=9", "puzzle=coins"] {
        for name in ALL.catalog.names().into_iter() {
            for scrap in SCRAPS.split('|') {
                assert_solved_or_refused(&Options::from_query(puzzle).with(name, scrap));
            }
            assert_solved_or_refused(&Options::from_query(puzzle).with(name, &"é9".repeat(5000)));
        }
    }
}

#[test]
fn mutated_options_are_solved_or_refused() {
    let mut mutator = Mutator::new();
    for _ in 0..rounds() {
        let options = mutator.options();
        assert_solved_or_refused(&options);
        assert_solved_or_refused(&Options::from_query(&mutator.text(&options.to_query())));
    }
}

#[test]
fn mutated_rules_are_read_or_pointed_at() {
    let (mut mutator, colors) = (Mutator::new(), &[Color::Red, Color::Blue]);
    for seed in 0..rounds() {
        let original = if seed % 10 == 0 { BUSY.into() } else { rule_text(&Inventor::new(seed).rule(), colors) };
        let text = mutator.text(&original);
        match parse_rule(&text, colors) {
            Ok(rule) => {
                assert!(rule.is_well_formed(), "{text}");
                assert_eq!(parse_rule(&rule_text(&rule, colors), colors), Ok(rule), "{text}");
            }
            Err(error) => {
                let word = text.get(error.span.clone()).unwrap_or_else(|| panic!("{text}: {error:?}"));
                assert_eq!(word.is_empty(), error.advice.starts_with("The rule is empty"), "{text}: {error:?}");
            }
        }
    }
}
