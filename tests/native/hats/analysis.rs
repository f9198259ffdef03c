//! The exact analysis of the named plans, and trials.

use hats_and_coins::figure::options::Choice;
use hats_and_coins::puzzles::hats::options::PlanName;
use hats_and_coins::solver::hats::{Convention, Plan, Setup};

use super::{assert_analysis_equals_brute_force, assert_analysis_is_consistent};

fn setups(prisoners: usize, colors: u8) -> impl Iterator<Item = Setup> {
    let conventions =
        [(0, 0), (0, 1), (1, 0)].map(|(counted, even)| Convention { counted, even, ..Default::default() });
    let plans = PlanName::ALL.iter().map(|name| name.plan()).chain(conventions.map(Plan::Parity));
    plans
        .filter(move |plan| colors == 2 || !plan.needs_two_colors())
        .map(move |plan| Setup::dealt(prisoners, colors, plan, prisoners as u64).unwrap())
}

#[test]
fn equals_brute_force() {
    for (colors, longest) in [(2, 11), (3, 6), (4, 5), (10, 3)] {
        (1..=longest)
            .flat_map(|prisoners| setups(prisoners, colors))
            .for_each(|setup| assert_analysis_equals_brute_force(&setup));
    }
}

#[test]
fn holds_together_on_long_lines() {
    for prisoners in [63, 100, 134, 135, 1100, 9_999, 10_000] {
        [2, 3, 10]
            .into_iter()
            .flat_map(|colors| setups(prisoners, colors))
            .for_each(|setup| assert_analysis_is_consistent(&setup));
    }
}

#[test]
fn matches_closed_forms_at_the_limit() {
    let analysis = |plan| Setup::dealt(10_000, 2, plan, 1).unwrap().analysis();
    assert_eq!(
        PlanName::ALL.iter().map(|name| analysis(name.plan()).guaranteed).collect::<Vec<_>>(),
        [0, 5000, 5000, 9986, 9999]
    );
    // C(10000, 5000) / 2^10000, as a product that shares no steps with the solver's.
    let central: f64 = (1..=5000).map(|i| f64::from(2 * i - 1) / f64::from(2 * i)).product();
    assert!((analysis(Plan::Guess).distribution[5000] / central - 1.0).abs() < 1e-11);
    assert!((analysis(Plan::Majority).mean - (5000.0 + 5000.0 * central)).abs() < 1e-9);
}

#[test]
fn short_lines_are_free_of_rounding() {
    let distribution = Setup::dealt(10, 2, Plan::Guess, 1).unwrap().analysis().distribution;
    assert_eq!(distribution, [1, 10, 45, 120, 210, 252, 210, 120, 45, 10, 1].map(|ways| f64::from(ways) / 1024.0));
}

#[test]
fn ignores_slips() {
    for setup in setups(9, 2) {
        assert_eq!(setup.with_slips(vec![1, 4]).unwrap().analysis(), setup.analysis());
    }
}

#[test]
fn trials_grow_onto_the_distribution() {
    const DEALS: usize = 4000;
    for setup in setups(8, 2).chain(setups(5, 3)) {
        let mut counts = vec![0; setup.prisoners() + 1];
        setup.with_slips(vec![2]).unwrap().trials().take(DEALS).for_each(|survivors| counts[survivors] += 1);
        for (count, chance) in counts.into_iter().zip(setup.analysis().distribution) {
            let five_deviations = 5.0 * (chance * (1.0 - chance) / DEALS as f64).sqrt();
            assert!((count as f64 / DEALS as f64 - chance).abs() <= five_deviations, "{setup:?}");
        }
    }
}
