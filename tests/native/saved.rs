//! A reader's work lasts, and never becomes the author's.

use hats_and_coins::figure::options::{Choice, Name, Options};
use hats_and_coins::figure::{Action, Notes};
use hats_and_coins::puzzles::ALL;
use hats_and_coins::puzzles::coins::options::names as coins_names;
use hats_and_coins::puzzles::hats::options::names as hats_names;
use serde_json::Value;

use super::reader::Reader;

const PAIRS: &str = "if me is odd say next; say last";
const PARITY: &str = "if seen blue + heard blue is even say blue; say red";
const ONE_TO_TEN: [u32; 10] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

#[test]
fn stars_and_hints_outlast_a_weaker_rule_a_visit_and_a_reload() {
    let mut reader = Reader::open("puzzle=hats&mode=invent&prisoners=10");
    reader.enter("textarea", PAIRS).press(&["Hint", "Hint"]).enter("textarea", "say blue");
    let before = reader.sees("Hint 2 of 4").sees("Next goal").picture();
    assert!(reader.press(&["Watch its worst case", "Back"]).picture() == before);
    assert!(reader.press(&["Watch its worst case"]).reload().press(&["Back"]).picture() == before);

    reader.enter("textarea", PARITY).enter("textarea", "say red").reload();
    assert_eq!(reader.text().matches("Reached").count(), 3);
}

#[test]
fn a_run_and_its_table_outlast_a_visit_and_the_next_run_has_new_deals() {
    let run = |reader: &mut Reader| reader.press(&["Try 10,000 times"]).picture();
    let [mut stayed, mut left] = [(); 2].map(|()| Reader::open("puzzle=hats&mode=compare&prisoners=6"));
    let [first, _] = [&mut stayed, &mut left].map(|reader| run(reader.press(&["As a table"])));
    assert!(left.press(&["Worst case: Pairs", "Back"]).picture() == first);
    let second = run(&mut left);
    assert!(second != first && second == run(&mut stayed));
}

#[test]
fn a_visit_leaves_the_options_of_the_activity_alone() {
    for (query, visit) in [
        ("puzzle=hats&mode=compare&rule=say+last", &["Worst case: Parity"][..]),
        ("puzzle=coins&mode=compare&stacks=2&take=1,2", &["Worst case: Halving"]),
        ("puzzle=coins&mode=try", &["Show me", "Watch the plan"]),
    ] {
        let mut reader = Reader::open(query);
        assert_eq!(reader.press(visit).0.suspended().unwrap().to_query(), query);
        assert_ne!(reader.query(), query);
        assert_eq!(reader.press(&["More", "Shuffle", "Back"]).query(), query);
    }
}

#[test]
fn a_visit_has_all_the_controls_and_the_whole_story() {
    let confined = "controls=none&from=2&to=3";
    let mut tried = Reader::open(&format!("puzzle=coins&mode=try&{confined}"));
    let mut invented = Reader::open(&format!("puzzle=coins&mode=invent&{confined}"));
    for reader in [tried.press(&["Show me", "Watch the plan"]), invented.load(&[1]).press(&["Watch my plan"])] {
        assert_eq!(reader.press(&["Next step"]).0.status().step, 1);
    }
}

#[test]
fn a_game_outlasts_a_change_of_tone_and_a_slip_of_the_authors() {
    for (query, presses) in [
        ("puzzle=hats&mode=try&prisoners=5", &["Red", "Be No. 2", "Hint"][..]),
        ("puzzle=hats&mode=invent&prisoners=5", &["Add a line", "Hint"]),
        ("puzzle=coins&mode=try", &["Hint", "Accuse…", "Stack 3", "Accuse stack 3"]),
        ("puzzle=coins&step=1", &["More", "Shuffle", "Next step", "Next step", "More", "Plan"]),
    ] {
        let mut reader = Reader::open(query);
        let before = reader.press(presses).picture();
        assert!(reader.set(Name::TONE, "classic").set(Name::TONE, "").picture() == before, "{query}");
        assert!(reader.set(Name::SEED, "x").sees("won’t work").set(Name::SEED, "").picture() == before, "{query}");
    }
}

#[test]
fn nothing_that_the_reader_did_makes_the_authors_next_puzzle_fail() {
    let mut coins = Reader::open("puzzle=coins&mode=invent");
    assert_eq!(
        coins.load(&[1]).set(coins_names::STACKS, "11").sees("11 stacks").query(),
        "puzzle=coins&mode=invent&stacks=11"
    );
    assert_eq!(coins.set(coins_names::STACKS, "").value("Coins from stack 1"), "1");

    let mut hats = Reader::open("hats=01101");
    assert_eq!(hats.press(&["More", "Shuffle"]).set(hats_names::HATS, "0110").sees("4 prisoners").query(), "hats=0110");
}

#[test]
fn a_rule_follows_the_author_to_a_longer_line_and_waits_out_another_mode() {
    let mut reader = Reader::open("puzzle=hats&mode=invent&prisoners=4");
    assert_eq!(reader.enter("textarea", PAIRS).set(hats_names::PRISONERS, "6").value("textarea"), PAIRS);
    reader.enter("textarea", PARITY);
    assert_eq!(reader.set(Name::MODE, "").query(), "puzzle=hats&prisoners=6");
    assert_eq!(reader.set(Name::MODE, "invent").value("textarea"), PARITY);
    assert_eq!(reader.set(hats_names::RULE, "say blue").value("textarea"), "say blue");
    assert_eq!(reader.set(hats_names::RULE, "").value("textarea"), PARITY, "the rule that won");
}

#[test]
fn a_reached_goal_is_marked_and_keeps_its_counts_and_the_last_has_an_ending() {
    let mut reader = Reader::open("puzzle=coins&mode=invent");
    reader.load(&ONE_TO_TEN).press(&["Goal 5: Any of 4 stacks fake"]).load(&[1, 2, 4, 8]).sees("goal 2 is still open");
    reader.reload().press(&["Goal 1: 10 stacks, reached"]).sees("Goal reached!");
    assert_eq!(reader.value("Coins from stack 10"), "10");
    // On the way to those counts, 1 to 9 won the third goal too.
    for plan in [&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10][..], &ONE_TO_TEN] {
        reader.press(&["Next goal"]).load(plan);
    }
    assert!(!reader.sees("That is all five goals.").can_use("Next goal"));
}

#[test]
fn the_last_rule_that_worked_outlasts_a_reload() {
    let mut reader = Reader::open("puzzle=hats&mode=invent&prisoners=10");
    reader.enter("textarea", "say last").enter("textarea", "say lats").reload();
    assert_eq!(reader.value("textarea"), "say lats");
    assert_eq!(reader.press(&["Go back to the last rule that worked"]).value("textarea"), "say last");
}

#[test]
fn there_is_no_verdict_while_a_count_is_refused() {
    let mut reader = Reader::open("puzzle=coins&mode=invent&coins=9");
    reader.load(&ONE_TO_TEN);
    for presses in [&["Watch my plan"][..], &["Check my plan"], &["Add a weighing"]] {
        reader.press(presses).reload().sees("You cannot take that from stack 10.");
        assert!(!["Goal reached", "told apart"].iter().any(|verdict| reader.text().contains(verdict)));
        assert!(!reader.can_use("Watch my plan") && !reader.query().contains("take"));
    }
    assert_eq!(reader.enter("Weighing to edit", "0").value("Coins from stack 10"), "10");
    reader.enter("Coins from stack 10", "0").sees("Goal reached!");
}

#[test]
fn a_link_can_say_that_a_question_is_showing() {
    let mut reader = Reader::open("puzzle=hats&reasoning=ask&step=4");
    let (answer, question) = (reader.picture(), reader.press(&["Next step"]).picture());
    assert_eq!(reader.query(), "puzzle=hats&reasoning=ask&step=5-question");
    assert!(Reader::open(&reader.query()).picture() == question && reader.reload().picture() == question);
    assert!(Reader::open("puzzle=hats&reasoning=ask&step=5 Question").picture() == question);
    assert!(reader.set(Name::STEP, "4").picture() == answer);
    assert!(Reader::open("puzzle=hats&step=5-question").picture() == Reader::open("puzzle=hats&step=5").picture());
}

#[test]
fn arrowing_through_a_menu_deletes_nothing() {
    let mut reader = Reader::open(&format!("puzzle=hats&mode=invent&prisoners=4&rule={}", PARITY.replace('+', "plus")));
    let menu = "Line 1, condition 1: look at";
    reader.0.act(&Action::Browse(true), "");
    assert_eq!(reader.enter(menu, "last is red").value("textarea"), "if last is red say blue\nsay red");
    reader.enter(menu, "0 + heard blue is even").0.act(&Action::Browse(false), "");
    assert_eq!(reader.value("textarea"), "if 0 + heard blue is even say blue\nsay red");
}

#[test]
fn notes_are_kept_under_what_they_are_about() {
    let is_same = |one, other| ALL.catalog.is_same_game(&Options::from_query(one), &Options::from_query(other));
    assert!(is_same("puzzle=hats&mode=invent&rule=say+od&tone=gentle&speed=x", "puzzle=hats&mode=invent"));
    assert!(is_same("puzzle=coins&mode=invent&stacks=4&fake-count=any&take=1,2,3,4", "puzzle=coins&mode=invent"));
    assert!(is_same("puzzle=coins&mode=invent&stacks=3&take=1,2,3", "puzzle=coins&mode=invent&stacks=3"));
    assert!(!is_same("puzzle=coins&mode=invent&stacks=3", "puzzle=coins&mode=invent"));
    assert!(is_same("puzzle=hats&mode=try&rule=say+red&step=2", "puzzle=hats&mode=try&rule=SAY+red"));
    assert!(!is_same("puzzle=hats&mode=try&rule=say+red", "puzzle=hats&mode=try"));
    assert!(!is_same("puzzle=hats&mode=try", "puzzle=hats&mode=invent"));
}

fn stored_games() -> Vec<Value> {
    serde_json::from_str(include_str!("../saved-games.json")).unwrap()
}

fn stored_work() -> Vec<Value> {
    serde_json::from_str(include_str!("../saved-work.json")).unwrap()
}

#[test]
fn work_that_was_stored_in_every_format_still_opens() {
    for case in stored_work() {
        let mut reader = Reader::resume(case["options"].as_str().unwrap(), case["stored"].as_str().unwrap());
        assert_eq!(reader.query(), case["query"].as_str().unwrap());
        // A game adds to the notes of earlier releases, and must then open the same from its own.
        let (stored, picture) = (reader.stored(), reader.picture());
        assert!(
            stored == case["stored"].as_str().unwrap()
                || Reader::open(case["options"].as_str().unwrap()).0.outcome().is_some()
        );
        assert!(reader.reload().stored() == stored && reader.picture() == picture);
        case["shows"].as_array().unwrap().iter().for_each(|words| _ = reader.sees(words.as_str().unwrap()));
    }
}

/// Every way to spoil one note in `text`.
fn spoilt(text: &str) -> Vec<String> {
    let notes = Notes::from_text(text);
    let mut all = Vec::new();
    for index in 0..notes.pairs().count() {
        for bad in ["", "0", "7 7 0", "99999999999 4", "é=%", "judged"] {
            let replace = |notes: Notes, (at, (key, value))| notes.with(key, if at == index { bad } else { value });
            all.push(notes.pairs().enumerate().fold(Notes::default(), replace).to_text());
        }
    }
    all
}

#[test]
fn damaged_work_never_stops_a_figure() {
    for case in [stored_work(), stored_games()].concat() {
        for stored in spoilt(case["stored"].as_str().unwrap()) {
            println!("{stored}");
            let reader = Reader::resume(case["options"].as_str().unwrap(), &stored);
            assert!(reader.0.activity().is_some() && !reader.text().is_empty());
        }
    }
}

#[test]
fn every_game_opens_as_an_earlier_release_stored_it() {
    for case in stored_games() {
        let [options, stored, query, shows] =
            ["options", "stored", "query", "shows"].map(|it| case[it].as_str().unwrap());
        let mut reader = Reader::resume(options, stored);
        for _ in 0..2 {
            assert_eq!(reader.sees(shows).query(), query);
            assert_eq!(reader.outcome().word(), case["outcome"], "{options}");
            let stars: Vec<usize> = (0..5).filter(|&goal| reader.stars().has(goal)).collect();
            assert_eq!(serde_json::json!(stars), case["stars"], "{options}");
            reader.reload();
        }
    }
}
