//! The options of the coins puzzle.

mod difference;
mod fakes;
pub mod names;
mod plan;
mod report;
mod telling;
mod units;
mod weight;
mod weights;

pub use fakes::{fake_stacks_text, stacks_text};
pub use plan::{PlanName, read_takes, take_text};
pub(super) use report::report;
pub use telling::Telling;

use crate::figure::options::{OptionError, Options, typed};
use crate::figure::words::sentences;
use crate::solver::coins::{MAX_COINS, MAX_POSSIBILITIES, MAX_STACKS, Rules, Setup, SetupError};
use crate::words::say;

/// A validated setup, with the names that the solver does not know.
#[derive(Clone, Debug, PartialEq)]
pub struct CoinsPuzzle {
    /// The rules, the plan and the truth.
    pub setup: Setup,
    /// The unit of every weight, such as `g`.
    pub unit: String,
    /// Whether `fake-stacks` chose the truth, rather than the seed.
    pub truth_given: bool,
    /// Whether a stack holds as many coins as a plan needs. The setup then has the most that the
    /// solver allows, which is no part of the puzzle as it is told.
    pub plenty: bool,
    pub telling: Telling,
}

/// Which setups a program can read. It links only the parsers that they need.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    All,
    /// One fake of one weight, under a named plan.
    OneFake,
}

pub(super) fn read(options: &Options, seed: u64, scope: Scope) -> Result<CoinsPuzzle, OptionError> {
    let classic = Rules::default();
    let stacks = options
        .count(names::STACKS, &["bags", "bottles"], 1, MAX_STACKS as u64)?
        .map_or(classic.stacks, |stacks| stacks as usize);
    let plenty = options.get(names::COINS).is_some_and(is_plenty);
    let coins = if plenty { MAX_COINS } else { read_coins(options)?.unwrap_or(classic.coins) };
    let weights::Weights { genuine_weight, fake_weights, unit } = weights::read(options, &classic, scope)?;
    let named = fakes::read_stacks(options, stacks, &unit)?;
    let fake_count = match scope {
        Scope::All => fakes::read_count(options, stacks, named.as_deref())?,
        Scope::OneFake if options.get(names::FAKE_COUNT).is_none() => 1..=1,
        Scope::OneFake => return Err(options.refuse_unlinked(names::FAKE_COUNT)),
    };
    let rules = Rules { stacks, coins, genuine_weight, fake_weights, fake_count };
    let setup = Setup::new(rules).map_err(|error| refuse_rules(options, error, stacks))?;
    let setup = match &named {
        Some(named) => fakes::with_named(options, &setup, named, seed)?,
        None => setup.with_seed(seed),
    };
    let telling = options.choice(names::TELLING)?.unwrap_or_default();
    Ok(CoinsPuzzle { setup: plan::read(options, &setup, scope)?, unit, truth_given: named.is_some(), plenty, telling })
}

fn is_plenty(text: &str) -> bool {
    typed::after_any(text, &["plenty", "unlimited", "infinite", "infinity", "∞"])
        .is_some_and(|rest| typed::items(rest).all(|word| typed::is_among(word, "of coins pills")))
}

fn read_coins(options: &Options) -> Result<Option<u32>, OptionError> {
    let coins = options.count(names::COINS, &["pills"], 1, MAX_COINS.into());
    let coins =
        coins.map_err(|error| OptionError { advice: sentences(&[&error.advice, &say!(coins.or_plenty)]), ..error })?;
    Ok(coins.map(|coins| coins as u32))
}

/// Explains the faults that show only when the options are put together.
fn refuse_rules(options: &Options, error: SetupError, stacks: usize) -> OptionError {
    let given_or = |name, other| if options.get(name).is_some() { name } else { other };
    if let SetupError::SameWeight(weight) = error {
        let advice = say!(coins.same_weight, weight = weight.to_string());
        return options.refuse(given_or(names::FAKE_WEIGHT, names::GENUINE_WEIGHT), &advice);
    }
    let advice = say!(coins.too_many_possibilities, stacks, most = MAX_POSSIBILITIES);
    options.refuse(given_or(names::FAKE_COUNT, names::FAKE_STACKS), &advice)
}
