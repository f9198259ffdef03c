//! Setups, deals and single runs.

use hats_and_coins::figure::options::Choice;
use hats_and_coins::puzzles::hats::options::{PlanName, deal_text};
use hats_and_coins::solver::hats::*;

use super::deals;

fn parity(listeners: Listeners) -> Plan {
    Plan::Parity(Convention { listeners, ..Convention::default() })
}

#[test]
fn parity_saves_all_but_position_1_on_every_deal() {
    for hats in (1..=12).flat_map(|prisoners| deals(prisoners, 2)) {
        for (counted, even) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let plan = Plan::Parity(Convention { counted, even, ..Convention::default() });
            let run = Setup::new(hats.clone(), 2, plan).unwrap().run();
            let seen = hats[1..].iter().filter(|&&hat| hat == counted).count();
            assert_eq!(run.call(1) == even, seen % 2 == 0);
            assert!(run.calls().skip(1).eq(hats[1..].iter().copied()), "{hats:?}");
        }
    }
}

#[test]
fn a_slip_spreads_as_its_listeners_decide() {
    for hats in deals(7, 2) {
        for slip in 1..=7 {
            let (careful, unaware, naive) = match slip {
                1 => (vec![2, 3], vec![2], (2..=7).collect()),
                _ => (vec![slip], (slip..=7).take(2).collect(), vec![slip]),
            };
            for (&listeners, expected) in Listeners::ALL.iter().zip([careful, unaware, naive]) {
                let run = Setup::new(hats.clone(), 2, parity(listeners)).unwrap().with_slips(vec![slip]).unwrap().run();
                assert_eq!(run.wrong().strip_prefix(&[1]).unwrap_or(run.wrong()), expected, "{listeners:?}");
            }
        }
    }
}

#[test]
fn careful_listeners_lose_at_most_two_per_slip() {
    for slipping in deals(10, 2) {
        let slips: Vec<usize> = (1..=10).filter(|position| slipping[position - 1] == 1).collect();
        let run = Setup::dealt(10, 2, Plan::default(), 3).unwrap().with_slips(slips.clone()).unwrap().run();
        assert!(run.wrong().iter().filter(|&&position| position > 1).count() <= 2 * slips.len(), "{slips:?}");
    }
}

#[test]
fn published_seeds_keep_their_deals_and_guesses() {
    assert_eq!(deal_text(&deal(40, 2, 1)), "1110001101001101101011011100011110000100");
    assert_eq!(deal_text(&deal(40, 2, 7)), "0111011111011100100010100111010011100101");
    assert_eq!(deal_text(&deal(40, 10, (1 << 53) - 1)), "8102712369001592391179903136618469446406");
    let run = Setup::dealt(40, 2, Plan::Guess, 1).unwrap().run();
    assert_eq!(deal_text(&run.calls().collect::<Vec<_>>()), "0011010011011111111001000100010001000111");
}

#[test]
fn no_thought_depends_on_the_thinker_s_own_hat() {
    // Under `guess` and for position 1, the earlier calls cannot have depended on it either.
    for name in PlanName::ALL {
        let setup = Setup::dealt(9, 2, name.plan(), 5).unwrap();
        for position in if *name == PlanName::Guess { 1..=9 } else { 1..=1 } {
            let mut hats = setup.hats().to_vec();
            hats[position - 1] ^= 1;
            let (before, after) = (setup.run().turn(position), setup.with_hats(hats).unwrap().run().turn(position));
            assert_eq!((before.call, before.thought, before.right), (after.call, after.thought, !after.right));
        }
    }
}

#[test]
fn thoughts_hold_the_true_counts() {
    let thought = |hats: &[Hat], colors, plan, slips: &[usize], position| {
        Setup::new(hats.to_vec(), colors, plan)
            .unwrap()
            .with_slips(slips.to_vec())
            .unwrap()
            .run()
            .turn(position)
            .thought
    };
    let hats = &[0, 1, 1, 0, 1, 1, 1];
    assert_eq!(thought(hats, 2, Plan::Majority, &[], 1), Thought::MajoritySignal { seen: [1, 5] });
    assert_eq!(thought(hats, 2, Plan::Majority, &[1], 4), Thought::RepeatSignal { signal: 0 });
    assert_eq!(thought(hats, 2, Plan::Pairs, &[], 3), Thought::NameNext { next: Some(0) });
    assert_eq!(thought(hats, 2, Plan::Pairs, &[], 7), Thought::NameNext { next: None });
    assert_eq!(thought(hats, 2, Plan::Pairs, &[3], 4), Thought::RepeatLast { last: 1 });
    assert_eq!(thought(hats, 2, Plan::Count, &[], 2), Thought::CountBit { total: 3, bit: 1, one: true });
    assert_eq!(thought(hats, 2, Plan::Count, &[], 6), Thought::CountDeduce { total: 3, heard: 1, seen: 1 });
    assert_eq!(thought(hats, 2, Plan::Count, &[3], 4), Thought::CountDeduce { total: 7, heard: 0, seen: 3 });
    let deduce = |heard, corrections| Thought::ParityDeduce { announced_even: false, heard, seen: 3, corrections };
    assert_eq!(thought(hats, 2, parity(Listeners::Careful), &[3], 4), deduce(2, 1));
    assert_eq!(thought(hats, 2, parity(Listeners::Unaware), &[3], 4), deduce(1, 0));
    let hats = &[1, 2, 2, 1, 2, 1];
    assert_eq!(thought(hats, 3, Plan::default(), &[], 1), Thought::SumSignal { seen: 8 });
    assert_eq!(thought(hats, 3, Plan::default(), &[], 4), Thought::SumDeduce { signal: 2, heard: 4, seen: 3 });
}

#[test]
fn turns_agree_with_the_run() {
    for name in PlanName::ALL {
        let setup = Setup::dealt(30, 2, name.plan(), 9).unwrap().with_slips(vec![17, 4, 4]).unwrap();
        assert_eq!(setup.slips(), [4, 17]);
        let run = setup.run();
        for position in 1..=30 {
            let turn = run.turn(position);
            assert_eq!(turn.slipped, setup.slips().contains(&position));
            assert_eq!(turn.right, !run.wrong().contains(&position));
            assert_eq!(turn.corrected, turn.slipped && *name == PlanName::Parity);
            assert_eq!(run.right_among(position), run.right_among(position - 1) + usize::from(turn.right));
        }
        assert_eq!((run.turn(0), run.turn(31)), (run.turn(1), run.turn(30)));
        assert_eq!(run.right_among(usize::MAX), run.survivors());
    }
}

#[test]
fn signallers_are_the_fewest_that_can_count_the_rest() {
    for prisoners in 0..=MAX_PRISONERS {
        assert_eq!(Some(signallers(prisoners)), (0..).find(|bits| 1 << bits > prisoners - bits));
    }
}

#[test]
fn impossible_setups_are_refused() {
    let say = |color| Plan::Rule(Rule { clauses: vec![Clause { conditions: vec![], answer: Answer::Color(color) }] });
    let dealt = |prisoners, colors, plan| Setup::dealt(prisoners, colors, plan, 1);
    for prisoners in [0, 10_001, usize::MAX] {
        assert_eq!(dealt(prisoners, 2, Plan::Guess), Err(SetupError::Prisoners));
    }
    for colors in [0, 1, 11] {
        assert_eq!(dealt(5, colors, Plan::Guess), Err(SetupError::Colors));
    }
    assert_eq!(Setup::new(vec![0, 2], 2, Plan::Guess), Err(SetupError::Hat(2)));
    assert_eq!(dealt(5, 3, Plan::Count), Err(SetupError::NeedsTwoColors));
    assert_eq!(dealt(5, 2, Plan::Parity(Convention { even: 2, ..Default::default() })), Err(SetupError::Convention));
    assert_eq!(dealt(201, 2, say(0)), Err(SetupError::RulePrisoners));
    assert_eq!(dealt(5, 2, say(2)), Err(SetupError::Rule));
    assert_eq!(dealt(5, 2, Plan::Rule(Rule { clauses: vec![] })), Err(SetupError::Rule));
    let five = dealt(5, 2, Plan::Guess).unwrap();
    assert_eq!(five.with_slips(vec![0]), Err(SetupError::Slip(0)));
    assert_eq!(five.with_slips(vec![5]).unwrap().with_hats(vec![0; 4]), Err(SetupError::Slip(5)));
}
