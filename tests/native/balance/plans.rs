//! Plans as books and people write them.

use std::path::Path;

use hats_and_coins::figure::options::Options;
use hats_and_coins::puzzles::ALL;
use hats_and_coins::puzzles::Puzzle;
use hats_and_coins::puzzles::balance::BalancePuzzle;
use hats_and_coins::puzzles::balance::options::names::WEIGH;
use hats_and_coins::puzzles::balance::options::weighings::plan_text;
use hats_and_coins::teaching::sandbox::local;
use hats_and_coins::words::{self, Voice};

/// The plan in its tidy form, or the refusal.
fn read(setup: &str, plan: &str) -> Result<String, String> {
    let options = Options::from_query(&format!("puzzle=balance&{setup}")).with(WEIGH, plan);
    let (puzzle, _) = BalancePuzzle::from_options(&options).map_err(|error| error.advice.replace('\u{a0}', " "))?;
    Ok(plan_text(puzzle.setup.own_plan().unwrap()))
}

#[test]
fn any_label_goes_with_any_list_and_any_sign() {
    let labels = [
        "",
        "1) ",
        "1)",
        "1. ",
        "1.\t",
        "1: ",
        "(1) ",
        "[1] ",
        "1.) ",
        "a) ",
        "I. ",
        "- ",
        "• ",
        "W1: ",
        "Weigh 1: ",
        "Weigh ",
        "Weighing #1: ",
        "Weighing 1 - ",
        "Weighing 1:\n",
        "1st weighing: ",
        "First weighing: ",
        "**Step 1:** ",
        "1. Weigh ",
        "Compare ",
        "Left: ",
        "Pesada 1: ",
        "第1次：",
    ];
    let lists = [
        ["1,2,3,4", "5,6,7,8"],
        ["1 2 3 4", "5 6 7 8"],
        ["1–4", "5–8"],
        ["1-2-3-4", "5-6-7-8"],
        ["1-2-3-4", "5-8"],
        ["1234", "5678"],
        ["(1, 2, 3, 4)", "(5, 6, 7, 8)"],
        ["{1,2,3,4}", "{5,6,7,8}."],
        ["balls 1, 2, 3 and 4", "balls 5 to 8"],
        ["ABCD", "EFGH"],
        ["a b c d", "e f g h"],
        ["A-D", "E-H"],
        ["A-B-C-D", "E-F-G-H"],
        ["(A+B+C+D)", "(E+F+G+H)"],
        ["coins A, B, C and D", "coins E to H"],
    ];
    let signs = [
        " v ",
        " V ",
        " vs. ",
        " VS ",
        " against ",
        " with ",
        " / ",
        "/",
        "|",
        " : ",
        " x ",
        " × ",
        " <> ",
        " <-> ",
        " ↔ ",
        " — ",
        " -- ",
        "\t",
        " Right: ",
        " v right pan: ",
    ];
    for label in labels {
        for [left, right] in lists {
            for sign in signs {
                let plan = [label, left, sign, right].concat();
                assert_eq!(read("", &plan).as_deref(), Ok("1-4 v 5-8"), "{plan:?}");
            }
        }
    }
}

#[test]
fn the_whole_plan_says_how_to_read_each_line() {
    for (setup, plan, tidy) in [
        ("", "1) 1 2 v 3 4\r\n\r\n2) 1 v 3\r\n", "1,2 v 3,4; 1 v 3"),
        ("", "(1) v (2); 1: 2; 3: 1 : 2; No. 4 v No. 5", "1 v 2; 1 v 2; 1 v 2; 4 v 5"),
        ("", "My plan:\n| 1 2 | 3 4 |", "1,2 v 3,4"),
        ("", "1-2-3 v 4-5-6; 1-5 v 2-6; 1-2 v 3-4", "1-3 v 4-6; 1,5 v 2,6; 1,2 v 3,4"),
        ("", "1-3,5-7 v 4,8-12; 1-3 v 5-7", "1-3,5-7 v 4,8-12; 1-3 v 5-7"),
        ("", "ABCD v EFGH; JK v LM", "1-4 v 5-8; 9,10 v 11,12"),
        ("coins=9", "123 v 456; 12 v 78", "1-3 v 4-6; 1,2 v 7,8"),
        ("coins=26", "U V v W X; V / X", "21,22 v 23,24; 22 v 24"),
        ("spare", "AB v C, spare; A v 0", "1,2 v 0,3; 1 v 0"),
    ] {
        assert_eq!(read(setup, plan).as_deref(), Ok(tidy), "{plan:?}");
    }
}

#[test]
fn what_is_unclear_is_refused_with_its_cause() {
    for (setup, plan, cause) in [
        ("", "1-2-3 v 4-5-6; 1-3 v 5-7", "Weighing 2: This plan has lists like 1-2-3"),
        ("", "1-4 v 5-8\nIf level: 9 v 10", "Weighing 2: Your own plan is fixed in advance"),
        ("", "1-4 v 5-8\nOtherwise:\n1 v 2", "cannot have an “if”"),
        ("", "AB v CM", "“CM” is not among the coins. Use letters from A to L"),
        ("", "1 v G", "“G” is not among the coins"),
        ("", "1) 2 v 3 4", "The left has 1 and the right has 2"),
        ("", "12 v 34", "“34” is not among the coins"),
        ("coins=120", "123 v 456", "“123” is not among the coins"),
        ("", "1 2 > 3 4", "Put v between"),
        ("", "1,2-3,4", "Put v between"),
        ("", "1 2: 3 v 4", "“2:” is not among the coins"),
    ] {
        let refusal = read(setup, plan).expect_err(plan);
        assert!(refusal.contains(cause), "{plan:?}: {refusal}");
    }
}

#[test]
fn a_field_takes_its_pages_own_word_for_against() {
    words::load_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("words")).unwrap();
    let puzzle = ALL.puzzle_of(&Options::from_query("puzzle=balance"));
    for (language, typed) in [
        ("es", "Pesada 1: 1, 2, 3 y 4 contra 5, 6, 7 y 8"),
        ("pt", "A, B, C e D contra E, F, G e H"),
        ("fr", "1-4 CONTRE 5-8"),
        ("de", "1. Wägung: 1 2 3 4 gegen 5 6 7 8"),
        ("zh", "第1次：1、2、3、4对5、6、7、8"),
        ("ar", "١، ٢، ٣، ٤ مقابل ٥، ٦، ٧، ٨"),
    ] {
        let _speaking = Voice::new(language, "").speak();
        let field = puzzle.field(WEIGH).unwrap();
        let value = local::in_english(puzzle, field, typed);
        let again = local::in_english(puzzle, field, &local::as_shown(puzzle, field, &value));
        assert_eq!([read("", &value), read("", &again)], ["1-4 v 5-8"; 2].map(|it| Ok(it.into())), "{typed}");
    }
}
