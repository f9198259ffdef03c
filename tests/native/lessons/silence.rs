//! The silence lesson's numbers and claims.

use hats_and_coins::figure::game::Outcome;
use hats_and_coins::figure::{Action, Host};
use hats_and_coins::puzzles::ALL;
use hats_and_coins::teaching::PuzzleInfo;
use hats_and_coins::teaching::lesson::Task;
use serde_json::{Value as Json, json};

use super::audit::{Audit, says, solved};
use super::{games, lesson, stages};
use crate::reader::{attribute, text, visible};

fn silence() -> &'static PuzzleInfo {
    ALL.puzzles.iter().find(|puzzle| puzzle.word == "silence").unwrap()
}

/// The round in which each knows, or 0.
fn rounds(report: &Json) -> Vec<u64> {
    report["knowsIn"].as_array().unwrap().iter().map(|round| round.as_f64().unwrap_or(0.0) as u64).collect()
}

fn report(query: &str) -> Json {
    solved(silence(), &format!("puzzle=silence&{query}"))
}

fn knows(query: &str) -> Vec<u64> {
    rounds(&report(query))
}

fn wearing(report: &Json, color: &str) -> usize {
    report["hats"].as_array().unwrap().iter().filter(|&hat| hat == color).count()
}

pub fn check(id: &str, audit: &mut Audit) {
    let figure = audit.figures.first().cloned().unwrap_or_default();
    let people = || rounds(&figure).len();
    match id {
        "start" => {
            assert_eq!((rounds(&figure), &figure), (vec![0, 0, 1], &report("supply=3 red, 2 blue")));
            audit.says("3 wise men get hats from a box of 3 red and 2 blue");
            audit.says("only 2 people");
        }
        "seeing" => {
            assert_eq!((rounds(&figure)[0], &figure), (1, &report("hats=RB&supply=2 red, 1 blue")));
            audit.says("2 people get hats from a box of 2 red and 1 blue");
        }
        "two" => assert_eq!((rounds(&figure), knows("hats=RB")[0]), (vec![0, 1], 1)),
        "first-answer" => {
            assert_eq!(knows("sight=line&hats=RBB")[0], 1);
            audit.says("3 people");
        }
        "second-answer" => assert_eq!([knows("sight=line&hats=RRB"), knows("sight=line&hats=BRB")], [[0, 1, 1]; 2]),
        "line" => {
            assert_eq!((rounds(&figure), &figure["hats"][2]), (vec![0, 0, 1], &json!("red")));
            assert_eq!(rounds(&audit.figures[2]), [0, 1, 1]);
            audit.says("✓ Red");
            let left = figure["dealsLeft"].as_f64().unwrap();
            says!(audit, "crossed out {} cards", figure["deals"].as_f64().unwrap() - left);
            says!(audit, "the {} that are left", left);
        }
        "wise-men" => assert_eq!(figure, report("sight=line")),
        "wall" => {
            assert_eq!(
                (rounds(&figure)[..2].to_vec(), knows("sight=wall&supply=2 red, 2 blue&hats=BRRB")[0]),
                (vec![0, 1], 1)
            );
            says!(
                audit,
                "{} people wear {} red and {} blue",
                people(),
                wearing(&figure, "red"),
                wearing(&figure, "blue")
            );
        }
        "together" => {
            assert_eq!(rounds(&figure), [3; 3]);
            says!(audit, "Now {} people", people());
            says!(audit, "With 2 blue hats, someone knows in round {}", knows("turns=together&hats=RBB")[0]);
            says!(audit, "With 1, in round {}", knows("turns=together&hats=RRB")[0]);
        }
        "muddy" => says!(audit, "{} muddy children know in round {}", wearing(&figure, "brown"), rounds(&figure)[0]),
        "more-mud" => {
            let (muddy, round) = (wearing(&figure, "brown"), rounds(&figure)[0]);
            says!(audit, "{} of {} children", muddy, people());
            says!(audit, "✓ Round {}", round);
            says!(audit, "{} muddy children know in round {}", muddy, round);
            says!(audit, "sees {} muddy faces, and waits to hear whether those know in round {}", muddy - 1, round - 1);
            ["✗ Round 2", "✗ Round 5"].into_iter().for_each(|answer| audit.says(answer));
        }
        "untold" => {
            assert_eq!((rounds(&figure), &figure["deals"]), (vec![0; 5], &figure["dealsLeft"]));
            says!(audit, "When do the {} know", wearing(&figure, "brown"));
            ["✗ Round 3", "✓ Never"].into_iter().for_each(|answer| audit.says(answer));
        }
        _ => {}
    }
}

#[test]
fn each_game_is_won_by_what_its_moral_says() {
    let unknown = ["I don’t know", "Next round"];
    for (id, waits, color) in [
        ("seeing", 0, "Red"),
        ("two", 0, "Red"),
        ("wise-men", 0, "Red"),
        ("wall", 0, "Blue"),
        ("together", 2, "Red"),
        ("muddy", 1, "Brown"),
    ] {
        let mut reader = games::open(&stages(silence(), lesson(silence()).beat(id))[0], Host::Lesson);
        assert_eq!(reader.press(&unknown.repeat(waits)).press(&[color]).outcome(), Outcome::Won, "{id}");
    }
}

#[test]
fn only_the_cards_that_an_answer_rules_out_solve_a_toy() {
    for (id, cards, right) in
        [("first-answer", 7, "red, blue, blue"), ("second-answer", 6, "red, red, blue; blue, red, blue")]
    {
        let Task::Toy { toy, .. } = lesson(silence()).beat(id).task else { panic!() };
        assert_eq!((0..128).filter(|&state| (toy.is_solved)(state)).collect::<Vec<_>>(), [toy.answer]);
        assert_eq!((toy.describe)(toy.answer), right);
        let view = (toy.view)(0, None);
        let buttons: Vec<_> = visible(&view).into_iter().filter(|it| it.tag == "button").collect();
        assert_eq!(buttons.len(), cards, "each card that is left has a cell of its own");
        for button in buttons {
            let card: usize = *button.action.as_ref().and_then(Action::as_move).unwrap();
            let is_told_off = text((toy.view)(1 << card, Some(card)).element()).contains("could be either");
            assert_eq!(is_told_off, !right.contains(attribute(button, "aria-label").unwrap()), "{id} {card}");
        }
    }
}
