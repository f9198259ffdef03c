//! The numbers in the bits' solution and session.

use hats_and_coins::solver::bits::{Noise, Outcome, Plan, Setup};

use super::prose::assert_numbers;
use super::teachers::assert_session_numbers;

fn added(plan: Plan, bits: usize) -> f64 {
    (plan.length(bits) - bits) as f64
}

#[test]
fn the_solution() {
    let (fewest, for_thousand) = (added(Plan::Hamming, 16), added(Plan::Hamming, 1000));
    let (squares, cards) = (2f64.powi(16), 16.0 + fewest - 1.0);
    assert!(squares * cards > cards.exp2());
    let expected: &[&[f64]] = &[
        &[0.0, 1.0, 16.0],
        &[1.0],
        &[added(Plan::Grid, 16), 1.0],
        &[fewest],
        &[1.0],
        &[1.0, 2.0, 4.0, 8.0],
        &[fewest - 1.0, cards, squares, cards, squares * cards, cards, cards.exp2(), fewest - 1.0],
        &[1.0],
        &[1000.0],
        &[for_thousand, for_thousand.exp2(), 1000.0 + for_thousand, added(Plan::Hamming, 11), 11.0],
        &[1.0],
    ];
    assert_numbers("bits", expected);
}

#[test]
fn the_session() {
    let setup = Setup::new(vec![true; 4], Plan::Grid).unwrap();
    let flips = |set: u32| (1..=9).filter(|position| set >> (position - 1) & 1 == 1).collect();
    let is_missed =
        |&set: &u32| setup.with_noise(Noise::Flips(flips(set))).unwrap().run().outcome() == Outcome::Unnoticed;
    let fewest_missed = (1..1 << 9).filter(is_missed).map(u32::count_ones).min().unwrap();
    let checks = added(Plan::Hamming, 4);
    let expected: &[&[f64]] = &[
        &[2.0, checks, checks.exp2(), 4.0 + checks],
        &[1.0],
        &[1.0],
        &[Plan::Grid.length(16) as f64],
        &[1.0],
        &[fewest_missed.into()],
    ];
    assert_session_numbers("bits", expected);
}
