//! The lessons: their numbers, their shape, and the figures that only they have.

mod audit;
mod balance;
mod bits;
mod coins;
mod games;
mod hats;
mod progress;
mod results;
mod silence;

use audit::{Audit, solved};
use hats_and_coins::figure::options::Reasoning;
use hats_and_coins::figure::{Command, Platform, Saved, Session};
use hats_and_coins::puzzles::hats::options::Color;
use hats_and_coins::puzzles::hats::pages::lesson::codebook::{self, Codebook};
use hats_and_coins::puzzles::{ALL, MOVED, lessons};
use hats_and_coins::teaching::PuzzleInfo;
use hats_and_coins::teaching::lesson::{self, Beat, BeatState, Lesson, Stage, Task};

use crate::request::{COINS, HATS, Puzzle, Request};

/// What holds each beat of a puzzle's lesson to the solver. A lesson that is missing here fails.
const AUDITS: &[(&str, Check)] = &[
    ("hats", hats::check),
    ("coins", coins::check),
    ("balance", balance::check),
    ("bits", bits::check),
    ("silence", silence::check),
];

type Check = fn(&str, &mut Audit);

fn lesson(puzzle: &PuzzleInfo) -> &'static Lesson {
    lessons().find(|(own, _)| *own == puzzle).unwrap().1
}

/// A beat's stage at first, and then for each answer or for "Show me".
fn stages(puzzle: &PuzzleInfo, beat: &Beat) -> Vec<Stage> {
    let fresh = BeatState::default();
    let chosen = (0..beat.task.answers().len()).map(|choice| BeatState { pressed: Some(choice), ..fresh });
    let examples = if let Task::Play { shown, .. } = beat.task { shown.len() } else { 0 };
    let shown = (0..examples).map(|example| BeatState { shown: true, example, ..fresh });
    [fresh]
        .into_iter()
        .chain(chosen)
        .chain(shown)
        .map(|state| Stage::of(&ALL.catalog, puzzle.word, &beat.task, state))
        .collect()
}

#[test]
fn every_lesson_agrees_with_the_solver() {
    for (kind, lesson) in lessons() {
        let (_, check) =
            AUDITS.iter().find(|it| it.0 == kind.word).unwrap_or_else(|| panic!("{} has no audit", kind.word));
        let mut about = Audit::new(kind, &[lesson.teaser.text(), lesson.description.text()].join(" "), &[""]);
        if about.has("minutes") {
            about.says("in 10 minutes");
        }
        about.finish();
        for beat in lesson.beats() {
            let mut audit = Audit::of_beat(kind, beat);
            check(beat.id, &mut audit);
            audit.finish();
        }
    }
}

#[test]
#[should_panic(expected = "unknown key prisoner")]
fn a_misspelt_key_in_a_beat_is_noticed() {
    _ = Stage::of(&ALL.catalog, "hats", &Task::Look { query: "mode=compare&prisoner=3" }, BeatState::default());
}

#[test]
fn the_main_paths_go_straight_to_the_discovery() {
    let path =
        |puzzle| lesson(puzzle).beats().iter().map(|beat| beat.id).take_while(|&id| id != "end").collect::<Vec<_>>();
    assert_eq!(path(HATS)[..4], ["start", "try", "pairs", "three"]);
    assert!(path(COINS).ends_with(&["one-weighing", "plan", "eleven"]));
}

#[test]
fn no_lesson_has_a_green_hat() {
    for (puzzle, lesson) in lessons() {
        for beat in lesson.beats() {
            for options in stages(puzzle, beat).iter().filter_map(Stage::options) {
                if let Puzzle::Hats(hats) = Request::read(options).unwrap().puzzle {
                    assert!(!hats.colors.contains(&Color::Green), "{}", beat.id);
                }
            }
        }
    }
}

#[test]
fn a_handed_out_question_about_coins_says_what_real_and_fake_ones_weigh() {
    for beat in lesson(COINS).parts().flat_map(|part| part.beats) {
        let said: String =
            beat.given.iter().chain([&beat.prompt]).map(|word| word.text().replace('\u{a0}', " ")).collect();
        if let Puzzle::Coins(coins) = Request::read(stages(COINS, beat)[0].options().unwrap()).unwrap().puzzle {
            assert!(said.contains(&format!("real coin weighs {} g", coins.setup.genuine_weight())), "{}", beat.id);
            assert!(said.contains(&format!("fake weighs {} g", coins.setup.fake_weights()[0])), "{}", beat.id);
        }
    }
}

#[test]
fn every_released_link_leads_to_a_beat_of_its_own() {
    let released = [
        (
            HATS,
            "start try guessing pairs pairs-guarantee one-word three even plan be-a-prisoner hundred limit parity-bit end \
             slips unnoticed colours clock invent compare",
        ),
        (
            COINS,
            "start try one-by-one halving reading one-weighing plan parity-bit repair end heavier eleven twelve \
             two-weighings any-fakes doubling invent compare",
        ),
    ];
    for (puzzle, ids) in released {
        for id in ids.split(' ') {
            let moved = MOVED.iter().find(|moved| moved.from == (puzzle.word, id));
            let (word, id) = moved.map_or((puzzle.word, id), |moved| moved.to);
            assert_eq!(lessons().find(|it| it.0.word == word).unwrap().1.beat(id).id, id);
        }
    }
    for (_, lesson) in lessons() {
        let beats = lesson.beats();
        assert!(beats.iter().all(|beat| beat.id != "latest"), "the progress has a note of that name");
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

/// A story that asks goes on to the right answer whatever the reader said, so a lesson must put its own questions.
#[test]
fn no_story_that_is_stepped_through_asks_questions() {
    for (puzzle, lesson) in lessons() {
        for stage in lesson.beats().iter().flat_map(|beat| stages(puzzle, beat)) {
            if let Stage::Steps(options) | Stage::Clip(options) = stage {
                assert_ne!(
                    Request::read(&options).unwrap().settings.reasoning,
                    Reasoning::Ask,
                    "{}",
                    options.to_query()
                );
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
