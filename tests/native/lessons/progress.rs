//! What counts as done, and where a learner goes on from.

use hats_and_coins::figure::Notes;
use hats_and_coins::puzzles::{ALL, MOVED, OUTLINES, lessons};
use hats_and_coins::teaching::lesson::{LessonAction, Progress};

use super::lesson;
use crate::request::{COINS, HATS};

#[test]
fn only_a_right_answer_of_ones_own_ticks_a_question() {
    for beat in lessons().flat_map(|(_, lesson)| lesson.beats()) {
        let mut progress = Progress::default();
        progress.apply(beat, LessonAction::Show(true));
        assert!(!progress.of(beat).done, "{}", beat.id);
        for (choice, answer) in beat.task.answers().iter().enumerate() {
            let mut progress = progress.clone();
            progress.apply(beat, LessonAction::Press(choice));
            let state = Progress(Notes::from_text(&progress.0.to_text())).of(beat);
            assert_eq!((state.done, state.chosen(&beat.task)), (answer.right, Some(choice)), "{}", beat.id);
            assert_eq!(state.can_show(&beat.task), !answer.right);
        }
    }
}

#[test]
fn a_part_is_done_when_all_its_beats_are() {
    let (lesson, mut progress) = (lesson(HATS), Progress::default());
    for part in lesson.parts() {
        for beat in part.beats {
            assert!(!progress.is_done(part));
            progress.apply(beat, LessonAction::Finish);
        }
        assert!(progress.is_done(part));
    }
}

#[test]
fn the_home_page_ticks_the_parts_that_the_lesson_does() {
    for (puzzle, lesson) in lessons() {
        let outline = &OUTLINES[ALL.puzzles.iter().position(|it| it == puzzle).unwrap()];
        let mut progress = Progress::default();
        for beat in lesson.beats().into_iter().rev() {
            progress.apply(beat, LessonAction::Finish);
            let ticks: Vec<bool> = lesson.core.iter().map(|part| progress.is_done(part)).collect();
            assert_eq!(outline.parts_done(&progress), ticks, "{}#{}", puzzle.word, beat.id);
        }
    }
}

#[test]
fn being_shown_a_code_keeps_the_learners_own() {
    let (beat, mut progress) = (lesson(HATS).beat("three"), Progress::default());
    for action in [LessonAction::Press(1), LessonAction::Show(true), LessonAction::Show(false)] {
        progress.apply(beat, action);
    }
    assert_eq!((progress.of(beat).switches, progress.of(beat).done), (0b10, false));
}

#[test]
fn a_learner_goes_on_from_the_beat_that_they_last_worked_in() {
    let (lesson, mut progress) = (lesson(HATS), Progress::default());
    let resumed = |progress: &Progress| progress.resume(lesson).map(|beat| beat.id);
    progress.apply(&lesson.opening, LessonAction::Hint);
    assert_eq!(resumed(&progress), None);
    for (id, action) in
        [("limit", LessonAction::Press(0)), ("invent", LessonAction::Work), ("pairs", LessonAction::Press(1))]
    {
        progress.apply(lesson.beat(id), action);
        assert_eq!(resumed(&progress), Some(id));
    }
}

#[test]
fn progress_from_before_the_lessons_were_cut_keeps_its_ticks_and_its_place() {
    let stored = |ids: &str| {
        Progress(Notes::from_text(&ids.split(' ').map(|id| format!("{id}=&{id}.done=1&")).collect::<String>()))
    };
    let hats =
        stored("try guessing pairs pairs-guarantee one-word three even plan be-a-prisoner hundred limit parity-bit");
    let coins = stored("try one-by-one halving reading one-weighing plan parity-bit repair eleven");
    let (mut old, mut bits) = ([hats.clone(), coins.clone()], Progress::default());
    MOVED.iter().for_each(|moved| moved.carry(&mut old[usize::from(moved.from.0 == "coins")], &mut bits));
    let parts = lessons().find(|(puzzle, _)| puzzle.word == "bits").unwrap().1.parts();
    assert_eq!(parts.filter(|part| bits.is_done(part)).count(), 2);
    for (lesson, progress, extras) in [(lesson(HATS), hats, 1), (lesson(COINS), coins, 0)] {
        assert!(lesson.core.iter().all(|part| progress.is_done(part)));
        assert_eq!(lesson.extras.iter().filter(|part| progress.is_done(part)).count(), extras);
    }
    assert_eq!(stored("try").resume(lesson(HATS)).map(|beat| beat.id), Some("pairs"));
}

#[test]
fn notes_that_make_no_sense_count_as_none() {
    let progress = Progress(Notes::from_text("pairs=&pairs.pressed=9&three=&three.pressed=99&three.switches=x"));
    for id in ["pairs", "three"] {
        assert_eq!(progress.of(lesson(HATS).beat(id)), Default::default());
    }
}
