//! The solver, against a search and a model that share none of its reasoning.

use std::collections::HashMap;

use hats_and_coins::solver::Dice;
use hats_and_coins::solver::Purpose::Trial;
use hats_and_coins::solver::balance::*;

use super::variants;

/// How many coins may be either way, only heavier, only lighter, and real.
type Position = [usize; 4];

/// Tries every weighing. Coins of one kind can change places, so a weighing is a count of each kind for each pan.
#[derive(Default)]
struct Search(HashMap<(Position, bool, usize), bool>);

impl Search {
    fn can_settle(&mut self, position: Position, asks_way: bool, weighings: usize) -> bool {
        let [either, heavy, light, real] = position;
        if either + heavy + light == 0 || (either + heavy + light == 1 && (either == 0 || !asks_way)) {
            return true;
        }
        if weighings == 0 {
            return false;
        }
        if let Some(&known) = self.0.get(&(position, asks_way, weighings)) {
            return known;
        }
        let shares =
            |count: usize| (0..=count).flat_map(move |left| (0..=count - left).map(move |right| (left, right)));
        let total: usize = position.iter().sum();
        let with_rest = |either, heavy, light| [either, heavy, light, total - either - heavy - light];
        let found = shares(either).any(|e| {
            shares(heavy).any(|h| {
                shares(light).any(|l| {
                    let outcomes = [
                        with_rest(0, e.0 + h.0, e.1 + l.1),
                        with_rest(0, e.1 + h.1, e.0 + l.0),
                        with_rest(either - e.0 - e.1, heavy - h.0 - h.1, light - l.0 - l.1),
                    ];
                    (e.0 + h.0 + l.0).abs_diff(e.1 + h.1 + l.1) <= real
                        && outcomes.into_iter().all(|next| self.can_settle(next, asks_way, weighings - 1))
                })
            })
        });
        self.0.insert((position, asks_way, weighings), found);
        found
    }

    fn fewest(&mut self, suspects: &Suspects) -> usize {
        let (rules, mut position) = (suspects.rules(), [0; 4]);
        for coin in rules.all_coins() {
            let [heavy, light] = suspects.ways_of(coin);
            position[2 * usize::from(!heavy) + usize::from(!light)] += 1;
        }
        (0..).find(|&weighings| self.can_settle(position, rules.goal == Goal::WhichWay, weighings)).unwrap()
    }
}

/// What a real balance does, from the weights of the coins.
fn tip_by_weight(pans: &Pans, fake: Possibility) -> Tip {
    let odd_weight = if fake.way == Way::Heavier { 1001 } else { 999 };
    let weight = |coin| if coin == fake.coin { odd_weight } else { 1000 };
    let [left, right] = Place::PANS.map(|pan| pans.coins(pan).into_iter().map(weight).sum::<u32>());
    Tip::ALL[(right.cmp(&left) as i8 + 1) as usize]
}

fn random_pans(rules: &Rules, dice: &mut Dice) -> Pans {
    let mut coins: Vec<usize> = rules.all_coins().collect();
    let each = 1 + dice.roll(coins.len() as u32 / 2) as usize;
    let drawn: Vec<usize> = (0..2 * each).map(|_| coins.swap_remove(dice.roll(coins.len() as u32) as usize)).collect();
    Pans::new(&drawn[..each], &drawn[each..]).unwrap()
}

#[test]
fn the_plan_is_as_short_as_a_search_of_every_weighing_finds() {
    let mut search = Search::default();
    for rules in (MIN_COINS..=15).flat_map(variants) {
        let setup = Setup::new(rules).unwrap();
        assert_eq!(setup.analysis().worst_case, search.fewest(&setup.suspects()), "{rules:?}");
    }
}

#[test]
fn so_is_the_rest_of_it_after_any_weighings() {
    let (mut search, mut dice) = (Search::default(), Dice::new(1, Trial));
    for rules in (MIN_COINS..=15).flat_map(variants) {
        for seed in 0..12 {
            let mut scale = Scale::truthful(&Setup::new(rules).unwrap().with_seed(seed));
            while let Some(best) = scale.suspects().best_weighing() {
                let fewest = scale.suspects().fewest();
                assert_eq!((fewest, best.check(&rules)), (search.fewest(scale.suspects()), Ok(())), "{scale:?}");
                assert!(scale.suspects().split(&best).iter().all(|left| left.fewest() < fewest), "{scale:?}");
                scale = scale.weigh(&random_pans(&rules, &mut dice)).unwrap();
            }
            assert!(scale.suspects().accused().is_some());
        }
    }
}

fn most_coins(rules: &Rules, weighings: usize) -> usize {
    let series = 3_usize.pow(weighings as u32);
    match (rules.fake, rules.goal, rules.spare) {
        (Some(_), ..) => series,
        (None, Goal::WhichWay, false) => (series - 3) / 2,
        (None, Goal::WhichWay, true) | (None, Goal::Coin, false) => (series - 1) / 2,
        (None, Goal::Coin, true) => series.div_ceil(2),
    }
}

/// Follows the plan for all of `truths` at once, and returns the most weighings that any of them takes.
fn follow(setup: &Setup, suspects: &Suspects, truths: Vec<Possibility>, done: usize) -> usize {
    let Some(pans) = setup.next_weighing(done, suspects) else {
        for truth in truths {
            assert_eq!(suspects.accused(), Some(truth.coin), "{setup:?}");
            assert!(!setup.rules().asks_way() || suspects.way() == Some(truth.way), "{setup:?}");
        }
        return done;
    };
    assert_eq!(pans.check(setup.rules()), Ok(()));
    let mut by_tip = [Vec::new(), Vec::new(), Vec::new()];
    truths.into_iter().for_each(|truth| by_tip[pans.tip(truth) as usize].push(truth));
    let branches = suspects.split(&pans).into_iter().zip(by_tip).filter(|branch| !branch.1.is_empty());
    branches.map(|(left, truths)| follow(setup, &left, truths, done + 1)).max().unwrap()
}

#[test]
fn every_fake_is_found_at_every_size_in_the_published_number_of_weighings() {
    for rules in (MIN_COINS..=MAX_COINS).flat_map(variants) {
        let setup = Setup::new(rules).unwrap();
        let truths = (1..=rules.coins).flat_map(|coin| Way::BOTH.map(|way| Possibility { coin, way }));
        let truths = truths.filter(|truth| rules.fake.is_none_or(|way| way == truth.way)).collect();
        let published = (1..).find(|&weighings| most_coins(&rules, weighings) >= rules.coins).unwrap();
        assert_eq!((follow(&setup, &setup.suspects(), truths, 0), rules.fewest()), (published, published), "{rules:?}");
    }
}

#[test]
fn counting_is_the_proof_unless_there_are_series_enough() {
    let subtle = |goal| -> Vec<usize> {
        let is_subtle = |&coins: &usize| Rules { coins, goal, ..Rules::default() }.proof() == Proof::FirstWeighing;
        (3..=MAX_COINS).filter(is_subtle).collect()
    };
    assert_eq!((subtle(Goal::WhichWay), subtle(Goal::Coin)), (vec![4, 13, 40, 121, 364], vec![5, 14, 41, 122, 365]));
    let others = (MIN_COINS..=MAX_COINS).flat_map(variants).filter(|rules| rules.spare || rules.fake.is_some());
    others.for_each(|rules| assert_eq!(rules.proof(), Proof::Counting, "{rules:?}"));
}

#[test]
fn a_fixed_plan_is_judged_as_real_weights_would_judge_it() {
    let (mut dice, mut working) = (Dice::new(2, Trial), 0);
    for rules in (MIN_COINS..=9).flat_map(variants) {
        for length in 0..7 {
            let plan: Vec<Pans> = (0..length).map(|_| random_pans(&rules, &mut dice)).collect();
            let setup = Setup::new(rules).unwrap().with_plan(Plan::Own(plan.clone())).unwrap();
            let (analysis, all) = (setup.analysis(), setup.suspects());
            let tips = |fake| plan.iter().map(|pans| tip_by_weight(pans, fake)).collect::<Vec<_>>();
            let clashes = |one: Possibility, other: Possibility| {
                tips(one) == tips(other) && (one.coin != other.coin || (rules.asks_way() && one != other))
            };
            let mut longest = 0;
            for &fake in all.possibilities() {
                let is_missed = all.possibilities().iter().any(|&other| clashes(fake, other));
                let run = setup.clone().with_truth(fake).unwrap().run();
                assert_eq!(analysis.missed.contains(fake), is_missed);
                assert_eq!(run.suspects().accused(), (!is_missed).then_some(fake.coin));
                assert!(tips(fake).starts_with(&run.weighings().iter().map(|it| it.tip).collect::<Vec<_>>()));
                longest = longest.max(run.weighings().len());
            }
            assert_eq!((analysis.worst_case, analysis.works()), (longest, analysis.missed.count() == 0));
            assert!(analysis.clash.is_none_or(|[one, other]| clashes(one, other)));
            working += usize::from(analysis.works());
        }
    }
    assert!(working > 50, "{working}");
}

#[test]
fn the_adversary_never_lies_and_luck_never_wins() {
    let mut dice = Dice::new(3, Trial);
    for rules in [3, 4, 9, 12, 13, 14, 40].into_iter().flat_map(variants) {
        for seed in 0..8 {
            let mut scale = Scale::adversary(&Setup::new(rules).unwrap().with_seed(seed));
            while let Some(best) = scale.suspects().best_weighing() {
                scale = scale
                    .weigh(&if seed == 0 || dice.roll(2) == 0 { best } else { random_pans(&rules, &mut dice) })
                    .unwrap();
            }
            assert!(scale.weighings().iter().all(|done| tip_by_weight(&done.pans, scale.run().fake()) == done.tip));
            assert!(
                scale.weighings().len() >= rules.fewest() && (seed > 0 || scale.weighings().len() == rules.fewest())
            );
        }
    }
}

#[test]
fn an_accusation_must_be_the_only_one_that_fits() {
    let mut scale = Scale::truthful(&Setup::default().with_truth(Possibility { coin: 2, way: Way::Lighter }).unwrap());
    scale = scale.weigh(&Pans::new(&[1], &[2]).unwrap()).unwrap();
    let before = scale.clone();
    assert_eq!(scale.weighings()[0].tip, Tip::Left);
    assert_eq!(scale.accuse(2, None), Verdict::Premature(Possibility { coin: 1, way: Way::Heavier }));
    scale = scale.weigh(&Pans::new(&[1], &[3]).unwrap()).unwrap();
    assert_eq!(scale.weighings()[1].tip, Tip::Level);
    let verdicts = [(2, Way::Lighter), (2, Way::Heavier), (1, Way::Heavier), (13, Way::Heavier)];
    let expected = [Verdict::Proven, Verdict::Contradicted(1), Verdict::Contradicted(2), Verdict::Contradicted(0)];
    assert_eq!(verdicts.map(|(coin, way)| scale.accuse(coin, Some(way))), expected);
    assert_eq!((scale.undo().suspects().count(), scale.undo()), (2, before));
    assert_eq!(scale.undo().undo().undo().suspects().count(), 24);
}

#[test]
fn what_cannot_be_weighed_is_refused() {
    let plan = |left: &[usize], right: &[usize]| {
        Setup::default().with_plan(Plan::Own(vec![Pans::new(left, right)?])).map(drop)
    };
    assert_eq!(plan(&[1, 2], &[3]), Err(SetupError::UnequalPans(2, 1)));
    assert_eq!(plan(&[1, 2], &[2, 3]), Err(SetupError::RepeatedCoin(2)));
    assert_eq!(plan(&[], &[]), Err(SetupError::EmptyPans));
    for coin in [SPARE, 13, usize::MAX] {
        assert_eq!(plan(&[1], &[coin]), Err(SetupError::NoSuchCoin(coin)));
    }
    let endless = vec![Pans::new(&[1], &[2]).unwrap(); MAX_WEIGHINGS + 1];
    assert_eq!(Setup::default().with_plan(Plan::Own(endless)), Err(SetupError::Weighings));
    for goal in [Goal::WhichWay, Goal::Coin] {
        assert_eq!(Setup::new(Rules { coins: 2, goal, ..Rules::default() }), Err(SetupError::Unsolvable));
    }
    for coins in [0, 1, 366] {
        assert_eq!(Setup::new(Rules { coins, ..Rules::default() }), Err(SetupError::Coins));
    }
}
