//! The bits lesson's numbers, and its toys.

use hats_and_coins::figure::Notes;
use hats_and_coins::figure::scene::Node;
use hats_and_coins::puzzles::{MOVED, lessons};
use hats_and_coins::solver::bits::{Finding, Plan, readable};
use hats_and_coins::teaching::PuzzleInfo;
use hats_and_coins::teaching::lesson::{Beat, LessonAction, Progress, Stage, Task, Toy};
use serde_json::{Value as Json, json};

use super::audit::{Audit, says, solved};
use crate::reader::{attribute, text, visible};

fn puzzle() -> &'static PuzzleInfo {
    lessons().find(|(puzzle, _)| puzzle.word == "bits").unwrap().0
}

fn beat_of((word, id): (&str, &str)) -> &'static Beat {
    lessons().find(|(puzzle, _)| puzzle.word == word).unwrap().1.beat(id)
}

fn length(word: &Json) -> usize {
    word.as_str().unwrap().len()
}

fn flipped(figure: &Json) -> Vec<usize> {
    let [sent, received] = ["sent", "received"].map(|word| figure[word].as_str().unwrap().chars());
    (1..).zip(sent.zip(received)).filter(|(_, (sent, received))| sent != received).map(|(at, _)| at).collect()
}

pub fn check(id: &str, audit: &mut Audit) {
    for phrase in ["a 0 on one side and a 1 on the other", "a 0 or a 1"] {
        if audit.has(phrase) {
            audit.says(phrase);
        }
    }
    let (figures, hamming) = (audit.figures.clone(), Plan::Hamming.length(4));
    match id {
        "start" | "end" => assert_eq!(figures[0]["recovered"], true),
        "secret" => {
            let word = Play::of("trick").word();
            let counts: Vec<usize> = Plan::Grid.receive(&word).checks.iter().map(|check| check.ones).collect();
            assert!(counts.iter().all(|count| [0, 2, 4].contains(count)));
            assert!(counts.iter().any(|&count| count != counts[0]) && counts[..5].contains(&2));
            audit.says("Each has 0, 2 or 4, and 0 is even too");
        }
        "lay" => says!(audit, "laid these {} cards", Play::of("lay").word().iter().flatten().count()),
        "perform" => audit.says("heads for 1"),
        "wire" => {
            let (message, sent) = (length(&figures[0]["message"]), length(&figures[0]["sent"]));
            assert_eq!(figures[0]["recovered"], true);
            says!(audit, "its {} bits needed {} check bits", message, sent - message);
        }
        "one-check" => {
            assert_eq!(Plan::Hamming.message(&Play::of("three-checks").bits()), [true, false, true, true]);
            says!(audit, "The {} round bits", Plan::Hamming.message(&[false; 7]).len());
        }
        "three-checks" => {
            audit.says("No 2 bits");
            says!(audit, "So {} check bits", hamming - 4);
        }
        "encode" => {
            says!(audit, "These {} bits", hamming);
            audit.says("in 1950");
        }
        "two-flips" => {
            let other = solved(puzzle(), "puzzle=bits&plan=grid&bits=1011001011100101&flips=9,17");
            let checks = |figure: &Json| {
                let word: Vec<bool> = figure["received"].as_str().unwrap().chars().map(|bit| bit == '1').collect();
                Plan::Grid.receive(&readable(&word)).checks.iter().map(|check| check.fails).collect::<Vec<_>>()
            };
            assert_eq!((checks(&figures[0]), &figures[0]["received"]), (checks(&other), &figures[0]["repaired"]));
            says!(audit, "flips {0} cards", flipped(&figures[0]).len());
            says!(audit, "cross at {} cards. The other 2", 2 * flipped(&other).len());
            ["Which 2 flipped", "The other 2 crossings", "2 flips are noticed"]
                .into_iter()
                .for_each(|it| audit.says(it));
        }
        "lost-bit" => {
            let ones = |word: &Json| word.as_str().unwrap().matches('1').count();
            assert_eq!((&figures[0]["received"], &figures[1]["received"]), (&json!("10?11"), &json!("10011")));
            audit.says("the number of 1s even. Bit 3 got lost.");
            says!(audit, "✗ 0: With a 0 there, the message has {} 1s,", ones(&figures[1]["received"]));
            says!(audit, "✓ 1: That makes {} 1s", ones(&figures[2]["repaired"]));
            assert_eq!(figures[2]["recovered"], true);
        }
        "numbers" => {
            let checks = Plan::Hamming.checks(length(&figures[0]["sent"]));
            says!(audit, "checks {}, {} and {}", checks[0], checks[1], checks[2]);
        }
        "repair" => {
            assert_eq!([0, 3].map(|index| flipped(&figures[index])[0]), [2 | 4; 2]);
            audit.says("Checks 2 and 4 now have an odd");
            says!(audit, "✓ Bit {0}: Those checks point to bit {0}: 2 + 4 = {0}.", flipped(&figures[3])[0]);
            for figure in &figures[1..3] {
                says!(audit, "✗ Bit {0}: If bit {0} had flipped, only check {0} would be odd", flipped(figure)[0]);
            }
        }
        "longer" => {
            let bits = length(&figures[0]["received"]);
            assert_eq!(figures[0], figures[1]);
            says!(audit, "With check {} as well, the same code guards {} bits", Plan::Hamming.checks(bits)[3], bits);
            let most = (1..2000).rfind(|&length| Plan::Hamming.checks(length).len() == 10).unwrap();
            says!(audit, "Just 10 checks guard {} bits", most);
        }
        _ => {}
    }
}

/// A toy, worked from what its buttons say.
#[derive(Clone)]
struct Play {
    toy: &'static Toy,
    state: u32,
}

impl Play {
    fn of(id: &str) -> Self {
        let Task::Toy { toy, .. } = beat_of(("bits", id)).task else { panic!("{id} has no toy") };
        Self { toy, state: 0 }
    }

    fn view(&self) -> Node {
        (self.toy.view)(self.state, None)
    }

    fn word(&self) -> Vec<Option<bool>> {
        let view = self.view();
        let names =
            visible(&view).into_iter().filter(|it| it.tag == "button").filter_map(|it| attribute(it, "aria-label"));
        names.map(|name| (!name.ends_with('?')).then(|| name.ends_with('1'))).collect()
    }

    fn bits(&self) -> Vec<bool> {
        self.word().into_iter().map(Option::unwrap).collect()
    }

    fn tap(&self, position: usize) -> Self {
        Self { state: (self.toy.press)(self.state, position - 1), ..*self }
    }

    fn press(&self, name: &str) -> Self {
        let view = self.view();
        let button = visible(&view).into_iter().find(|it| it.tag == "button" && text(it) == name).expect(name);
        self.tap(1 + button.action.as_ref().unwrap().as_move::<usize>().unwrap())
    }

    fn says(&self, words: &str) -> bool {
        text(self.view().element()).contains(words)
    }

    fn is_solved(&self) -> bool {
        (self.toy.is_solved)(self.state)
    }
}

#[test]
fn the_magician_finds_every_flip_in_deal_after_deal() {
    let mut play = Play::of("trick");
    assert!(play.press("Ready").says("You flipped nothing") && !play.press("Ready").is_solved());
    for (row, column) in (1..=5).flat_map(|row| (1..=5).map(move |column| (row, column))) {
        let found = play.tap(1 + row % 5).tap(1 + row % 5).tap(5 * (row - 1) + column).press("Ready");
        assert!(found.is_solved() && found.says(&format!("row {row}, column {column}.")));
        assert_ne!(found.press("Again").word(), play.word());
        play = found.press("Again");
    }
}

#[test]
fn only_the_flipped_one_ends_a_search_and_a_wrong_guess_is_told_a_true_reason() {
    for (id, plan) in [("find", Plan::Grid), ("mend", Plan::Hamming)] {
        let mut play = Play::of(id);
        for _ in 0..12 {
            let reception = plan.receive(&play.word());
            let Finding::Flipped(flipped) = reception.finding else { panic!("{id} has no flip") };
            for guess in (1..=play.word().len()).filter(|&guess| guess != flipped) {
                let (wrong, checks) = (play.tap(guess), &reception.checks);
                let is_true = |(line, check): (usize, &hats_and_coins::solver::bits::Check)| {
                    let reason = match plan {
                        Plan::Grid => format!("its {} is even", ["row", "column"][line / 5]),
                        _ => {
                            format!("Circle {} is {}", ["A", "B", "C"][line], if check.fails { "odd" } else { "even" })
                        }
                    };
                    check.covers(guess) != check.fails
                        && (check.covers(guess) || plan != Plan::Grid)
                        && wrong.says(&reason)
                };
                assert!(!wrong.is_solved() && checks.iter().enumerate().any(is_true), "{id}: {guess}");
                assert!(wrong.tap(flipped).is_solved());
            }
            play = play.tap(flipped).press("Again");
        }
    }
}

#[test]
fn nothing_but_the_cards_tells_the_performer_what_a_friend_flipped() {
    let play = Play::of("perform");
    assert_eq!(play.press("Ready").state, 0, "a card must be flipped first");
    let shapes = |play: &Play| visible(&play.view()).len();
    for position in 1..=25 {
        let handed = play.tap(position).press("Ready");
        assert_eq!(Plan::Grid.receive(&handed.word()).finding, Finding::Flipped(position));
        assert!(
            shapes(&handed) < shapes(&play.tap(position)) && shapes(&handed) == shapes(&play.tap(1).press("Ready"))
        );
        assert!(!handed.says("Row") && !handed.tap(position % 25 + 1).is_solved() && handed.tap(position).is_solved());
    }
}

#[test]
fn just_one_way_to_lay_the_check_bits_is_right() {
    for (id, plan) in [("lay", Plan::Grid), ("encode", Plan::Hamming)] {
        let empty = Play::of(id);
        let (checks, message) =
            (plan.checks(empty.word().len()), empty.word().into_iter().flatten().collect::<Vec<_>>());
        let zeros = checks.iter().fold(empty.clone(), |play, &check| play.tap(check));
        let laid = |ones: usize| {
            let flipped = checks.iter().enumerate().filter(|(index, _)| ones >> index & 1 == 1);
            flipped.fold(zeros.clone(), |play, (_, &check)| play.tap(check))
        };
        let solved: Vec<_> = (0..1 << checks.len()).map(laid).filter(Play::is_solved).map(|play| play.bits()).collect();
        assert_eq!(solved, [plan.encode(&message)]);
        assert!(!empty.is_solved() && !zeros.is_solved() && empty.tap(3).word() == empty.word());
    }
}

#[test]
fn each_circle_halves_the_suspects() {
    for (id, solving, words) in [
        ("one-check", &[1, 3, 5, 7][..], "Any of the 4"),
        ("two-checks", &[3, 7], "Either"),
        ("three-checks", &[5], "Only"),
    ] {
        let solved: Vec<usize> = (1..=7).filter(|&position| Play::of(id).tap(position).is_solved()).collect();
        assert_eq!(solved, solving);
        assert!(solving.iter().all(|&position| Play::of(id).tap(position).says(words)), "{id}");
    }
    assert!(Play::of("one-check").tap(6).says("nobody notices"));
}

#[test]
fn every_toy_shows_a_solved_state_and_draws_damaged_ones() {
    for (puzzle, lesson) in lessons() {
        for beat in lesson.beats() {
            let Task::Toy { toy, .. } = beat.task else { continue };
            assert!((toy.is_solved)(toy.answer) && !(toy.is_solved)(0), "{}", beat.id);
            for state in [31, 0x3ff, 0xfff, 0x1555_5555, 1 << 30] {
                let notes = format!("{0}=&{0}.switches={state}&{0}.pressed={1}", beat.id, toy.switches - 1);
                let mut progress = Progress(Notes::from_text(&notes));
                for switch in 0..toy.switches {
                    let stage =
                        Stage::of(&hats_and_coins::puzzles::ALL.catalog, puzzle.word, &beat.task, progress.of(beat));
                    assert!(matches!(stage, Stage::Drawn(_)));
                    progress.apply(beat, LessonAction::Press(switch));
                }
            }
        }
    }
}

#[test]
fn a_beat_that_has_moved_takes_its_tick_and_its_answer_along() {
    for moved in MOVED {
        let (id, beat) = (moved.from.1, beat_of(moved.to));
        assert_eq!((beat.id, beat_of(moved.from).id), (moved.to.1, "start"));
        let stored = Progress(Notes::from_text(&format!("try=&try.done=1&{id}=&{id}.done=1&{id}.wrong=2")));
        let (mut old, mut new) = (stored.clone(), Progress::default());
        moved.carry(&mut old, &mut new);
        assert_eq!((new.of(beat).done, new.of(beat).wrong, &*old.0.to_text()), (true, 2, "try=&try.done=1"));

        let mut since = Progress::default();
        since.apply(beat, LessonAction::Hint);
        let before = since.clone();
        moved.carry(&mut stored.clone(), &mut since);
        assert_eq!(since, before);
    }
}
