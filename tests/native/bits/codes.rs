//! Both codes, under every single and double flip at every length.

use hats_and_coins::solver::bits::{Finding, MAX_BITS, Noise, Outcome, Plan, Run, Setup, SetupError, readable};

/// Every message of up to 6 bits, and four of each greater length.
fn messages() -> impl Iterator<Item = Vec<bool>> {
    (1..=MAX_BITS).flat_map(|count| {
        let values: Vec<u32> = if count <= 6 { (0..1 << count).collect() } else { vec![0, !0, 0x2ce_8f4b, 0x155_5555] };
        values.into_iter().map(move |value| (0..count).map(|bit| value >> bit & 1 == 1).collect())
    })
}

fn flipped(setup: &Setup, flips: &[usize]) -> Run {
    setup.with_noise(Noise::Flips(flips.into())).unwrap().run()
}

fn pairs(length: usize) -> impl Iterator<Item = [usize; 2]> {
    (1..=length).flat_map(move |one| (one + 1..=length).map(move |other| [one, other]))
}

fn differences(one: &[bool], other: &[bool]) -> Vec<usize> {
    (1..=one.len()).filter(|position| one[position - 1] != other[position - 1]).collect()
}

#[test]
fn a_hamming_word_is_the_shortest_in_which_the_positions_of_the_ones_cancel() {
    for message in messages() {
        let sent = Plan::Hamming.encode(&message);
        let checks = (2..).find(|&checks| 1 << checks > message.len() + checks).unwrap();
        assert_eq!(sent.len(), message.len() + checks);
        assert_eq!((1..=sent.len()).filter(|position| sent[position - 1]).fold(0, |all, one| all ^ one), 0);
        let kept = (1..=sent.len()).filter(|position| ![1, 2, 4, 8, 16].contains(position));
        assert_eq!(kept.map(|position| sent[position - 1]).collect::<Vec<_>>(), message);
        assert_eq!(Plan::Hamming.message(&sent), message);
    }
}

#[test]
fn hamming_repairs_every_single_flip_and_no_double_one() {
    for message in messages() {
        let setup = Setup::new(message, Plan::Hamming).unwrap();
        assert_eq!(setup.run().outcome(), Outcome::Untouched);
        for position in 1..=setup.length() {
            let run = flipped(&setup, &[position]);
            assert_eq!((run.reception.finding, run.outcome()), (Finding::Flipped(position), Outcome::Repaired));
            assert_eq!(run.reception.repaired, run.sent);
        }
        for [one, other] in pairs(setup.length()) {
            let (run, named) = (flipped(&setup, &[one, other]), one ^ other);
            let (mut wrong, is_placed) = (vec![one, other], named <= setup.length());
            wrong.extend(is_placed.then_some(named));
            wrong.sort_unstable();
            assert_eq!(run.outcome(), if is_placed { Outcome::Misrepaired(named) } else { Outcome::Detected });
            assert_eq!(differences(&run.sent, &run.reception.repaired), wrong);
            assert!(!run.is_recovered());
        }
    }
}

#[test]
fn parity_fills_every_gap_detects_every_single_flip_and_misses_every_double_one() {
    for message in messages() {
        let setup = Setup::new(message.clone(), Plan::Parity).unwrap();
        let odd = message.iter().fold(false, |odd, bit| odd ^ bit);
        assert_eq!(setup.run().sent, [message, vec![odd]].concat());
        for position in 1..=setup.length() {
            let gap = setup.with_noise(Noise::Erased(position)).unwrap().run();
            assert_eq!((gap.received[position - 1], gap.outcome()), (None, Outcome::Repaired));
            assert_eq!(gap.reception.repaired, gap.sent);
            let run = flipped(&setup, &[position]);
            assert_eq!((run.outcome(), readable(&run.reception.repaired)), (Outcome::Detected, run.received));
        }
        for pair in pairs(setup.length()) {
            let run = flipped(&setup, &pair);
            assert_eq!(run.outcome(), Outcome::Unnoticed);
            assert_eq!(differences(&run.sent, &run.reception.repaired), pair);
        }
    }
}

#[test]
fn three_flips_can_pass_unnoticed_and_two_gaps_cannot_be_filled() {
    let setup = Setup::new(vec![true; 4], Plan::Hamming).unwrap();
    assert_eq!(flipped(&setup, &[3, 1, 2]).outcome(), Outcome::Unnoticed);
    assert_eq!(Plan::Parity.receive(&[None, Some(true), None]).finding, Finding::Unplaced);
}

#[test]
fn an_unsound_setup_is_refused() {
    for count in [0, MAX_BITS + 1] {
        assert_eq!(Setup::new(vec![true; count], Plan::Parity), Err(SetupError::Bits));
    }
    let setup = Setup::new(vec![true; 4], Plan::Hamming).unwrap();
    for (noise, error) in [
        (Noise::Flips(vec![0]), SetupError::Position(0)),
        (Noise::Flips(vec![2, 8]), SetupError::Position(8)),
        (Noise::Flips(vec![2, 5, 2]), SetupError::Repeated(2)),
        (Noise::Erased(2), SetupError::NeedsParity),
    ] {
        assert_eq!(setup.with_noise(noise), Err(error));
    }
}

#[test]
fn each_seed_strikes_where_it_always_has() {
    let struck = |count, plan| {
        let setup = Setup::new(vec![true; count], plan).unwrap();
        [0, 1, 2, 3, 4, 5, 6, 7, (1 << 53) - 1].map(|seed| setup.position_from_seed(seed))
    };
    assert_eq!(struck(4, Plan::Hamming), [5, 6, 2, 6, 3, 4, 5, 4, 1]);
    assert_eq!(struck(26, Plan::Hamming), [21, 23, 6, 26, 12, 16, 20, 18, 5]);
    assert_eq!(struck(4, Plan::Parity), [4, 4, 1, 5, 2, 3, 4, 3, 1]);
}
