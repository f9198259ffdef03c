//! The plans for a class, and the tables of the mathematics.

use hats_and_coins::puzzles::{ALL, GUIDES, lessons};
use hats_and_coins::teaching::article::{Block, PLAN_MINUTES};

use super::{numbers, solved};

#[test]
fn each_plan_fills_its_time() {
    let parts = || GUIDES.iter().flatten().flat_map(|guide| guide.parts);
    assert_eq!([0, 1].map(|plan| parts().map(|part| part.minutes[plan]).sum::<usize>()), PLAN_MINUTES);
}

#[test]
fn each_link_opens_a_beat_and_both_plans_cover_every_part() {
    for (puzzle, guide) in ALL.puzzles.iter().zip(GUIDES).filter_map(|(puzzle, guide)| Some((puzzle, (*guide)?))) {
        let lesson = lessons().find(|(own, _)| *own == puzzle).unwrap().1;
        assert_eq!(lesson.beat(guide.parts[0].fragment).id, lesson.opening.id);
        for part in &guide.parts[1..] {
            assert_eq!(lesson.beat(part.fragment).id, part.fragment);
        }
        let in_both = guide.parts[1..].iter().filter(|part| !part.minutes.contains(&0)).map(|part| part.fragment);
        assert_eq!(in_both.collect::<Vec<_>>(), lesson.core.iter().map(|part| part.beats[0].id).collect::<Vec<_>>());
    }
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
