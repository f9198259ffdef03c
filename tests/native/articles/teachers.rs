//! The plans for a class, and the tables of the mathematics.

use hats_and_coins::puzzles::{ALL, GUIDES};
use hats_and_coins::teaching::article::{Block, PLAN_MINUTES};

use super::{numbers, solved};

#[test]
fn each_plan_fills_its_time() {
    let parts = || GUIDES.iter().flatten().flat_map(|guide| guide.parts);
    assert_eq!([0, 1].map(|plan| parts().map(|part| part.minutes[plan]).sum::<usize>()), PLAN_MINUTES);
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
