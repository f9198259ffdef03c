//! How a game behaves in a lesson, and in a beat that is handed out.

use hats_and_coins::figure::game::Outcome;
use hats_and_coins::figure::options::Mode;
use hats_and_coins::figure::{Host, Surroundings};
use hats_and_coins::puzzles::lessons;
use hats_and_coins::teaching::lesson::{Stage, Task};

use super::{lesson, stages};
use crate::reader::Reader;
use crate::request::{HATS, Request};

pub fn open(stage: &Stage, host: Host) -> Reader {
    let mut reader = Reader::open(&stage.options().unwrap().to_query());
    reader.0.surround(Surroundings { host, ..reader.0.surroundings() });
    reader.0.finish();
    reader
}

/// Every game in every lesson, with its beat's id.
fn games() -> Vec<(&'static str, Stage)> {
    let beats = lessons().flat_map(|(puzzle, lesson)| lesson.beats().into_iter().map(move |beat| (puzzle, beat)));
    let played = beats.filter(|(_, beat)| matches!(beat.task, Task::Play { .. }));
    played.map(|(puzzle, beat)| (beat.id, stages(puzzle, beat).remove(0))).collect()
}

#[test]
fn a_game_in_a_lesson_neither_states_the_puzzle_nor_has_a_show_me() {
    for (id, stage) in games() {
        let is_try = Request::read(stage.options().unwrap()).unwrap().settings.mode == Mode::Try;
        for host in [Host::Lesson, Host::Handout] {
            let reader = open(&stage, host);
            let most = if is_try { 16 } else { 30 };
            assert!((1..=most).contains(&reader.caption().split_whitespace().count()), "{id}: {}", reader.caption());
            assert!(!reader.can_use("Show me"), "{id}");
        }
    }
    let mut anywhere = Reader::open("puzzle=coins&mode=try");
    assert!(anywhere.sees("10 stacks").can_use("Show me"));
}

#[test]
fn a_handed_out_game_gives_every_hint_but_the_last() {
    for (id, stage) in games() {
        let hints = |host| {
            let (mut reader, mut seen) = (open(&stage, host), Vec::new());
            for _ in 0..10 {
                let hint = reader.press(&["Hint"]).caption().split_once(": ").unwrap().1.to_owned();
                seen.extend((!seen.contains(&hint)).then_some(hint));
            }
            assert_eq!(reader.0.record().unwrap().hints, seen.len(), "{id}");
            seen
        };
        assert_eq!(hints(Host::Lesson).split_last().unwrap().1, hints(Host::Handout), "{id}");
    }
}

#[test]
fn more_presses_on_a_handed_out_hint_do_not_fill_in_the_answer() {
    let stage =
        Stage::Game(hats_and_coins::options::Options::from_query("puzzle=hats&mode=try&plan=count&prisoners=9"));
    let blanks = |host| open(&stage, host).press(&["Hint"; 3]).text().matches('?').count();
    assert!(blanks(Host::Handout) > blanks(Host::Lesson));
}

#[test]
fn the_first_game_of_the_hats_is_one_guess() {
    for color in ["Red", "Blue"] {
        let mut reader = open(&stages(HATS, lesson(HATS).beat("try"))[0], Host::Lesson);
        assert_eq!(reader.press(&[color]).sees("Your hat is").outcome(), Outcome::Won);
        assert!(reader.can_use("Play again") && !reader.can_use("Your score"));
    }
}

#[test]
fn show_me_writes_a_rule_a_line_at_a_time() {
    let shown = &stages(HATS, lesson(HATS).beat("invent"))[1..];
    let rules: Vec<_> = shown.iter().map(|stage| open(stage, Host::Lesson).value("textarea")).collect();
    assert_eq!(rules, ["say last", "if me is odd say next; say last"]);
}
