//! The coins solver and its options.

mod fewest;
mod games;
mod model;
mod one_fake;
mod options;
mod pictures;
mod plans;
mod plenty;
mod proofs;
mod scale;
mod story;

use hats_and_coins::figure::options::{OptionError, Options};
use hats_and_coins::puzzles::coins::options::CoinsPuzzle;
use hats_and_coins::solver::coins::{Amount, Rules, Run, Setup, Strategy, Take};
use hats_and_coins::solver::{Dice, Purpose, Work};

use crate::request::{Puzzle, Request};

fn read(query: &str) -> Result<CoinsPuzzle, OptionError> {
    match Request::read(&Options::from_query(&format!("puzzle=coins&{query}")))?.puzzle {
        Puzzle::Coins(puzzle) => Ok(puzzle),
        _ => unreachable!(),
    }
}

fn setup(query: &str) -> Setup {
    read(query).unwrap_or_else(|error| panic!("{error}")).setup
}

fn find(setup: &Setup) -> Strategy {
    let setup = setup.clone();
    Work::new(|meter| async move { Strategy::find(&setup, &meter).await }).finish()
}

fn follow(strategy: Strategy) -> Run {
    Work::new(|meter| async move { strategy.run(&meter).await }).finish()
}

/// Seeded setups with up to `most` possibilities, of every kind.
fn random_setups(seed: u64, stacks: u32, coins: &'static [u32], most: usize) -> impl Iterator<Item = Setup> {
    const WEIGHTS: &[&[u64]] = &[&[11], &[11], &[7], &[9, 11], &[11, 12], &[8, 11, 13], &[8, 9, 11, 12]];
    let mut dice = Dice::new(seed, Purpose::Trial);
    let mut roll = move |sides: usize| dice.roll(sides as u32) as usize;
    let setups = std::iter::repeat_with(move || {
        let stacks = 1 + roll(stacks as usize);
        let least = roll(stacks + 1);
        let fake_count = [1..=1, 0..=1, 0..=2, 0..=stacks, least..=least, least..=least + roll(3)][roll(6)].clone();
        let fake_weights = WEIGHTS[roll(WEIGHTS.len())].iter().map(|&weight| Amount::whole(weight)).collect();
        let rules = Rules { stacks, coins: coins[roll(coins.len())], fake_weights, fake_count, ..Rules::default() };
        Some(Setup::new(rules).ok()?.with_seed(roll(1000) as u64))
    });
    setups.flatten().filter(move |setup| setup.possibilities() <= most)
}

fn random_take(setup: &Setup, dice: &mut Dice) -> Take {
    Take::from_counts(&(0..setup.stacks()).map(|_| dice.roll(setup.coins().min(6) + 1)).collect::<Vec<_>>())
}
