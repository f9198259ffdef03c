//! The lessons and the home page: their numbers, their shape, and the figures that only they have.

mod audit;
mod coins;
mod hats;

use audit::{Audit, solved};
use hats_and_coins::puzzles::ALL;
use hats_and_coins::puzzles::hats::pages::codebook::{self, Codebook};
use hats_and_coins::teaching::PuzzleInfo;
use hats_and_coins::teaching::lesson::{Block, Lesson, LessonAction, Progress, Transmission};

use crate::request::{COINS, HATS};

fn lesson(puzzle: &PuzzleInfo) -> &'static Lesson {
    puzzle.pages.lesson.unwrap()
}

fn audit_lesson(kind: &'static PuzzleInfo, check: fn(&str, &mut Audit)) {
    Audit::new(kind, lesson(kind).lead, &[""]).finish();
    for section in lesson(kind).sections {
        let mut audit = Audit::of_section(kind, section.id);
        check(section.id, &mut audit);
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
fn the_home_page_poses_the_puzzles_in_its_figures() {
    for (puzzle, Lesson { teaser, .. }) in ALL.lessons() {
        Audit::new(puzzle, teaser.rules, &[teaser.example.query]).finish();
    }
}

#[test]
#[should_panic(expected = "are unchecked")]
fn a_number_that_nothing_accounts_for_is_noticed() {
    Audit::new(HATS, "Of 100 prisoners, seven go free.", &[""]).finish();
}

#[test]
fn only_its_one_right_answer_opens_a_question() {
    for lesson in [HATS, COINS].map(lesson) {
        for (part, section) in lesson.sections.iter().enumerate() {
            for (index, block) in section.blocks.iter().enumerate() {
                let Block::Ask(prompt, answers) = block else { continue };
                assert_eq!(answers.iter().filter(|answer| answer.right).count(), 1, "{prompt}");
                assert!(index + 1 < section.blocks.len(), "{prompt} has nothing to reveal");
                for (choice, answer) in answers.iter().enumerate() {
                    let mut progress = Progress::new(lesson);
                    progress.apply(LessonAction::Choose((part, index), choice));
                    assert_eq!(progress.parts[part].gates[index].open, answer.right);
                }
            }
        }
    }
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
    assert_eq!(Codebook::of(codebook::TOY.goal.unwrap().answer).calls, parity("blue"));
}

#[test]
fn a_parity_bit_catches_every_single_flip_and_misses_every_double() {
    let sent = Transmission::default();
    assert!(sent.letter() == 'H' && !sent.is_caught());
    for first in 0..Transmission::BITS {
        let mut once = sent;
        once.flip(first);
        assert!(once.is_caught() && once.bit(first) != sent.bit(first));
        for second in 0..first {
            let mut twice = once;
            twice.flip(second);
            assert!(!twice.is_caught() && twice.letter() != sent.letter());
        }
    }
}

#[test]
fn no_section_is_done_merely_by_opening_it() {
    for lesson in [HATS, COINS].map(lesson) {
        let mut progress = Progress::new(lesson);
        for (index, section) in lesson.sections.iter().enumerate() {
            progress.apply(LessonAction::Open(index, true));
            assert!(!progress.parts[index].is_done(), "{}", section.id);
        }
    }
}
