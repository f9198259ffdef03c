//! `mode=try`, played through its buttons.

use hats_and_coins::figure::Surroundings;
use hats_and_coins::figure::game::Outcome;
use hats_and_coins::figure::scene::{Layout, Node};

use super::LONGEST;
use crate::reader::{Reader, attribute, text, visible};

const WEIGH_ALL: [&str; 3] = ["Weigh check 1", "Weigh check 2", "Weigh check 4"];

fn game(query: &str) -> Reader {
    Reader::open(&format!("puzzle=bits&mode=try&{query}"))
}

fn as_receiver(query: &str) -> Reader {
    let mut reader = game(query);
    reader.press(&["Send", "Be the receiver"]);
    reader
}

#[track_caller]
fn assert_answered(reader: &Reader, answer: &str, correct: bool) {
    assert_eq!(reader.answers(), [(answer.into(), correct)]);
}

#[test]
fn one_flip_never_fools_the_receiver_and_two_always_do() {
    let mut reader = game("");
    for one in (1..=7).map(|position| format!("Bit {position}")) {
        reader.press(&[&one, "Send"]).sees("The receiver beat you!").sees(&format!("{one} flipped."));
        let other = if one == "Bit 1" { "Bit 2" } else { "Bit 1" };
        reader.press(&["Try again", other, "Send"]).sees("You fooled the receiver!").sees("the repair was wrong");
        reader.press(&["Try again", &one, other]);
    }
    game("bits=10").press(&["Bit 2", "Bit 4", "Send"]).sees("The receiver noticed!").sees("name no position");
    game("plan=parity").press(&["Bit 2", "Send"]).sees("can only detect the error");
    game("plan=parity&erased=1").press(&["Bit 2", "Bit 4", "Send"]).sees("Bit 4 was lost, and found again.");
}

#[test]
fn the_receiver_is_judged_by_what_the_checks_say() {
    for (query, presses, answer, correct, words) in [
        ("flips=5", &["Bit 5", "Mend bit 5"][..], "5", true, "Yes! Checks 1 and 4 read odd."),
        ("flips=5", &["Bit 5", "Bit 3", "Mend bit 3"], "3", false, "Not quite."),
        ("flips=5", &["Bit 5", "Bit 5", "Mend nothing"], "none", false, "Not quite."),
        ("flips=none", &["Mend nothing"], "none", true, "Yes! Every check reads even."),
        ("flips=1,2", &["Bit 3", "Mend bit 3"], "3", true, "the repair was wrong"),
        ("bits=10&flips=2,4", &["Mend nothing"], "none", true, "name no position"),
    ] {
        assert_answered(as_receiver(query).press(&WEIGH_ALL).press(presses).sees(words), answer, correct);
    }
    assert_answered(as_receiver("plan=parity&erased=2").press(&["0"]).sees("Yes!"), "0", true);
    assert_answered(as_receiver("plan=parity&erased=3").press(&["0"]).sees("Not quite."), "0", false);
    assert_answered(as_receiver("plan=parity&flips=2").press(&["Yes"]).sees("only detect"), "yes", true);
    assert_answered(as_receiver("plan=parity&flips=2,3").press(&["No"]).sees("passes as right"), "no", true);
}

#[test]
fn the_receiver_is_shown_nothing_of_the_noise_even_with_view_all() {
    // Both arrive as 0110111.
    let [mut one, mut other] = ["bits=1011&flips=5&view=all", "bits=1111&flips=1,4&view=all"].map(as_receiver);
    for name in WEIGH_ALL.into_iter().chain(["Hint", "Hint", "Hint", "Bit 5"]) {
        assert!(one.press(&[name]).picture() == other.press(&[name]).picture(), "{name}");
    }
    one.sees("Their numbers add up to 5");
}

#[test]
fn the_hints_are_true_even_if_two_bits_flipped() {
    let mut reader = as_receiver("flips=1,2");
    reader.press(&["Hint"]).sees("If only one bit flipped, it is in every odd check");
    reader.press(&["Hint"]).sees("If only one bit flipped, the total is its position.");
    reader.press(&["Hint"]).sees("so bit 3 looks wrong.");
}

fn stage(reader: &Reader) -> Node {
    reader.0.poster(reader.0.surroundings().layout.unwrap()).pictures.remove(0).shapes
}

#[test]
fn the_first_hint_says_what_the_picture_does() {
    let mut said = Vec::new();
    for (length, layout) in [4, 11, 26].into_iter().flat_map(|length| Layout::ALL.map(|layout| (length, layout))) {
        let mut reader = as_receiver(&format!("bits={}&flips=5", &LONGEST[..length]));
        reader.0.surround(Surroundings { layout: Some(layout), ..reader.0.surroundings() });
        let (hint, stage) = (reader.press(&["Weigh check 1", "Hint"]).caption(), stage(&reader));
        let has =
            |name, start| visible(&stage).iter().any(|it| attribute(it, name).is_some_and(|it| it.starts_with(start)));
        assert_eq!(
            (hint.contains("get a tick"), hint.contains("fade")),
            (has("d", "M-5 0l4 4"), has("opacity", "0.45")),
            "{length} {layout:?}"
        );
        said.push(hint.contains("fade"));
    }
    assert!(said.contains(&true) && said.contains(&false));
}

#[test]
fn a_wrong_answer_shows_its_own_result_and_can_be_tried_again() {
    // The bits as they end up, after the cards of the checks.
    let drawn = |reader: &Reader, words: &[&str]| -> Vec<String> {
        let stage = stage(reader);
        let labels =
            visible(&stage).into_iter().filter(|it| attribute(it, "font-size") == Some("26") || words.len() > 2);
        labels.filter_map(|it| it.text.as_deref()).filter(|text| words.contains(text)).map(String::from).collect()
    };
    for (presses, words, cards, word) in [
        (&["Bit 3", "Mend bit 3"][..], "The receiver flips bit 3. Checks 2 and 4 read odd.", "even odd odd", "0100111"),
        (&["Mend nothing"], "The receiver changes nothing. Checks 1 and 4 read odd.", "odd even odd", "0110111"),
    ] {
        let mut reader = as_receiver("bits=1011&flips=5");
        reader.press(&WEIGH_ALL).press(presses).reload().sees("Not quite.").sees(words).sees("Hmm…");
        assert_eq!(
            (drawn(&reader, &["odd", "even", "?"]).join(" "), drawn(&reader, &["0", "1"]).concat()),
            (cards.into(), word.into())
        );
        assert!(reader.outcome() == Outcome::Playing && !reader.text().contains("Bit 5!"));
        assert_eq!(reader.press(&["Try again", "Bit 5", "Mend bit 5"]).sees("Bit 5!").outcome(), Outcome::Won);
        assert_eq!(drawn(&reader, &["0", "1"]).concat(), "0110011");
        // The readings that named the bit stay, each over what it has become.
        assert_eq!(drawn(&reader, &["odd", "even", "?"]).join(" "), "odd even even odd even");
    }
    let mut reader = as_receiver("bits=1011&plan=parity&erased=3");
    reader.press(&["0"]).sees("With a 0 there, the number of ones is odd.");
    assert_eq!((drawn(&reader, &["0", "1"]).concat().as_str(), reader.outcome()), ("10011", Outcome::Playing));
}

#[test]
fn picking_a_bit_leaves_the_next_check_to_be_weighed() {
    let mut reader = as_receiver("flips=5");
    assert!(reader.press(&["Bit 5"]).can_use("Mend bit 5"));
    reader.press(&WEIGH_ALL).press(&["Mend bit 5"]).sees("Yes!");
}

#[test]
fn every_position_of_the_longest_word_has_a_button() {
    let mut reader = game(&format!("bits={LONGEST}"));
    for name in (1..=31).map(|position| format!("Bit {position}")) {
        if !reader.can_use(&name) {
            reader.press(&["Later bits"]);
        }
        reader.press(&[&name]);
    }
    reader.press(&["Send"]).sees("31 bits flipped.");
}

#[test]
fn saved_work_opens_where_it_was_left() {
    let notes = ["round=seeking", "struck=3+5", "weighed=2", "picked=6"].map(|note| format!("&own.notes.{note}"));
    let stored = format!("options=puzzle%3Dbits%26mode%3Dtry&own=&own.notes={}", notes.concat());
    let mut reader = Reader::resume("puzzle=bits&mode=try", &stored);
    reader.sees("Check 2 reads odd.").press(&["Mend bit 6"]).reload().sees("Yes!");
    reader.press(&["Play again"]).sees("You are the noise.");
    assert!(!reader.stored().contains("struck"));
}

#[test]
fn a_grid_is_played_by_its_rows_and_columns() {
    game("plan=grid").press(&["Bit 5", "Send"]).sees("The receiver beat you!");
    game("plan=grid").press(&["Bit 1", "Bit 5", "Send"]).sees("The receiver noticed!");
    game("plan=grid").press(&["Bit 1", "Bit 2", "Bit 4", "Bit 5", "Send"]).sees("You fooled the receiver!");
    let mut reader = as_receiver("plan=grid&flips=6");
    reader
        .press(&["Check the rows"])
        .sees("Only row 2 is odd.")
        .press(&["Check the columns"])
        .sees("Only column 3 is odd.");
    reader.press(&["Bit 4", "Mend bit 4"]).sees("Not quite.").sees("Every row is even. Columns 1 and 3 are odd.");
    reader.press(&["Try again", "Bit 6", "Mend bit 6"]).reload().sees("They cross at bit 6");
    assert_eq!(reader.outcome(), Outcome::Won);
}

#[test]
fn a_word_that_has_arrived_starts_at_the_receiver_and_can_be_dealt_again() {
    let mut reader = game("received=1100010&order=right-to-left");
    assert!(reader.sees("You are the receiver.").0.save().is_untouched());
    reader.press(&WEIGH_ALL).press(&["Bit 3", "Mend bit 3"]).sees("Yes!").sees("the message is 1101.");
    assert!(
        reader.press(&["Play again"]).can_use("Weigh check 1") && reader.query().contains("bits=1101&received=any")
    );
    let view = reader.0.view();
    let row = visible(&view).into_iter().filter(|it| attribute(it, "aria-pressed").is_some());
    assert_eq!(row.map(text).collect::<String>(), "7654321");
    assert_answered(game("plan=parity&parity=odd&received=10?11").press(&["0"]).sees("Yes!"), "0", true);
}
