//! Every plan against the brute-force model, and at the limits.

use hats_and_coins::solver::coins::*;
use hats_and_coins::solver::{Dice, Purpose, Work};

use super::{find, follow, model, random_setups, random_take, read, setup};

/// Checks all that a run claims, and gives the possibilities that its readings leave.
fn check_run(setup: &Setup, truth: &Possibility, run: &Run, all: &[Possibility]) -> Vec<Possibility> {
    let mut alive = all.to_vec();
    for done in 0..=run.weighings().len() {
        let statuses = model::statuses(setup, &alive);
        let count = |wanted| statuses.iter().filter(|&&status| status == wanted).count();
        assert_eq!((1..=setup.stacks()).map(|stack| run.status(done, stack)).collect::<Vec<_>>(), statuses);
        assert_eq!(run.left(done), alive.len());
        assert_eq!((run.suspects(done), run.convicted(done)), (count(Status::Suspect), count(Status::Convicted)));
        let Some(weighing) = run.weighings().get(done) else { break };
        assert!(alive.len() > 1, "a needless weighing");
        assert_eq!(setup.check(&weighing.take), Ok(()));
        assert_eq!(weighing.reading, model::reading(setup, &weighing.take, truth));
        assert_eq!(weighing.if_genuine, model::reading(setup, &weighing.take, &Possibility::default()));
        let mut classes = model::split(setup, &weighing.take, &alive);
        model::assert_outcomes(&run.outcomes(done, 5).unwrap(), &classes, 5);
        alive = classes.remove(&weighing.reading).unwrap();
    }
    match run.finding() {
        Finding::Settled(accused) => assert_eq!((accused, alive.len()), (truth, 1)),
        Finding::Doubt([a, b]) => assert!(a != b && alive.contains(a) && alive.contains(b)),
    }
    alive
}

/// Runs the plan on every possibility, and checks the analysis against those runs.
fn check_plan(setup: &Setup) -> Analysis {
    let (all, strategy) = (model::possibilities(setup), find(setup));
    let analysed = strategy.clone();
    let analysis = Work::new(|meter| async move { analysed.analyse(&meter).await }).finish();
    let run_on = |truth: &Possibility| follow(strategy.with_truth(truth.clone()).unwrap());
    let (mut needing, mut unsettled) = (vec![0; analysis.worst_case + 1], 0);
    for (index, truth) in all.iter().enumerate() {
        let run = run_on(truth);
        if index % all.len().div_ceil(8) == 0 {
            check_run(setup, truth, &run, &all);
        }
        assert!(run.accused().is_none_or(|accused| accused == truth), "{setup:?}");
        needing[run.weighings().len()] += 1;
        unsettled += usize::from(run.accused().is_none());
    }
    let total: usize = needing.iter().enumerate().map(|(weighings, count)| weighings * count).sum();
    assert_eq!((&analysis.needing, analysis.unsettled), (&needing, unsettled), "{setup:?}");
    assert_eq!((analysis.total_weighings, analysis.mean), (total as u64, total as f64 / all.len() as f64));
    assert_eq!(analysis.works(), unsettled == 0);
    assert_eq!(run_on(&analysis.worst).weighings().len(), analysis.worst_case, "{setup:?}");
    if let Some([a, b]) = &analysis.clash {
        assert!(a != b && check_run(setup, a, &run_on(a), &all).contains(b));
    }
    analysis
}

#[test]
fn the_classics_find_every_fake() {
    for (stacks, worst_cases) in [(10, [9, 4, 1]), (11, [10, 4, 1])] {
        for (plan, worst_case) in ["one-by-one", "halving", "fewest"].into_iter().zip(worst_cases) {
            let analysis = check_plan(&setup(&format!("stacks={stacks}&plan={plan}")));
            assert_eq!((analysis.works(), analysis.worst_case), (true, worst_case));
        }
    }
}

#[test]
fn every_named_plan_convicts_exactly_the_fakes() {
    for setup in random_setups(1, 14, &[1, 2, 3, 10, 1000], 70).take(120) {
        let [one_by_one, fewest] =
            [Plan::OneByOne, Plan::Fewest].map(|plan| check_plan(&setup.with_plan(plan).unwrap()));
        assert!(one_by_one.works() && fewest.works(), "{setup:?}");
        assert!(fewest.worst_case <= one_by_one.worst_case, "{setup:?}");
        if let Ok(halving) = setup.with_plan(Plan::Halving).map(|setup| check_plan(&setup)) {
            assert!(halving.works() && fewest.worst_case <= halving.worst_case, "{setup:?}");
        }
    }
}

#[test]
fn searched_and_overlapping_plans_convict_exactly_the_fakes() {
    for (query, method) in [
        ("stacks=4&coins=1&fake-count=any", Method::Overlapping),
        ("stacks=7&coins=1&fake-count=any", Method::Overlapping),
        ("stacks=6&coins=1&fake-count=any", Method::Adaptive),
        ("stacks=7&coins=3&fake-count=5-6", Method::Adaptive),
        ("stacks=16&coins=4&fake-weight=11or12or14", Method::Adaptive),
        ("stacks=6&coins=1&fake-count=0-2&fake-weight=9or11or12", Method::Adaptive),
    ] {
        let setup = setup(query);
        assert_eq!((setup.run().method(), check_plan(&setup).works()), (method, true), "{query}");
    }
}

#[test]
fn an_own_plan_has_a_limit_that_admits_one_by_one() {
    let most = |query| setup(query).most_weighings();
    assert_eq!(
        [most(""), most("stacks=10000&fake-count=0-1"), most("stacks=20&fake-count=any")],
        [10_000, 10_000, 128]
    );

    let idle = |setup: Setup, weighings| setup.with_plan(Plan::Own(vec![Take::default(); weighings]));
    assert_eq!(idle(setup(""), 10_000).unwrap().analysis().worst_case, 10_000);
    assert_eq!(idle(setup(""), 10_001), Err(SetupError::Weighings(10_000)));
    assert_eq!(idle(setup("stacks=20&fake-count=any"), 129), Err(SetupError::Weighings(128)));

    let alone = |stack| Take::from_counts(&[vec![0; stack], vec![1]].concat());
    let one_by_one = setup("stacks=300&plan=one-by-one");
    let own = one_by_one.with_plan(Plan::Own((0..300).map(alone).collect())).unwrap();
    assert_eq!(own.analysis().needing, one_by_one.analysis().needing);
}

#[test]
fn a_take_past_the_limit_is_refused_before_its_counts_are_read() {
    let advice = |query: &str, weighing: &str, times| {
        read(&format!("{query}&take={}", weighing.repeat(times))).err().map(|error| error.advice)
    };
    assert_eq!(advice("stacks=2", "1,0;", 10_000), None);
    for weighing in ["1,0;", "1,0%0A", "x;"] {
        assert!(advice("stacks=2", weighing, 10_001).unwrap().starts_with("A plan can have at most 10,000 weighings."));
    }
    let advice = advice("stacks=20&fake-count=any", "1;", 129).unwrap();
    assert!(advice.contains("at most 128 weighings with 1,048,576 possibilities"), "{advice}");
}

#[test]
fn plans_hold_with_too_many_stacks_for_a_bit_each() {
    for query in
        ["stacks=70&coins=2&fake-count=0-1", "stacks=66&coins=3&fake-count=65", "stacks=23&fake-weight=8or11or12"]
    {
        for plan in ["one-by-one", "fewest"] {
            assert!(check_plan(&setup(&format!("{query}&plan={plan}"))).works());
        }
    }
    let setup = setup("stacks=17&coins=4&fake-count=0-2&fake-weight=8or9or11or12");
    check_run(&setup, setup.truth(), &setup.run(), &model::possibilities(&setup));
}

#[test]
fn own_plans_are_judged_as_brute_force_judges_them() {
    let (mut dice, mut working) = (Dice::new(2, Purpose::Trial), 0);
    for setup in random_setups(2, 7, &[1, 3, 10], 100).take(150) {
        let takes = (0..dice.roll(4)).map(|_| random_take(&setup, &mut dice)).collect();
        working += usize::from(check_plan(&setup.with_plan(Plan::Own(takes)).unwrap()).works());
    }
    assert!((20..130).contains(&working), "{working} worked: both kinds are needed");
}

#[test]
fn possibilities_are_listed_and_dealt_once_each() {
    for setup in random_setups(3, 40, &[1], 200).take(100) {
        let (listed, expected): (Vec<_>, _) = (setup.each_possibility().collect(), model::possibilities(&setup));
        assert_eq!((listed.len(), setup.possibilities()), (expected.len(), expected.len()));
        assert!(expected.iter().all(|possibility| listed.contains(possibility)));
        for seed in 0..20 {
            let rank = Dice::new(seed, Purpose::Deal).roll(listed.len() as u32);
            assert_eq!(setup.with_seed(seed).truth(), &listed[rank as usize]);
        }
    }
}

#[test]
fn the_chart_formula_matches_the_analysis() {
    for (stacks, coins) in (1..70).flat_map(|stacks| [(stacks, 1), (stacks, 3), (stacks, 10)]) {
        for plan in [Plan::OneByOne, Plan::Halving, Plan::Fewest] {
            let setup = Setup::new(Rules { stacks, coins, ..Rules::default() }).unwrap().with_plan(plan).unwrap();
            assert_eq!(one_fake_worst_case(setup.plan(), stacks, coins), setup.analysis().worst_case);
        }
    }
}

#[test]
fn readings_pass_64_bits_exactly() {
    let take = vec!["1000000"; 10_000].join(",");
    let run =
        setup(&format!("stacks=10000&coins=1000000&genuine-weight=1000000&fake-weight=999999.999999&take={take}"))
            .run();
    assert_eq!(run.weighings()[0].reading.to_string(), "9999999999999999");
    assert_eq!(run.weighings()[0].difference().to_string(), "-1");
}

#[test]
fn the_extremes_are_solved() {
    for query in [
        "stacks=10000&plan=one-by-one&fake-stacks=10000",
        "stacks=10000&plan=halving&fake-weight=8or9or11or12",
        "stacks=10000&coins=1&fake-count=0-1",
        "stacks=10000&coins=1000000&genuine-weight=0.000001&fake-weight=1000000 or 0.000002",
        "stacks=10000&fake-count=9999-10000",
        "stacks=10000&fake-count=10000",
        "stacks=1448&fake-count=2&plan=one-by-one",
        "stacks=900&coins=1000000&fake-count=0-2",
        "stacks=20&fake-count=any",
        "stacks=20&coins=1000000&fake-count=20&genuine-weight=0.000001&fake-weight=1000000 or 999999.999998",
        "stacks=22&fake-count=11",
    ] {
        let setup = setup(query);
        let (run, analysis) = (setup.run(), setup.analysis());
        assert_eq!(run.accused(), Some(setup.truth()), "{query}");
        assert_eq!(analysis.needing.iter().sum::<usize>(), setup.possibilities(), "{query}");
        assert!(analysis.works() && run.weighings().len() <= analysis.worst_case, "{query}");
    }
}

#[test]
fn long_work_pauses_and_the_classic_does_not() {
    let slices = |query: &str| {
        let setup = setup(query);
        let mut work = Work::new(|meter| async move { Strategy::find(&setup, &meter).await.analyse(&meter).await });
        (1..).find(|_| work.advance().is_some()).unwrap()
    };
    assert_eq!(slices(""), 1);
    assert!(slices("stacks=200&fake-count=2") > 20);
    assert!(slices("stacks=8&coins=1&fake-count=any") > 20);
}

#[test]
fn the_library_refuses_what_options_never_pass_it() {
    let refusal = |rules| Setup::new(rules).unwrap_err();
    assert_eq!(refusal(Rules { stacks: 0, ..Rules::default() }), SetupError::Stacks);
    assert_eq!(refusal(Rules { coins: 0, ..Rules::default() }), SetupError::Coins);
    assert_eq!(refusal(Rules { genuine_weight: Amount::ZERO, ..Rules::default() }), SetupError::Weight);
    assert_eq!(refusal(Rules { fake_weights: vec![], ..Rules::default() }), SetupError::FakeWeights);
    assert_eq!(refusal(Rules { fake_count: 11..=usize::MAX, ..Rules::default() }), SetupError::FakeCount);
    let truth = |stacks: &[usize]| Setup::default().with_truth(Possibility::of(stacks, Amount::whole(11))).unwrap_err();
    assert_eq!([truth(&[0]), truth(&[2, 2])], [SetupError::NoSuchStack(0), SetupError::RepeatedStack(2)]);
    let own = |counts: &[u32]| Setup::default().with_plan(Plan::Own(vec![Take::from_counts(counts)])).unwrap_err();
    assert_eq!([own(&[1; 11]), own(&[0, 11])], [SetupError::NoSuchStack(11), SetupError::TooManyCoins(2)]);
}
