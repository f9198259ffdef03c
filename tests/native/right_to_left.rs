//! Arabic, whose words run from right to left round pictures and sums that do not.

use std::fs;
use std::path::{Path, PathBuf};

use hats_and_coins::figure::scene::{Layout, lettering, paint};
use hats_and_coins::puzzles::lessons;
use hats_and_coins::words::{self, Speaking, Voice};

use crate::reader::Reader;

const SIGNS: [char; 5] = ['+', '−', '×', '÷', '='];

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("words")
}

fn speak_arabic() -> Speaking {
    words::load_folder(&folder()).unwrap();
    Voice::new("ar", "").speak()
}

#[test]
fn a_sum_has_no_place_for_a_line_to_break() {
    let _speaking = speak_arabic();
    let answers = lessons().flat_map(|(_, lesson)| lesson.beats()).flat_map(|beat| beat.task.answers());
    let mut texts: Vec<String> = answers.map(|answer| answer.reply.text()).collect();
    let doubling = Reader::open("lang=ar&stacks=5&coins=16&fake-count=any&fake-stacks=2,5&step=3").0;
    texts.push(doubling.poster(Layout::Wide).caption);
    assert!(texts.last().unwrap().contains("2\u{a0}+\u{a0}16"));
    assert!(texts.iter().any(|text| text.contains("1\u{a0}+\u{a0}2\u{a0}=\u{a0}3")));
    for (text, sign) in texts.iter().flat_map(|text| SIGNS.map(|sign| (text, sign))) {
        assert!(!text.contains(&format!(" {sign} ")), "{text}");
    }
}

/// Otherwise "2 + 4 = 6" would be laid out as "6 = 4 + 2".
#[test]
fn every_sum_in_the_words_keeps_its_order() {
    for file in fs::read_dir(folder().join("ar")).unwrap().map(|file| file.unwrap().path()) {
        for line in fs::read_to_string(&file).unwrap().lines().filter(|line| !line.starts_with('#')) {
            let text = line.split_once(" = ").filter(|_| !line.starts_with(' ')).map_or(line, |halves| halves.1);
            for loose in text.split(r#"\u2069"#).filter_map(|piece| piece.split(r#"\u2066"#).next()) {
                let marks: Vec<char> = loose.chars().filter(|mark| !mark.is_whitespace()).collect();
                let is_sum = |it: &[char]| it[0].is_ascii_digit() && SIGNS.contains(&it[1]) && it[2].is_ascii_digit();
                assert!(!marks.windows(3).any(is_sum), "{}: {line}", file.display());
            }
        }
    }
}

#[test]
fn the_mark_after_a_number_in_a_picture_is_on_its_left() {
    let drawn = |text| lettering::label(0.0, 0.0, 1.0, paint::INK, text).element().text.clone().unwrap();
    assert_eq!(&*drawn("7!"), "7!");
    let _speaking = speak_arabic();
    assert_eq!(&*drawn("7!"), "\u{202b}7!\u{202c}");
    assert_eq!(&*drawn("2 + 16"), "2 + 16");
}

#[test]
fn an_arrow_key_acts_as_the_button_on_its_side() {
    words::load_folder(&folder()).unwrap();
    let keys = |query| ["ArrowLeft", "ArrowRight"].map(|key| Reader::open(query).0.key(key));
    let [none, next] = keys("puzzle=hats&mode=try");
    assert!(none.is_none() && next.is_some());
    assert_eq!(keys("puzzle=hats&mode=try&lang=ar"), [next, none]);
    // A story's controls run as its picture does.
    assert_eq!(keys("puzzle=hats&lang=ar"), keys("puzzle=hats"));
}
