//! Holds prose to the solver: every number in it must be accounted for.

use hats_and_coins::figure::options::{Name, Options};
use hats_and_coins::puzzles::Puzzle as _;
use hats_and_coins::puzzles::balance::BalancePuzzle;
use hats_and_coins::teaching::PuzzleInfo;
use hats_and_coins::teaching::lesson::{Beat, Stage, Task};
use serde_json::{Value as Json, json};

use crate::request::{Puzzle, Request};

/// From 2 up. "One" is too often a pronoun to be checked.
const WORDS: [&str; 11] = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];

/// What the solver reports for a query.
pub fn solved(kind: &'static PuzzleInfo, query: &str) -> Json {
    let options = Options::from_query(query);
    let mut fields: Json = options.pairs().map(|(name, value)| (name.key(), value)).collect();
    fields["puzzle"] = json!(options.get(Name::PUZZLE).unwrap_or(kind.word));
    crate::cases::report(&fields).unwrap()
}

/// A reported number, as prose writes it.
pub fn shown(value: &Json) -> String {
    let number = value.as_f64().unwrap_or_else(|| value.as_str().unwrap().parse().unwrap());
    ((number * 100.0).round() / 100.0).to_string()
}

/// Some prose, with stress removed and its numbers in digits. Answers read "✓ text: reply" or "✗ text: reply".
pub struct Audit {
    unchecked: String,
    /// The sizes that its figures are set up with, which the prose may state freely.
    givens: Vec<String>,
    /// The solver's report on each figure.
    pub figures: Vec<Json>,
}

impl Audit {
    pub fn new(kind: &'static PuzzleInfo, prose: &str, queries: &[&str]) -> Self {
        let plain = prose.replace('*', "").replace('\u{a0}', " ");
        let digits = |piece: &str| {
            let word = piece.trim_end_matches(|c: char| !c.is_alphabetic());
            let index = WORDS.iter().position(|number| number.eq_ignore_ascii_case(word));
            index.map_or(piece.into(), |index| piece.replace(word, &(index + 2).to_string()))
        };
        let unchecked = plain.split_inclusive(|c: char| !c.is_alphabetic()).map(digits).collect();
        let givens = queries.iter().flat_map(|query| sizes(kind, query)).collect();
        Self { unchecked, givens, figures: queries.iter().map(|query| solved(kind, query)).collect() }
    }

    /// Its `figures` are the beat's own, and then the one that each answer, or "Show me", plays.
    pub fn of_beat(kind: &'static PuzzleInfo, beat: &Beat) -> Self {
        let words = beat.given.iter().copied().chain([beat.prompt]).chain(beat.task.moral());
        let mut prose: Vec<String> = words.map(|it| it.text()).collect();
        if let Task::Open { question, hint, .. } = beat.task {
            prose.extend([question.text(), hint.text()]);
        }
        for answer in beat.task.answers() {
            let mark = if answer.right { '✓' } else { '✗' };
            prose.push(format!("{mark} {}: {}", answer.text.text(), answer.reply.text()));
        }
        let stages = super::stages(kind, beat);
        let queries: Vec<String> = stages.iter().filter_map(Stage::options).map(Options::to_query).collect();
        Self::new(kind, &prose.join("\n"), &queries.iter().map(String::as_str).collect::<Vec<_>>())
    }

    /// Allows the sizes of a setup that the prose poses without a figure.
    pub fn poses(&mut self, kind: &'static PuzzleInfo, query: &str) {
        self.givens.extend(sizes(kind, query));
    }

    pub fn has(&self, phrase: &str) -> bool {
        self.unchecked.contains(phrase)
    }

    /// Requires a phrase, and accounts for the numbers in it.
    #[track_caller]
    pub fn says(&mut self, phrase: &str) {
        assert!(self.unchecked.contains(phrase), "“{phrase}” is not in:\n{}", self.unchecked);
        self.unchecked = self.unchecked.replace(phrase, "…");
    }

    /// Fails on any number that is not a given, a prisoner's name or in a phrase that was checked.
    #[track_caller]
    pub fn finish(self) {
        let text = self.unchecked.replace("No. ", "No");
        let tokens = text.split(|c: char| !c.is_alphanumeric() && c != '.').map(|token| token.trim_end_matches('.'));
        let stray: Vec<_> =
            tokens.filter(|token| token.parse::<f64>().is_ok() && !self.givens.contains(&(*token).into())).collect();
        assert!(stray.is_empty(), "{stray:?} are unchecked in:\n{}", self.unchecked);
    }
}

fn sizes(kind: &'static PuzzleInfo, query: &str) -> Vec<String> {
    let options = Options::from_query(query);
    let options = options.with(Name::PUZZLE, options.get(Name::PUZZLE).unwrap_or(kind.word));
    match Request::read(&options).unwrap().puzzle {
        Puzzle::Hats(hats) => vec![hats.setup.prisoners().to_string(), hats.colors.len().to_string()],
        Puzzle::Coins(coins) => {
            let setup = coins.setup;
            let weights = [setup.genuine_weight(), setup.fake_weights()[0]].map(|weight| weight.to_string());
            [[setup.stacks().to_string(), setup.coins().to_string()], weights].concat()
        }
        Puzzle::Other(_) if options.get(Name::PUZZLE) == Some("balance") => {
            vec![BalancePuzzle::from_options(&options).unwrap().0.setup.rules().coins.to_string()]
        }
        Puzzle::Other(_) => Vec::new(),
    }
}

/// `says!(audit, "frees {} of {}", a, b)`, where each value is a number from a report.
macro_rules! says {
    ($audit:ident, $phrase:literal $(, $value:expr)*) => {{
        let phrase = format!($phrase $(, super::audit::shown(&serde_json::json!($value)))*);
        $audit.says(&phrase)
    }};
}
pub(super) use says;
