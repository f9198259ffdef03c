//! The text that a learner hands in.

use hats_and_coins::figure::options::Options;
use hats_and_coins::figure::{Host, Notes};
use hats_and_coins::puzzles::ALL;
use hats_and_coins::teaching::PuzzleInfo;
use hats_and_coins::teaching::lesson::LessonAction::{Finish, Hint, Press, Show};
use hats_and_coins::teaching::lesson::results::Results;
use hats_and_coins::teaching::lesson::{LessonAction, Progress};

use super::{games, lesson, stages};
use crate::reader::Reader;
use crate::request::{COINS, HATS};

/// The lines for a whole lesson or for one beat, after these actions and with this one game.
fn lines(puzzle: &PuzzleInfo, actions: &[(&str, LessonAction)], game: &Reader, alone: Option<&str>) -> Vec<String> {
    let (lesson, mut progress, saved) = (lesson(puzzle), Progress::default(), game.0.save());
    actions.iter().for_each(|&(id, action)| progress.apply(lesson.beat(id), action));
    let progress = Progress(Notes::from_text(&progress.0.to_text()));
    let work = |options: &Options| if *options == saved.options { saved.to_notes() } else { Notes::default() };
    let results = Results { catalog: &ALL.catalog, word: puzzle.word, lesson, progress: &progress, work: &work };
    let text = alone.map_or_else(|| results.of_lesson(), |id| results.of_beat(lesson.beat(id)));
    text.replace('\u{a0}', " ").lines().map(String::from).collect()
}

fn game(puzzle: &PuzzleInfo, id: &str) -> Reader {
    games::open(&stages(puzzle, lesson(puzzle).beat(id))[0], Host::Lesson)
}

#[test]
fn a_lessons_results_tell_what_was_solved_from_what_was_shown() {
    let mut rule = game(HATS, "invent");
    rule.enter("textarea", "if me is odd say next\nsay last").press(&["Watch its worst case"]);
    let actions = [
        ("start", Hint),
        ("try", Hint),
        ("try", Finish),
        ("pairs", Press(0)),
        ("pairs", Press(2)),
        ("pairs", Press(1)),
        ("pairs", Press(0)),
        ("pairs", Show(true)),
        ("three", Show(true)),
        ("three", Show(false)),
        ("three", Press(0)),
        ("three", Press(3)),
        ("even", Show(true)),
        ("plan", Finish),
        ("be-a-prisoner", Press(1)),
        ("invent", Finish),
    ];
    let expected = [
        "The prisoners and their hats: my results",
        "The puzzle: hints taken: 1",
        "Trust to luck: solved, hints taken: 1",
        "Help a friend: solved, wrong answers: 2",
        "Crack it with three (1 of 2): solved after the answer was shown",
        "  My plan: for red and red hats, call “blue”; for red and blue hats, call “red”; \
         for blue and red hats, call “red”; for blue and blue hats, call “blue”",
        "Crack it with three (2 of 2): the answer was shown",
        "Take your place in the line (1 of 2): watched",
        "Take your place in the line (2 of 2): not solved yet, wrong answers: 1",
        "The whole line: not done",
        "The one at the back: not done",
        "Write your own plan (1 of 2): solved",
        "  My plan: if me is odd say next; say last",
        "This text can be edited, so it is not proof against cheating.",
    ];
    assert_eq!(lines(HATS, &actions, &rule, None), expected);
}

#[test]
fn a_handed_out_beats_results_have_its_plan_or_its_weighings() {
    let mut plan = game(COINS, "one-weighing");
    plan.load(&[1, 2, 2]);
    let handed_in = lines(COINS, &[], &plan, Some("one-weighing"));
    assert_eq!(handed_in[1..3], ["Be careless on purpose (1 of 2): not solved yet", "  My plan: 1,2,2,0,0"]);
    assert_eq!(handed_in.len(), 4);

    let mut weighed = game(COINS, "try");
    weighed.load(&[3]).press(&["Weigh"]);
    let tried = &lines(COINS, &[], &weighed, Some("try"))[2];
    assert!(tried.starts_with("  My plan: 3 ") && tried.ends_with("stack 1: 30 g"), "{tried}");
}
