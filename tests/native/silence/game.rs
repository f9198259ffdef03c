//! `mode=try`.

use hats_and_coins::figure::game::Outcome;

use crate::reader::Reader;

const UNKNOWN: &str = "I don’t know";

fn open(query: &str) -> Reader {
    Reader::open(&format!("puzzle=silence&mode=try&{query}"))
}

#[test]
fn answering_rightly_in_every_round_wins() {
    assert_eq!(open("").press(&["Red"]).outcome(), Outcome::Won);
    let mut reader = open("turns=together");
    reader.press(&[UNKNOWN, "Next round"]).reload().sees("Round 2").press(&[UNKNOWN, "Next round", "Red"]);
    assert_eq!(reader.outcome(), Outcome::Won);
    assert_eq!(reader.answers(), [("unknown".into(), true), ("red".into(), true)]);
}

#[test]
fn a_lucky_guess_does_not_win_and_starts_the_rounds_again() {
    let mut reader = open("turns=together");
    reader.press(&[UNKNOWN, "Next round", "Red"]).sees("only a guess").reload().sees("only a guess");
    assert_eq!(reader.outcome(), Outcome::Playing);
    reader.press(&["Try again"]).sees("Round 1");
}

#[test]
fn not_knowing_when_you_could_have_known_does_not_win() {
    let mut reader = open("");
    assert_eq!(reader.press(&[UNKNOWN]).sees("You could have known").outcome(), Outcome::Playing);
    assert_eq!(reader.press(&["Try again", "Blue"]).sees("Not quite").outcome(), Outcome::Playing);
    assert_eq!(reader.press(&["Try again", "Red"]).outcome(), Outcome::Won);
}

#[test]
fn if_nobody_can_know_then_saying_so_wins() {
    assert_eq!(open("supply=any").press(&[UNKNOWN]).sees("Nobody can ever know").outcome(), Outcome::Won);
}

#[test]
fn a_players_crossings_are_kept_and_can_be_taken_back() {
    let (mut reader, fresh) = (open(""), open("").picture());
    let crossed = reader.press(&["red, blue, blue", "No. 1"]).picture();
    assert!(crossed != fresh && reader.reload().picture() == crossed);
    reader.press(&["red, blue, blue", "No. 3"]);
    assert_eq!(reader.0.save().own.notes.to_text(), "");
}

/// The hats declare `colors` and `hats` too, in another order.
#[test]
fn work_outlasts_a_reload_with_options_that_another_puzzle_also_has() {
    let mut reader = open("sight=line&colors=black,white&hats=000");
    let stored = reader.press(&["White"]).stored();
    assert_eq!(reader.reload().sees("Not quite").stored(), stored);
}
