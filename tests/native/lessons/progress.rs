//! What counts as done, and where a learner goes on from.

use hats_and_coins::figure::Notes;
use hats_and_coins::puzzles::lessons;
use hats_and_coins::teaching::lesson::{LessonAction, Progress};

use super::lesson;
use crate::request::HATS;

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
fn being_shown_a_code_keeps_the_learners_own() {
    let (beat, mut progress) = (lesson(HATS).beat("three"), Progress::default());
    for action in [LessonAction::Press(1), LessonAction::Show(true), LessonAction::Show(false)] {
        progress.apply(beat, action);
    }
    assert_eq!((progress.of(beat).switches, progress.of(beat).done), (0b10, false));
}

#[test]
fn a_learner_goes_on_from_the_first_beat_that_they_have_not_got_past() {
    let (lesson, mut progress) = (lesson(HATS), Progress::default());
    let resumed = |progress: &Progress| progress.resume(lesson).map(|beat| beat.id);
    assert_eq!(resumed(&progress), None);
    progress.apply(lesson.beat("pairs"), LessonAction::Press(0));
    assert_eq!(resumed(&progress), Some("pairs"));
    progress.apply(lesson.beat("pairs"), LessonAction::Press(1));
    assert_eq!(resumed(&progress), Some("pairs-guarantee"));
}

#[test]
fn notes_that_make_no_sense_count_as_none() {
    let progress = Progress(Notes::from_text("pairs=&pairs.pressed=9&three=&three.pressed=99&three.switches=x"));
    for id in ["pairs", "three"] {
        assert_eq!(progress.of(lesson(HATS).beat(id)), Default::default());
    }
}
