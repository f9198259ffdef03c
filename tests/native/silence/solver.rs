//! The solver against a brute force that shares nothing with it, and against what is known of large puzzles.

use hats_and_coins::solver::silence::{Rules, Setup, SetupError, Sight, Supply, Turns};

use super::every_rules;

type Hats = Vec<u8>;

pub fn allowed(rules: &Rules) -> Vec<Hats> {
    let longer =
        |deals: Vec<Hats>, _| deals.iter().flat_map(|deal| [0, 1].map(|hat| [&deal[..], &[hat]].concat())).collect();
    let mut deals: Vec<Hats> = (0..rules.people).fold(vec![Vec::new()], longer);
    deals.retain(|deal| {
        let worn = |color| deal.iter().filter(|&&hat| hat == color).count();
        match rules.supply {
            Supply::Box([first, second]) => worn(0) <= first && worn(1) <= second,
            Supply::AtLeast { count, color } => worn(color) >= count,
            Supply::Any => true,
        }
    });
    deals
}

/// People count from 0 here.
pub fn answer(rules: &Rules, possible: &[Hats], deal: &Hats, me: usize) -> Option<u8> {
    let sees = |other: usize| match rules.sight {
        Sight::Circle => other != me,
        Sight::Line => other > me,
        Sight::Wall => other > me && other != rules.people - 1,
    };
    let mut fitting =
        possible.iter().filter(|it| (0..rules.people).all(|other| it[other] == deal[other] || !sees(other)));
    fitting.all(|it| it[me] == deal[me]).then_some(deal[me])
}

#[derive(Clone, Debug, PartialEq)]
struct Ending {
    knows_in: Vec<Option<usize>>,
    left: Vec<Hats>,
    first_naming: Option<usize>,
}

/// Asks everyone, even those who know, for more rounds than can matter. The deals that sound alike go on together.
fn brute_force(rules: &Rules) -> Vec<Ending> {
    let per_round = if rules.turns == Turns::Together { 1 } else { rules.people };
    let mut endings = vec![Ending { knows_in: vec![None; rules.people], left: allowed(rules), first_naming: None }];
    for turn in 0..per_round * (rules.people + 3) {
        let asked: Vec<usize> = (0..rules.people).filter(|&me| per_round == 1 || me == turn % per_round).collect();
        let mut next = Vec::new();
        for before in &endings {
            let mut heard = std::collections::BTreeMap::<Vec<Option<u8>>, Vec<Hats>>::new();
            for deal in &before.left {
                let said = asked.iter().map(|&me| answer(rules, &before.left, deal, me)).collect();
                heard.entry(said).or_default().push(deal.clone());
            }
            for (said, left) in heard {
                let mut after = Ending { left, ..before.clone() };
                for (&me, _) in asked.iter().zip(said).filter(|it| it.1.is_some()) {
                    after.knows_in[me].get_or_insert(turn / per_round + 1);
                    after.first_naming.get_or_insert(turn);
                }
                next.push(after);
            }
        }
        endings = next;
    }
    endings
}

#[test]
fn a_brute_force_agrees_on_every_deal_for_up_to_six_people() {
    for rules in (2..=6).flat_map(every_rules) {
        let (endings, deals) = (brute_force(&rules), allowed(&rules));
        for ending in &endings {
            for hats in &ending.left {
                let setup = Setup::new(rules, hats).unwrap();
                let run = setup.run();
                let left = run.deals.iter().filter(|&&deal| run.is_left(deal, run.turns.len()));
                let found = Ending {
                    knows_in: (1..=rules.people).map(|position| run.knows_in(position)).collect(),
                    left: left.map(|&deal| setup.with_deal(deal).unwrap().hats()).collect(),
                    first_naming: run.turns.iter().position(|turn| !turn.knowers.is_empty()),
                };
                assert_eq!((&found, run.deals.len()), (ending, deals.len()), "{rules:?} {hats:?}");
            }
        }
        let latest = endings.iter().map(|ending| ending.first_naming).max().unwrap();
        let hardest =
            endings.iter().filter(|ending| ending.first_naming == latest).flat_map(|ending| &ending.left).min();
        assert_eq!(Some(&Setup::hardest(rules).hats()), hardest, "{rules:?}");
    }
}

#[test]
fn the_muddy_children_know_in_the_round_that_is_their_number() {
    let rules = Rules::new(10, Sight::Circle, Supply::AtLeast { count: 1, color: 1 }, Turns::Together).unwrap();
    for muddy in 1..=10 {
        let hats: Hats = (0..10).map(|index| u8::from(index * 3 % 10 < muddy)).collect();
        let run = Setup::new(rules, &hats).unwrap().run();
        for (position, hat) in (1..).zip(hats) {
            assert_eq!(run.knows_in(position), Some(muddy + usize::from(hat == 0)));
        }
    }
}

#[test]
fn a_seed_deals_any_allowed_deal_and_always_the_same() {
    let rules = *Setup::default().rules();
    let dealt: std::collections::BTreeSet<Hats> = (0..60).map(|seed| Setup::dealt(rules, seed).hats()).collect();
    assert_eq!(dealt.into_iter().collect::<Vec<_>>(), allowed(&rules));
    insta::assert_snapshot!(format!("{:?}", [1, 2, 3, 7].map(|seed| Setup::dealt(rules, seed).hats())));
}

#[test]
fn what_cannot_be_is_refused() {
    let new = |people, supply| Rules::new(people, Sight::Line, supply, Turns::InOrder);
    assert_eq!([new(1, Supply::Any), new(11, Supply::Any), new(usize::MAX, Supply::Any)], [Err(SetupError::People); 3]);
    for supply in [Supply::Box([1, 1]), Supply::AtLeast { count: 4, color: 0 }, Supply::AtLeast { count: 1, color: 2 }]
    {
        assert_eq!(new(3, supply), Err(SetupError::Supply));
    }
    let deal = |hats: &[u8]| Setup::new(*Setup::default().rules(), hats);
    assert_eq!([deal(&[0, 0]), deal(&[0, 2, 0])], [Err(SetupError::Hats); 2]);
    assert_eq!(deal(&[1, 1, 1]), Err(SetupError::NotAllowed));
}
