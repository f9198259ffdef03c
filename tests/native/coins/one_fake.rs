//! The slim script's way to solve must agree with the general one.

use hats_and_coins::solver::Work;
use hats_and_coins::solver::coins::{Amount, Analysis, Plan, Rules, Run, Setup, Take, solve_one_fake};

fn solved(setup: &Setup) -> Option<(Run, Analysis)> {
    let setup = setup.clone();
    Work::new(|meter| async move { solve_one_fake(&setup, &meter).await }).finish()
}

#[test]
fn one_fake_is_solved_as_a_strategy_solves_it() {
    for stacks in (1..=30).chain([64, 65, 121, 122, 1000]) {
        for (coins, weight) in [(1, 11), (2, 9), (3, 12), (10, 11), (1_000_000, 7)] {
            let rules = Rules { stacks, coins, fake_weights: vec![Amount::whole(weight)], ..Rules::default() };
            for (seed, plan) in (0..9).zip([Plan::OneByOne, Plan::Halving, Plan::Fewest].into_iter().cycle()) {
                let setup = Setup::new(rules.clone()).unwrap().with_plan(plan).unwrap().with_seed(seed);
                assert_eq!(solved(&setup), Some((setup.run(), setup.analysis())), "{setup:?}");
            }
        }
    }
}

#[test]
fn other_setups_are_left_to_a_strategy() {
    let two_weights = Rules { fake_weights: [9, 11].map(Amount::whole).into(), ..Rules::default() };
    let maybe_none = Rules { fake_count: 0..=1, ..Rules::default() };
    let own = Setup::default().with_plan(Plan::Own(vec![Take::from_counts(&[1])]));
    for setup in [Setup::new(two_weights), Setup::new(maybe_none), own] {
        assert_eq!(solved(&setup.unwrap()), None);
    }
}
