//! A plan is called the fewest only when it is.

use hats_and_coins::solver::coins::{Plan, Proof};

use super::{model, random_setups, setup};

#[test]
fn no_plan_beats_a_proven_one() {
    let mut checked = 0;
    for setup in random_setups(4, 4, &[1, 2, 3], 30).take(250) {
        let plans = [Plan::OneByOne, Plan::Halving, Plan::Fewest].map(|plan| setup.with_plan(plan));
        let proven = plans.iter().flatten().map(|setup| setup.analysis()).filter(|analysis| analysis.proven_fewest());
        if let Some(worst_case @ 2..) = proven.map(|analysis| analysis.worst_case).max() {
            assert!(!model::solvable(&setup, worst_case - 1), "{setup:?}");
            checked += 1;
        }
    }
    assert!(checked > 50, "only {checked} had a proof to check");
}

#[test]
fn small_setups_take_as_few_weighings_as_brute_force_finds_and_prove_it() {
    let mut searched = 0;
    for (stacks, coins) in [(3, 1), (3, 2), (3, 4), (4, 1), (4, 2), (5, 1), (6, 1)] {
        for weights in ["11", "9or11", "11or12", "9or11or12"] {
            for count in ["1", "0-1", "2", "0-2", "3", "any"] {
                let query = format!("stacks={stacks}&coins={coins}&fake-weight={weights}&fake-count={count}");
                let setup = setup(&query);
                if (2..=90).contains(&setup.possibilities()) {
                    let analysis = setup.analysis();
                    assert!(analysis.works() && analysis.proven_fewest(), "{query}");
                    assert!(model::solvable(&setup, analysis.worst_case), "{query}");
                    assert!(!model::solvable(&setup, analysis.worst_case - 1), "{query}");
                    searched += usize::from(analysis.proof == Some(Proof::Exhaustive) && analysis.worst_case > 2);
                }
            }
        }
    }
    assert!(searched > 20, "only {searched} needed the search for their proof");
}

#[test]
fn one_weighing_is_found_wherever_a_small_setup_has_one() {
    for setup in random_setups(5, 4, &[2, 4, 6], 30).take(80) {
        let exists = model::solvable(&setup, 1);
        assert_eq!(setup.analysis().worst_case <= 1, exists, "{setup:?}");
    }
}

#[test]
fn each_proof_gives_its_numbers() {
    for (query, proof) in [
        ("stacks=1", Some(Proof::NoWeighingNeeded)),
        ("", Some(Proof::AtLeastOne)),
        ("stacks=12", Some(Proof::Counting { possibilities: 12, readings: 11, reach: 11 })),
        ("stacks=122", Some(Proof::Counting { possibilities: 122, readings: 11, reach: 121 })),
        ("coins=1&plan=halving", Some(Proof::Counting { possibilities: 10, readings: 2, reach: 8 })),
        ("stacks=121&fake-weight=9or11", Some(Proof::EveryStackWeighed { stacks: 121, readings: 11, reach: 121 })),
        ("stacks=4&coins=6&fake-count=any", Some(Proof::Exhaustive)),
        ("stacks=4&coins=6&fake-count=any&take=1,2,0,0;0,0,1,2", Some(Proof::Exhaustive)),
        ("stacks=4&coins=7&fake-count=any&take=1,2,0,0;0,0,1,2", None),
        ("stacks=7&coins=1&fake-count=any", Some(Proof::Exhaustive)),
        ("stacks=3&coins=1&fake-count=any&plan=one-by-one", Some(Proof::Exhaustive)),
        ("stacks=4&coins=1&fake-count=any&plan=one-by-one", None),
        ("stacks=4&coins=1&fake-count=any&take=1,0,1,1;0,1,1,0;1,1,0,0", Some(Proof::Exhaustive)),
        ("take=1,1,1,1,1,1,1,1,1,1", None),
        ("fake-count=any", None),
    ] {
        assert_eq!(setup(query).analysis().proof, proof, "{query}");
    }
}
