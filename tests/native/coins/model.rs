//! The puzzle by brute force, sharing no logic with the solver.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use hats_and_coins::solver::coins::{Amount, Fake, Outcomes, Possibility, Setup, Status, Take};

pub fn possibilities(setup: &Setup) -> Vec<Possibility> {
    let (least, most) = setup.fake_count().into_inner();
    let mut lists = vec![Vec::new()];
    for stack in 1..=setup.stacks() {
        for list in lists.clone().iter().filter(|list| list.len() < most) {
            lists.extend(setup.fake_weights().iter().map(|&weight| [&list[..], &[Fake { stack, weight }]].concat()));
        }
        lists.retain(|list| list.len() + setup.stacks() - stack >= least);
    }
    lists.iter().map(|list| Possibility::new(list)).collect()
}

pub fn reading(setup: &Setup, take: &Take, truth: &Possibility) -> Amount {
    let excess = |fake: &Fake| (fake.weight - setup.genuine_weight()) * take.count(fake.stack).into();
    truth.fakes().iter().map(excess).fold(setup.genuine_weight() * take.coins(), |sum, excess| sum + excess)
}

pub fn split(setup: &Setup, take: &Take, alive: &[Possibility]) -> BTreeMap<Amount, Vec<Possibility>> {
    let mut classes = BTreeMap::<_, Vec<_>>::new();
    for possibility in alive {
        classes.entry(reading(setup, take, possibility)).or_default().push(possibility.clone());
    }
    classes
}

pub fn statuses(setup: &Setup, alive: &[Possibility]) -> Vec<Status> {
    let status = |stack| match alive.iter().filter(|possibility| possibility.weight(stack).is_some()).count() {
        0 => Status::Cleared,
        fake if fake == alive.len() => Status::Convicted,
        _ => Status::Suspect,
    };
    (1..=setup.stacks()).map(status).collect()
}

pub fn assert_outcomes(outcomes: &Outcomes, classes: &BTreeMap<Amount, Vec<Possibility>>, cap: usize) {
    assert_eq!((outcomes.total, outcomes.listed.len()), (classes.len(), classes.len().min(cap)));
    for (outcome, (&reading, class)) in outcomes.listed.iter().zip(classes) {
        assert_eq!((outcome.reading, outcome.possibilities), (reading, class.len()));
        assert_eq!(outcome.examples.len(), class.len().min(2));
        assert!(outcome.examples.iter().all(|example| class.contains(example)));
        assert_ne!(outcome.examples.first(), outcome.examples.get(1));
    }
}

/// Whether any plan at all, adaptive or not, settles every possibility within this many weighings.
pub fn solvable(setup: &Setup, weighings: usize) -> bool {
    let (all, base, stacks) = (possibilities(setup), setup.coins() + 1, setup.stacks() as u32);
    let readings = |number: u32| {
        let take = Take::from_counts(&(0..stacks).map(|place| number / base.pow(place) % base).collect::<Vec<_>>());
        all.iter().map(|truth| reading(setup, &take, truth)).collect()
    };
    let takes: Vec<Vec<Amount>> = (1..base.pow(stacks)).map(readings).collect();
    settles(&takes, (0..all.len()).collect(), weighings, &mut HashMap::new())
}

/// Each of `takes` has a reading for each possibility, and `alive` indexes those.
fn settles(
    takes: &[Vec<Amount>],
    alive: Vec<usize>,
    weighings: usize,
    known: &mut HashMap<(Vec<usize>, usize), bool>,
) -> bool {
    if alive.len() == 1 || weighings == 0 {
        return alive.len() == 1;
    }
    if let Some(&answer) = known.get(&(alive.clone(), weighings)) {
        return answer;
    }
    let answer = takes.iter().any(|readings| {
        let mut sorted = alive.clone();
        sorted.sort_by_key(|&index| readings[index]);
        let mut classes: Vec<_> = sorted.chunk_by(|&a, &b| readings[a] == readings[b]).collect();
        classes.sort_by_key(|class| Reverse(class.len()));
        classes.len() > 1 && classes.iter().all(|class| settles(takes, class.to_vec(), weighings - 1, known))
    });
    known.insert((alive, weighings), answer);
    answer
}
