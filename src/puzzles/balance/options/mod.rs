//! The options of the balance.

mod lines;
pub mod names;
mod notation;
mod report;
pub mod weighings;

pub(super) use report::report;

use crate::figure::Changes;
use crate::figure::options::{Choice, OptionError, Options, ranges, typed};
use crate::solver::balance::{Goal, MAX_COINS, MIN_COINS, Possibility, Rules, Setup, Way};
use crate::words::say;

#[derive(Clone, Debug, PartialEq)]
pub struct BalancePuzzle {
    pub setup: Setup,
    /// Whether `fake-coin` chose the truth, rather than the seed.
    pub truth_given: bool,
    /// Whether a player has only the fewest weighings.
    pub is_strict: bool,
}

impl Choice for Option<Way> {
    const ALL: &[Self] = &[Some(Way::Heavier), Some(Way::Lighter), None];
    const WORDS: &[&str] = &["heavier", "lighter", "either"];
    const SYNONYMS: &[(&str, &str)] = &[
        ("heavy", "heavier"),
        ("light", "lighter"),
        ("unknown", "either"),
        ("heavier-or-lighter", "either"),
        ("lighter-or-heavier", "either"),
    ];
}

impl Choice for Goal {
    const ALL: &[Self] = &[Self::WhichWay, Self::Coin];
    const WORDS: &[&str] = &["which-way", "coin"];
}

/// What may come before a coin's number.
const LABELS: &[&str] = &[names::COINS.0.key, "coin", "balls", "ball", "marbles", "marble", "number", "no.", "no", "#"];

pub(super) fn read(options: &Options, seed: u64) -> Result<BalancePuzzle, OptionError> {
    let coins = options.count(names::COINS, &["balls", "marbles"], MIN_COINS as u64, MAX_COINS as u64)?;
    let rules = Rules {
        coins: coins.map_or(Rules::default().coins, |coins| coins as usize),
        fake: options.choice(names::FAKE)?.flatten(),
        goal: options.choice(names::GOAL)?.unwrap_or_default(),
        spare: options.flag(names::SPARE)?,
    };
    let posed = Setup::new(rules).map_err(|_| options.refuse(names::COINS, &say!(balance.two_coins)))?;
    let mut setup = posed.with_seed(seed);
    if let Some(text) = options.get(names::FAKE_COIN) {
        setup = with_fake(setup, text).map_err(|advice| options.refuse(names::FAKE_COIN, &advice))?;
    }
    if let Some(text) = options.get(names::WEIGH) {
        setup = weighings::with_plan(setup, text).map_err(|advice| options.refuse(names::WEIGH, &advice))?;
    }
    Ok(BalancePuzzle {
        setup,
        truth_given: options.get(names::FAKE_COIN).is_some(),
        is_strict: options.flag(names::STRICT)?,
    })
}

/// Reads a coin, and perhaps a way: `7`, `coin 7 is heavy`, `7 (lighter)`.
pub(super) fn read_fake(text: &str, rules: &Rules) -> Option<(usize, Option<Way>)> {
    let text = ranges::tidy(&typed::plain(text), LABELS).replace(['(', ')', ':'], " ");
    let (number, rest) = typed::split_while(text.trim(), |character| character.is_ascii_digit());
    let way = match typed::after_any(rest.trim_start_matches([' ', ',', '-']), &["is", ""])? {
        "" => None,
        word if typed::is_among(word, "heavier heavy") => Some(Way::Heavier),
        word if typed::is_among(word, "lighter light") => Some(Way::Lighter),
        _ => return None,
    };
    Some((ranges::ends(number, rules.coins)?.0, way))
}

fn with_fake(setup: Setup, text: &str) -> Result<Setup, String> {
    let (rules, dealt) = (*setup.rules(), setup.truth());
    let (coin, way) = read_fake(text, &rules).ok_or_else(|| say!(balance.use_fake_coin, coins = rules.coins))?;
    let truth = Possibility { coin, way: way.unwrap_or(dealt.way) };
    setup.with_truth(truth).map_err(|_| say!(balance.fake_goes_other_way, fake = rules.fake.word(), coin))
}

/// A fake as a value of `fake-coin`.
pub fn fake_text(coin: usize, way: Option<Way>) -> String {
    if way.is_some() { [&coin.to_string(), " ", way.word()].concat() } else { coin.to_string() }
}

/// The options that make `truth` the truth.
pub fn facing(rules: &Rules, truth: Possibility) -> Changes {
    vec![(names::FAKE_COIN, fake_text(truth.coin, rules.fake.is_none().then_some(truth.way)))]
}
