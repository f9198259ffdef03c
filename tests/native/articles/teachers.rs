//! The sessions of the unit for teachers, and the tables of the mathematics.

use hats_and_coins::puzzles::{ALL, GUIDES, lessons};
use hats_and_coins::teaching::article::{Block, EXIT_MINUTES, Guide, SESSION_MINUTES};
use serde_json::json;

use super::prose::{fewest, most, number, numbers_in};
use super::{numbers, solved};

fn guides() -> impl Iterator<Item = (&'static str, &'static Guide)> {
    ALL.puzzles.iter().zip(GUIDES).filter_map(|(puzzle, guide)| Some((puzzle.word, (*guide)?)))
}

fn guide(word: &str) -> &'static Guide {
    guides().find(|it| it.0 == word).unwrap().1
}

/// Each text of a session that has numbers, in the order of [`Guide`]'s fields, has just those `expected`.
pub fn assert_session_numbers(word: &str, expected: &[&[f64]]) {
    let it = guide(word);
    let mut prose = vec![it.aim, it.clue.text];
    prose.extend(it.plan.iter().map(|stretch| stretch.activity).chain([it.needs]).chain(it.mistakes.iter().copied()));
    prose.extend([it.exit.question, it.exit.answer, it.homework.question, it.homework.answer]);
    assert_eq!(numbers_in(&prose), expected);
}

#[test]
fn each_session_fills_its_time_and_leaves_the_screen() {
    for (word, guide) in guides() {
        let minutes: usize = guide.plan.iter().map(|stretch| stretch.minutes).sum();
        assert_eq!(minutes + EXIT_MINUTES, SESSION_MINUTES, "{word}");
        assert!(guide.plan.iter().any(|stretch| stretch.beat.is_none()) && !guide.mistakes.is_empty(), "{word}");
    }
}

#[test]
fn each_session_goes_through_its_lesson_in_order() {
    for (word, guide) in guides() {
        let beats = lessons().find(|(puzzle, _)| puzzle.word == word).unwrap().1.beats();
        let place = |id| beats.iter().position(|beat| beat.id == id).unwrap_or_else(|| panic!("{word} has no #{id}"));
        let places: Vec<usize> = guide.plan.iter().filter_map(|stretch| stretch.beat).map(place).collect();
        assert!(places.is_sorted_by(|earlier, later| earlier < later), "{word}");
    }
}

#[test]
fn the_hats_session() {
    let of = |query, field| number(&solved("hats", query)[field]);
    // The exit question, for No. 4: the signal is "odd", two have called "blue", and four blue hats are ahead.
    let calls = solved("hats", "hats=RBBBBBBB")["calls"].clone();
    assert_eq!(calls.as_array().unwrap()[..4], ["red", "blue", "blue", "blue"]);
    assert!(guide("hats").exit.answer.text().starts_with("Blue"));
    assert_eq!(of("plan=guess", "guaranteed"), 0.0);
    let expected: &[&[f64]] = &[
        &[of("", "guaranteed"), 100.0],
        &[guide("hats").clue.outcomes as f64],
        &[of("plan=guess", "mean")],
        &[2.0, 4.0],
        &[2.0 + 4.0],
        &[3.0, of("colors=3", "guaranteed"), 100.0, 0.0, 1.0, 2.0],
        &[3.0],
    ];
    assert_session_numbers("hats", expected);
}

#[test]
fn the_coins_session() {
    let reading = |query: &str| number(&solved("coins", query)["weighings"][0]["reading"]);
    let stacks = |weighings| most("coins", "", "stacks", weighings);
    let doubling = solved("coins", "stacks=4&fake-count=any&take=1,2,4,8");
    assert_eq!((&doubling["works"], fewest("coins", "stacks=5&coins=5")), (&json!(true), 1.0));
    let expected: &[&[f64]] = &[
        &[0.0, 10.0, guide("coins").clue.outcomes as f64, stacks(1.0), stacks(2.0)],
        &[10.0, 11.0],
        &[5.0, 5.0],
        &[reading("take=1,1,1,1,1,1,1,1,1,1")],
        &[6.0, 10.0, 11.0, 1.0, 1.0, 2.0, 2.0, reading("stacks=6&take=1,2,3,4,5,6&fake-stacks=4")],
        &[4.0, (1..=6).sum::<u8>().into(), reading("stacks=6&take=1,2,3,4,5,6&fake-count=0-1&fake-stacks=none"), 4.0],
        &[4.0],
        &[1.0, 2.0, 4.0, 8.0, 2f64.powi(4)],
    ];
    assert_session_numbers("coins", expected);
}

#[test]
fn the_balances_session() {
    let weighings = |query: &str| fewest("balance", query);
    let coins = |query, weighings| most("balance", query, "coins", weighings);
    let first = |query| solved("balance", query)["weighings"][0]["left"].as_array().unwrap().len() as f64;
    let (exit, nine) = ("coins=20&fake=heavier", coins("fake=heavier", 2.0));
    let starts: Vec<f64> = (1..=10).map(f64::from).filter(|each| each.max(20.0 - 2.0 * each) <= nine).collect();
    assert_eq!(weighings("coins=82&fake=lighter"), 5.0);
    let expected: &[&[f64]] = &[
        &[guide("balance").clue.outcomes as f64, weighings(""), coins("fake=heavier", 3.0), 24.0],
        &[first(""), first(""), 8.0, 3.0, 3.0, 2.0, 14.0],
        &[1.0, nine],
        &[20.0],
        &[first(exit), first(exit), starts[0], starts[2], starts[3], nine, weighings(exit), 2.0, nine],
        &[80.0, weighings("coins=80&fake=lighter"), 4.0, 82.0],
        &[first("coins=80&fake=lighter"), 27.0, 82.0, 4.0, coins("fake=lighter", 4.0)],
    ];
    assert_session_numbers("balance", expected);
    let Block::Tables(tables) = guide("balance").mathematics[0] else { panic!() };
    let published = |w: i32| [w.into(), 3_f64.powi(w), (3_f64.powi(w) - 3.0) / 2.0, (3_f64.powi(w) - 1.0) / 2.0];
    assert_eq!(numbers(&tables()[0].rows.concat().join(" ")), [2, 3, 4, 5].map(published).concat());
}

#[test]
fn the_tables_are_the_solvers() {
    let expected = [
        ("guaranteed", 100.0, &["guess", "majority", "pairs", "count", "parity"][..]),
        ("worstCase", 10.0, &["one-by-one", "halving", "fewest"]),
    ];
    for ((puzzle, guide), (worst, size, plans)) in ALL.puzzles.iter().zip(GUIDES).zip(expected) {
        let Block::Tables(tables) = guide.unwrap().mathematics[0] else { panic!() };
        let table = tables().remove(0);
        assert_eq!((numbers(&table.caption), table.rows.len()), (vec![size], plans.len()));
        for (row, plan) in table.rows.iter().zip(plans) {
            let report = solved(puzzle.word, &format!("plan={plan}"));
            let rounded = [worst, "mean"].map(|field| (report[field].as_f64().unwrap() * 100.0).round() / 100.0);
            assert_eq!(numbers(&row[1..].join(" ")), rounded, "{plan}");
        }
    }
}

#[test]
fn the_silences_session() {
    let homework = |position| super::prose::knows_in("turns=together&supply=at least 1 blue&hats=BBBBRRRRRR", position);
    let exit = solved("silence", "hats=RBB");
    assert_eq!([&exit["knowsIn"][0], &exit["dealsLeft"]].map(number), [1.0, 1.0]);
    assert!(["RR", "RB", "BR"].iter().all(|hats| super::prose::knows_in(&format!("hats={hats}"), 2) == 1.0));
    let expected: &[&[f64]] = &[
        &[guide("silence").clue.outcomes as f64],
        &[2.0, 1.0],
        &[3.0, 2.0],
        &[10.0, 4.0],
        &[homework(1), 3.0, homework(1) - 1.0, homework(5)],
    ];
    assert_session_numbers("silence", expected);
}
