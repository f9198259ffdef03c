//! Both codes, under every single and double flip at every length.

use hats_and_coins::solver::bits::{Finding, MAX_BITS, Noise, Outcome, Parity, Plan, Run, Setup, SetupError, readable};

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

#[test]
fn odd_parity_is_even_parity_with_every_check_bit_flipped() {
    for (message, plan) in messages().flat_map(|it| [(it.clone(), Plan::Parity), (it, Plan::Hamming)]) {
        let even = Setup::new(message, plan).unwrap();
        let odd = even.with_parity(Parity::Odd).unwrap();
        assert_eq!(differences(&even.run().sent, &odd.run().sent), plan.checks(even.length()));
        for flips in (1..=even.length()).map(|position| vec![position]).chain([vec![], vec![1, 2]]) {
            assert_eq!(flipped(&odd, &flips).reception.finding, flipped(&even, &flips).reception.finding);
        }
    }
}

#[test]
fn a_grid_mends_one_flip_detects_two_and_misses_a_rectangle() {
    for message in messages().filter(|message| [4, 9, 16, 25].contains(&message.len())) {
        let (side, setup) = (message.len().isqrt() + 1, Setup::new(message.clone(), Plan::Grid).unwrap());
        let sent = setup.run().sent;
        let rows: Vec<&[bool]> = sent.chunks(side).collect();
        assert_eq!(rows[..side - 1].iter().flat_map(|row| &row[..side - 1]).copied().collect::<Vec<_>>(), message);
        assert!(rows.iter().all(|row| !row.iter().fold(false, |odd, bit| odd ^ bit)));
        assert!((0..side).all(|column| !rows.iter().fold(false, |odd, row| odd ^ row[column])));
        (1..=sent.len()).for_each(|position| assert_eq!(flipped(&setup, &[position]).outcome(), Outcome::Repaired));
        pairs(sent.len()).for_each(|pair| assert_eq!(flipped(&setup, &pair).outcome(), Outcome::Detected));
        assert_eq!(flipped(&setup, &[1, 2, 3]).outcome(), Outcome::Detected);
        assert_eq!(flipped(&setup, &[1, 2, side + 1]).outcome(), Outcome::Misrepaired(side + 2));
        assert_eq!(flipped(&setup, &[1, 2, side + 1, side + 2]).outcome(), Outcome::Unnoticed);
    }
    assert_eq!(Setup::new(vec![true; 5], Plan::Grid), Err(SetupError::Square));
    assert_eq!(Setup::default().with_plan(Plan::Grid).unwrap().with_parity(Parity::Odd), Err(SetupError::OddGrid));
}

#[test]
fn every_word_of_a_length_that_is_sent_can_arrive() {
    for (plan, parity) in [
        (Plan::Parity, Parity::Odd),
        (Plan::Hamming, Parity::Even),
        (Plan::Hamming, Parity::Odd),
        (Plan::Grid, Parity::Even),
    ] {
        for (length, value) in (0..=9).flat_map(|length| (0..1 << length).map(move |value| (length, value))) {
            let word: Vec<_> = (0..length).map(|bit| Some(value >> bit & 1 == 1)).collect();
            let is_sent = match plan {
                Plan::Parity => length > 1,
                Plan::Hamming => [3, 5, 6, 7, 9].contains(&length),
                _ => length == 9,
            };
            let arrived = Setup::arriving_as(&word, plan, parity).map(|setup| setup.run().received);
            assert_eq!(arrived, if is_sent { Ok(word) } else { Err(SetupError::Length) });
        }
    }
}
