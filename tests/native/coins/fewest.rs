//! The plans and deals that published links depend on, and known thresholds.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use hats_and_coins::puzzles::coins::options::{fake_stacks_text, take_text};
use hats_and_coins::solver::coins::Source::{ConwayGuy, Search};
use hats_and_coins::solver::coins::{Method, Proof, Run, Setup};

use super::{model, setup};

/// Whether `fewest` gives one weighing, checked by brute force.
fn takes_one_weighing(query: &str) -> bool {
    let setup = setup(query);
    let (take, all) = (setup.run().weighings()[0].take.clone(), model::possibilities(&setup));
    let readings: BTreeSet<_> = all.iter().map(|truth| model::reading(&setup, &take, truth)).collect();
    assert_eq!(setup.check(&take), Ok(()));
    assert_eq!(setup.analysis().worst_case == 1, readings.len() == all.len(), "{query}");
    readings.len() == all.len()
}

fn taken(setup: &Setup, run: &Run) -> String {
    let takes: Vec<_> = run.weighings().iter().map(|weighing| weighing.take.clone()).collect();
    take_text(&takes, setup.stacks())
}

#[test]
fn any_fakes_meet_the_thresholds_of_oeis_a276661() {
    for (stacks, coins) in (2..).zip([2, 4, 7, 13, 24, 44, 84, 161, 309]) {
        let query = |coins| format!("stacks={stacks}&coins={coins}&fake-count=any");
        assert!(takes_one_weighing(&query(coins)), "{stacks} stacks");
        if stacks <= 6 {
            assert!(!takes_one_weighing(&query(coins - 1)) && setup(&query(coins - 1)).analysis().proven_fewest());
        }
    }
}

#[test]
fn two_fakes_meet_the_thresholds_of_oeis_a345731() {
    for (marks, least) in (3..).zip([2, 4, 7, 12, 18, 24, 34, 45]) {
        for (stacks, count) in [(marks, "2"), (marks - 1, "0-2")] {
            let query = |coins| format!("stacks={stacks}&coins={coins}&fake-count={count}");
            for coins in least..70 {
                assert!(takes_one_weighing(&query(coins)), "{}", query(coins));
            }
            let short = setup(&query(least - 1)).analysis();
            assert_eq!(short.worst_case, 2, "{}", query(least - 1));
            assert!(matches!(short.proof, Some(Proof::Exhaustive | Proof::Counting { .. })));
        }
    }
}

#[test]
fn constructions_reach_past_the_searches() {
    for query in [
        "stacks=13&coins=2284&fake-count=any",
        "stacks=29&coins=930&fake-count=0-2",
        "stacks=100&coins=10000&fake-count=2",
    ] {
        assert!(takes_one_weighing(query), "{query}");
    }
}

#[test]
fn plans_are_pinned() {
    let pins: &[(&str, Method, &str)] = &[
        ("stacks=1", Method::NoWeighing, ""),
        ("", Method::Numbered, "1,2,3,4,5,6,7,8,9,10"),
        ("stacks=11", Method::NumberedWithZero, "1,2,3,4,5,6,7,8,9,10,0"),
        (
            "stacks=9&coins=2",
            Method::Digits { base: 3, places: 2, last_is_zero: true },
            "1,2,0,1,2,0,1,2,0;0,0,1,1,1,2,2,2,0",
        ),
        (
            "stacks=12&fake-stacks=1",
            Method::Digits { base: 11, places: 2, last_is_zero: false },
            "1,2,3,4,5,6,7,8,9,10,0,1;0,0,0,0,0,0,0,0,0,0,1,1",
        ),
        ("stacks=5&fake-weight=9or11", Method::Numbered, "1,2,3,4,5"),
        ("stacks=5&fake-weight=11or12", Method::Labels { base: 6, places: 1 }, "1,3,4,5,7"),
        ("stacks=4&fake-count=3", Method::Labels { base: 5, places: 1 }, "1,2,3,4"),
        ("stacks=4&fake-count=any", Method::Binary, "1,2,4,8"),
        ("stacks=4&coins=7&fake-count=any", Method::DistinctSums(ConwayGuy), "3,5,6,7"),
        ("coins=309&fake-count=any", Method::DistinctSums(ConwayGuy), "148,225,265,285,296,302,305,307,308,309"),
        ("stacks=3&fake-count=any&fake-weight=9or11", Method::Ternary, "1,3,9"),
        ("stacks=3&fake-count=any&fake-weight=11or12", Method::DistinctSums(Search), "1,3,9"),
        ("stacks=6&coins=12&fake-count=2", Method::DistinctSums(Search), "0,1,2,4,7,12"),
        ("stacks=9&coins=45&fake-count=0-2", Method::DistinctSums(Search), "1,7,10,13,21,26,41,43,45"),
        ("coins=100&fake-count=2", Method::DistinctSums(Search), "0,1,2,4,7,12,20,29,38,52"),
        ("stacks=12&coins=200&fake-count=2", Method::DistinctSums(Search), "0,1,2,4,7,12,20,29,38,52,73,94"),
        (
            "stacks=16&coins=220&fake-count=2",
            Method::DistinctSums(Search),
            "0,1,2,4,7,12,20,29,38,52,73,94,127,151,181,211",
        ),
        ("stacks=6&coins=100&fake-count=3", Method::Binary, "1,2,4,8,16,32"),
        ("fake-count=any", Method::Blocks { size: 4 }, "1,2,4,8,0,0,0,0,0,0;0,0,0,0,1,2,4,8,0,0;0,0,0,0,0,0,0,0,1,2"),
        ("fake-count=2", Method::Sieve, "8,0,4,1,5,10,10,9,7,3;0,8,8,0,0,0,0,0,5,2"),
        ("fake-count=3", Method::Sieve, "3,0,8,10,10,2,10,1,5,9;1,8,8,0,0,7,0,6,5,2"),
        ("stacks=4&coins=1&fake-count=any", Method::Overlapping, "1,0,1,1;0,1,0,1;1,1,0,0"),
        (
            "coins=1&fake-count=any",
            Method::Adaptive,
            "0,0,0,0,0,0,0,0,1,1;0,0,0,0,0,0,1,1,0,1;0,0,0,1,1,1,0,1,0,0;0,0,1,0,1,1,1,0,1,0;0,1,0,1,0,1,1,0,0,1;\
             1,1,0,0,1,0,0,0,0,0",
        ),
    ];
    for &(query, method, takes) in pins {
        let setup = setup(query);
        let run = setup.run();
        assert_eq!((run.method(), taken(&setup, &run).as_str()), (method, takes), "{query}");
    }
}

/// Each line has a setup, its worst case as published, and the weighings for its first deal.
#[test]
fn a_published_plan_gives_way_only_to_a_shorter_one() {
    for line in include_str!("published.txt").lines() {
        let [query, worst_case, takes] = line.split(" | ").collect::<Vec<_>>()[..] else { panic!("{line}") };
        let setup = setup(query);
        match setup.analysis().worst_case.cmp(&worst_case.parse().unwrap()) {
            Ordering::Equal => assert_eq!(taken(&setup, &setup.run()), takes, "{query}"),
            change => assert_eq!(change, Ordering::Less, "{query}"),
        }
    }
}

/// Lindström's bound: `w` weighings settle as many single coins as there are ones in 1 to `w` in binary.
#[test]
fn single_coins_meet_lindstroms_bound_without_a_cliff() {
    let mut before = 0;
    for stacks in 1..=20 {
        let worst_case = setup(&format!("stacks={stacks}&coins=1&fake-count=any")).analysis().worst_case;
        let reach = |weighings: usize| (1..=weighings).map(usize::count_ones).sum::<u32>();
        assert!(reach(worst_case - 1) < stacks, "{stacks} stacks take {worst_case}");
        assert!((before..=before + 1).contains(&worst_case), "{stacks} stacks take {worst_case}, after {before}");
        before = worst_case;
    }
}

#[test]
fn overlapping_blocks_serve_other_rules_too() {
    for (query, worst_case) in [
        ("stacks=17&coins=2&fake-count=any", 7),
        ("stacks=19&coins=1&fake-count=10", 11),
        ("stacks=11&coins=2&fake-count=any&fake-weight=9or11", 7),
    ] {
        let setup = setup(query);
        let (run, analysis) = (setup.run(), setup.analysis());
        assert_eq!((run.method(), run.accused()), (Method::Overlapping, Some(setup.truth())), "{query}");
        assert_eq!((analysis.works(), analysis.worst_case), (true, worst_case), "{query}");
        assert!(run.weighings().iter().all(|weighing| setup.check(&weighing.take).is_ok()), "{query}");
    }
}

#[test]
fn deals_are_pinned() {
    for (query, fakes) in [
        ("", "6"),
        ("seed=2", "10"),
        ("seed=3", "7"),
        ("seed=9007199254740991", "9"),
        ("stacks=11", "6"),
        ("stacks=10000", "5224"),
        ("fake-count=any", "2,3,5,8,9"),
        ("fake-count=9", "1,2,3,4,5,7,8,9,10"),
        ("fake-count=2&fake-weight=9or11", "3:11,10:9"),
        ("fake-stacks=2,5,7&fake-weight=8or9or11", "2:11,5:8,7:9"),
    ] {
        let setup = setup(query);
        assert_eq!(fake_stacks_text(&setup, setup.truth()), fakes, "{query}");
    }
}
