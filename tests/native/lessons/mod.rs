//! The lessons: their numbers, their shape, and the figures that only they have.

mod audit;
mod coins;
mod hats;
mod progress;

use audit::{Audit, solved};
use hats_and_coins::figure::options::Name;
use hats_and_coins::figure::{Command, Platform, Saved, Session};
use hats_and_coins::puzzles::hats::pages::lesson::codebook::{self, Codebook};
use hats_and_coins::puzzles::{ALL, lessons};
use hats_and_coins::teaching::PuzzleInfo;
use hats_and_coins::teaching::lesson::{self, Beat, BeatState, Lesson, Stage, Task};

use crate::reader::Reader;
use crate::request::{COINS, HATS};

fn lesson(puzzle: &PuzzleInfo) -> &'static Lesson {
    lessons().find(|(own, _)| *own == puzzle).unwrap().1
}

/// A beat's stage at first, and then for each answer or for "Show me".
fn stages(puzzle: &PuzzleInfo, beat: &Beat) -> Vec<Stage> {
    let fresh = BeatState::default();
    let chosen = (0..beat.task.answers().len()).map(|choice| BeatState { pressed: Some(choice), ..fresh });
    let shown = matches!(beat.task, Task::Play { .. }).then_some(BeatState { shown: true, ..fresh });
    [fresh]
        .into_iter()
        .chain(chosen)
        .chain(shown)
        .map(|state| Stage::of(&ALL.catalog, puzzle.word, &beat.task, state))
        .collect()
}

fn audit_lesson(kind: &'static PuzzleInfo, check: fn(&str, &mut Audit)) {
    let Lesson { teaser, description, .. } = lesson(kind);
    let mut about = Audit::new(kind, &[teaser.text(), description.text()].join(" "), &[""]);
    about.says("in 10 minutes");
    about.finish();
    for beat in lesson(kind).beats() {
        let mut audit = Audit::of_beat(kind, beat);
        check(beat.id, &mut audit);
        audit.finish();
    }
}

#[test]
fn the_hats_lesson_agrees_with_the_solver() {
    audit_lesson(HATS, hats::check);
}

#[test]
fn the_coins_lesson_agrees_with_the_solver() {
    audit_lesson(COINS, coins::check);
}

#[test]
fn every_released_link_leads_to_a_beat_of_its_own() {
    let released = [
        (HATS, "try guessing pairs one-word three be-a-prisoner hundred limit slips colours invent parity-bit"),
        (COINS, "try one-by-one halving reading one-weighing eleven twelve any-fakes invent parity-bit"),
    ];
    for (puzzle, ids) in released {
        ids.split(' ').for_each(|id| assert_eq!(lesson(puzzle).beat(id).id, id));
        let beats = lesson(puzzle).beats();
        beats.iter().for_each(|beat| assert_eq!(beats.iter().filter(|other| other.id == beat.id).count(), 1));
    }
}

#[test]
fn every_figure_opens_and_can_be_shared_and_an_answer_plays_out_in_ten_seconds() {
    for (puzzle, lesson) in lessons() {
        for beat in lesson.beats() {
            for stage in stages(puzzle, beat) {
                let Some(options) = stage.options() else { continue };
                assert!(
                    ALL.catalog.read(options).and(ALL.catalog.read(&lesson::shared(options))).is_ok(),
                    "{}",
                    beat.id
                );
                let mut session = Session::new(&ALL.catalog, Platform::PLAIN, Saved::default());
                session.open(options.clone());
                session.finish();
                assert_eq!(session.status().paused, !matches!(stage, Stage::Clip(_)), "{}", beat.id);
                match beat.task {
                    Task::Open { .. } => session.command(Command::Pause),
                    Task::Watch { .. } => _ = session.tick(40.0),
                    _ => _ = session.tick(10.0),
                }
                assert!(session.status().paused, "{} is too slow: {}", beat.id, options.to_query());
            }
        }
    }
}

#[test]
fn a_beat_is_a_sentence_or_two_and_at_most_three_answers() {
    let count = |text: String| text.split(' ').count();
    for (_, lesson) in lessons() {
        for beat in &lesson.beats()[1..] {
            let answers = beat.task.answers();
            assert!(answers.len() <= 3 && count(beat.prompt.text()) <= 28, "{}", beat.id);
            assert!(answers.iter().all(|answer| count(answer.reply.text()) <= 22), "{}", beat.id);
            assert_eq!(answers.iter().any(|answer| answer.right), !answers.is_empty(), "{}", beat.id);
        }
    }
}

#[test]
fn the_rule_that_has_been_taught_is_right_even_after_wrong_answers() {
    let stage = &stages(HATS, lesson(HATS).beat("be-a-prisoner"))[0];
    let query = stage.options().unwrap().with(Name::CONTROLS, "steps").to_query();
    let report = solved(HATS, &query);
    let is_blue = |color: &serde_json::Value| color == "blue";
    let hats: Vec<bool> = report["hats"].as_array().unwrap().iter().map(is_blue).collect();
    for mistakes in 0..1 << (hats.len() - 1) {
        let mut reader = Reader::open(&query);
        for index in 1..hats.len() {
            let others = hats.iter().enumerate().skip(1).filter(|&(other, &blue)| blue && other != index).count();
            let fits = (others % 2 == 0) == is_blue(&report["calls"][0]);
            let follows_rule = mistakes >> (index - 1) & 1 == 0;
            reader.press(&[if fits == follows_rule { "Red" } else { "Blue" }]);
            reader.sees(if follows_rule { "Yes!" } else { "Not quite." });
            if index + 1 < hats.len() {
                reader.press(&["Next step"]);
            }
        }
    }
}

#[test]
#[should_panic(expected = "are unchecked")]
fn a_number_that_nothing_accounts_for_is_noticed() {
    Audit::new(HATS, "Of 100 prisoners, seven go free.", &[""]).finish();
}

#[test]
fn the_only_codes_that_work_are_the_two_parity_codes() {
    let codes = (0..16).map(|bits: u8| Codebook { calls: [0, 1, 2, 3].map(|card| bits >> card & 1) });
    let mut working = Vec::new();
    for code in codes {
        let Some(doubt) = code.doubt() else {
            working.push(code.calls);
            continue;
        };
        let (own, other) = (doubt.position - 2, 3 - doubt.position);
        let [first, second] = doubt.cards.map(|card| Codebook::CARDS[card]);
        assert!(first[own] != second[own] && [first[other], second[other]] == [doubt.other; 2]);
        assert_eq!(code.calls[doubt.cards[0]], code.calls[doubt.cards[1]]);
    }
    let parity = |even| {
        let call = |[second, third]: [u8; 2]| solved(HATS, &format!("even={even}&hats=0{second}{third}"));
        Codebook::CARDS.map(|hats| u8::from(call(hats)["calls"][0] == "blue"))
    };
    assert_eq!(working, [parity("red"), parity("blue")]);
    assert_eq!(Codebook::of(codebook::TOY.answer).calls, parity("blue"));
}
