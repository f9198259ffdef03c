//! The two games, played move by move.

use hats_and_coins::figure::game::Outcome;
use hats_and_coins::figure::options::{Options, Value};
use hats_and_coins::figure::scene::Layout;
use hats_and_coins::figure::{Action, Pointer, Surroundings};
use hats_and_coins::puzzles::coins::games::{Goal, Move};
use hats_and_coins::puzzles::coins::options::names;
use hats_and_coins::puzzles::coins::scene::places::Places;
use hats_and_coins::solver::{Dice, Purpose};

use super::story::{SETUPS, puzzle};
use crate::reader::Reader;

const ONE_TO_TEN: [u32; 10] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

fn trial(query: &str) -> Reader {
    Reader::open(&format!("puzzle=coins&mode=try&{query}"))
}

fn invention(query: &str) -> Reader {
    Reader::open(&format!("puzzle=coins&mode=invent&{query}"))
}

/// Makes some moves, and returns what is then said.
fn play(game: &mut Reader, moves: &[Move]) -> String {
    game.play(moves).caption()
}

fn counts(game: &Reader, stacks: usize) -> Vec<u32> {
    (1..=stacks).map(|stack| game.value(&format!("Coins from stack {stack}")).parse().unwrap_or(0)).collect()
}

fn answer(text: &str, is_correct: bool) -> (String, bool) {
    (text.into(), is_correct)
}

#[test]
fn a_proven_accusation_wins_and_is_scored() {
    let mut game = trial("fake-stacks=7");
    assert!(play(game.load(&ONE_TO_TEN), &[Move::Weigh]).starts_with("The scale reads 557 g."));
    let refusal = play(&mut game, &[Move::Turn, Move::Pick(4), Move::Accuse]);
    assert_eq!(refusal, "No. If stack 4 is fake, weighing 1 reads 554 g, but it read 557 g.");
    assert_eq!((game.answers(), game.outcome()), (vec![answer("4", false)], Outcome::Playing));
    let praise = play(&mut game, &[Move::Pick(7), Move::Accuse]);
    assert_eq!(
        praise,
        "Proven: stack 7 is fake. You used 1 weighing and 2 accusations. That equals the best possible."
    );
    assert_eq!((game.answers().pop(), game.outcome()), (Some(answer("7", true)), Outcome::Won));
    assert_eq!(game.detail("weight"), None);
}

#[test]
fn luck_never_wins() {
    for stack in 1..=10 {
        let mut game = trial("");
        let said = play(&mut game, &[Move::Shift(stack, 1), Move::Weigh, Move::Turn, Move::Pick(stack), Move::Accuse]);
        assert!(said.starts_with("No."), "{said}");
        let said = play(&mut game, &[Move::Pick(stack % 10 + 1), Move::Accuse]);
        assert!(said.starts_with("Not proven.") && !said.contains(&format!("stack {stack} ")), "{said}");
    }
}

#[test]
fn where_a_fake_has_two_weights_the_story_and_both_games_ask_for_its_weight() {
    let query = "stacks=11&fake-weight=9 or 11";
    Reader::open(query).sees("find the fake stack, and what a fake weighs?");
    invention(query).sees("Also find what the fakes weigh.");

    let mut game = trial(query);
    game.sees("Also find what the fakes weigh.")
        .load(&ONE_TO_TEN)
        .press(&["Weigh"])
        .sees("2 possible answers still fit.");
    game.press(&["Accuse…", "Stack 11", "Accuse stack 11"]).sees("What does each coin in stack 11 weigh?");
    assert_eq!(game.answers(), []);
    game.press(&["9 g"])
        .reload()
        .press(&["Accuse stack 11"])
        .sees("Not proven. Perhaps stack 11 (9 g) is fake, but perhaps stack 11 (11 g)");
    assert_eq!((game.answers(), game.detail("weight")), (vec![answer("11", false)], Some(Value::Text("9".into()))));

    game.press(&["Weigh more", "Empty pan"]).enter("Coins from stack 11", "1").press(&["Weigh", "Accuse…", "Stack 11"]);
    let [wrong, right] = if game.text().contains("stack 119 g") { ["11", "9"] } else { ["9", "11"] };
    game.press(&[&format!("{wrong} g"), "Accuse stack 11"])
        .sees(&format!("weighing 2 reads {wrong} g, but it read {right} g."));
    game.press(&[&format!("{right} g"), "Accuse stack 11"])
        .sees("You used 2 weighings")
        .sees("That equals the best possible.");
    assert_eq!((game.outcome(), game.detail("weight")), (Outcome::Won, Some(Value::Text(right.into()))));
}

#[test]
fn each_of_several_fakes_is_given_its_own_weight() {
    let mut game = trial("stacks=3&fake-weight=9 or 11&fake-count=any&fake-stacks=1:11,3:9");
    game.load(&[1, 3, 9]).press(&["Weigh", "Accuse…", "Stack 3", "Stack 1"]).sees("in stack 3 weigh?").press(&["9 g"]);
    game.sees("in stack 1 weigh?").press(&["11 g", "Accuse 2 stacks"]);
    assert_eq!((game.answers(), game.detail("weight")), (vec![answer("1,3", true)], Some(Value::Text("11,9".into()))));
}

#[test]
fn undo_restores_the_pan_and_the_doubt() {
    let mut game = trial("");
    game.play(&[Move::Shift(2, 3), Move::Weigh, Move::Empty]).press(&["Undo"]).sees("Weighing 1 is undone");
    assert_eq!((counts(&game, 3), game.can_use("Undo")), (vec![0, 3, 0], false));
    game.press(&["Show me"]).sees("10 possible answers still fit.");
}

#[test]
fn a_tap_that_moves_no_coin_keeps_the_reading() {
    let mut game = trial("");
    let said = play(&mut game, &[Move::Shift(2, 10), Move::Weigh, Move::Shift(2, 1), Move::Shift(5, -1), Move::Weigh]);
    assert!(said.starts_with("You have just weighed") && game.count("li") == 1, "{said}");
}

#[test]
fn a_faulty_count_is_kept_named_and_never_weighed() {
    let mut game = trial("coins=2000");
    game.enter("Coins from stack 1", " 1,000 ").sees("The pan holds 1,000 coins.");
    for typed in ["2001", "-1", "1.5", "two", "99999999999999999999999"] {
        assert!(
            play(game.enter("Coins from stack 3", typed), &[Move::Weigh])
                .starts_with("You cannot take that from stack 3.")
        );
        assert_eq!((game.value("Coins from stack 3").as_str(), game.count("li")), (typed, 0));
    }
}

#[test]
fn a_pattern_continues_round_the_size_of_a_stack() {
    let moves = |first, second| [Move::Shift(1, first), Move::Shift(2, second), Move::Continue];
    assert_eq!(counts(trial("stacks=7&coins=3").play(&moves(1, 2)), 7), [1, 2, 3, 0, 1, 2, 3]);
    assert_eq!(counts(trial("stacks=5&coins=plenty").play(&moves(3, 2)), 5), [3, 2, 1, 0, 0]);
}

#[test]
fn the_truth_does_not_show_until_it_is_earned() {
    let seen = |query| {
        let mut game = trial(query);
        let loaded = game.press(&["Hint"]).load(&[1]).picture();
        (loaded, ["Weigh", "Hint", "Hint", "Hint", "Accuse…"].map(|name| game.press(&[name]).picture()))
    };
    assert!(seen("fake-stacks=4") == seen("fake-stacks=9"));
}

#[test]
fn dragging_carries_the_grabbed_coin_and_all_above_it() {
    for layout in Layout::ALL {
        let (mut game, places) = (trial(""), Places::new(layout, 10, 10, 10));
        game.0.surround(Surroundings { layout: Some(layout), ..game.0.surroundings() });
        let stage = game.0.poster(layout).pictures.remove(0);
        let (x, y) = (places.x(&places.counter, 2), places.counter.y - 7.5 * places.thickness);
        let mut drag_to = |to| {
            let [from, to] = [(x, y), to].map(|(x, y)| (x / stage.width, y / stage.height));
            for pointer in [Pointer::Down(from), Pointer::Moved(to), Pointer::Up] {
                game.0.act(&Action::Point(pointer), "");
            }
            game.0.outbox.announcement.replace('\u{a0}', " ")
        };
        assert_eq!(drag_to((x + 40.0, y)), "");
        assert!(drag_to((places.pan.centre, places.pan.y)).starts_with("You take 3 coins from stack 2."));
    }
}

#[test]
fn any_plan_that_reaches_a_goal_wins() {
    let plans: [&[u32]; 5] = [
        &[10, 9, 8, 7, 6, 5, 4, 3, 2, 0],
        &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
        &[9, 0, 1, 2, 3, 4, 5, 6, 7, 8],
        &[2, 1, 3, 4, 5, 6, 7, 8, 9, 10],
        &[3, 5, 6, 7],
    ];
    for (goal, plan) in Goal::all().zip(plans) {
        let mut game = invention(&Options::default().changed(&goal.changes()).to_query());
        assert_eq!(game.outcome(), Outcome::Playing);
        assert!(game.load(plan).caption().starts_with("Goal reached!"));
        assert!(game.answers().pop().is_some_and(|answer| answer.1) && game.stars().has(goal.0));
    }
    assert_eq!(plans[Goal::THRIFTY.0].iter().sum::<u32>(), Goal::THRIFTY_COINS as u32);
}

#[test]
fn a_thrifty_first_plan_wins_the_star_that_it_announces() {
    let (mut game, plan) = (invention(""), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
    game.load(&plan).sees("it reaches goal 3 too.").press(&["Goal 3: 10 stacks using 45 coins, reached"]);
    assert_eq!((counts(&game, 10), game.outcome()), (plan.into(), Outcome::Won));
    assert!(!invention("take=1,2,3,4,5,6,7,8,9,10").stars().has(Goal::THRIFTY.0));
}

#[test]
fn a_clash_names_two_possibilities_with_one_reading() {
    let mut game = invention("fake-count=0-1&take=0,1,2,3,4,5,6,7,8,9");
    let said = play(&mut game, &[Move::Check]);
    assert!(said.contains("no stack is fake") && said.contains("stack 1 is fake") && said.contains("450 g"), "{said}");
    assert_eq!(game.sees("I can’t tell").answers(), [answer("0,1,2,3,4,5,6,7,8,9", false)]);
}

#[test]
fn an_authors_setup_sets_the_goal() {
    let mut game = invention("stacks=4&coins=1&take=1,0,0,0;0,1,0,0;0,0,1,0");
    game.sees("Goal: always find the fakes in 2 weighings");
    assert_eq!(game.caption(), "Your plan always works, but can take 3 weighings. The goal is 2.");
    game.play(&[Move::RemoveWeighing, Move::Shift(1, 1)]).enter("Weighing to edit", "1");
    assert!(play(&mut game, &[Move::Shift(1, 1)]).starts_with("Goal reached!"));
    assert_eq!(game.0.options().raw(names::TAKE), "1,1,0,0;1,0,1,0");
}

#[test]
fn no_run_of_moves_breaks_a_game() {
    use Move::*;
    for (seed, query) in (0..).zip(SETUPS) {
        let (mut trial, mut invention) = (trial(query), invention(query));
        let (mut dice, stacks) = (Dice::new(seed, Purpose::Trial), puzzle(query).setup.stacks() as u32);
        let line_height = |game: &Reader| game.0.poster(Layout::Narrow).pictures[1].height;
        let height = line_height(&invention);
        for turn in 0..60 {
            let (stack, coins) = (1 + dice.roll(stacks) as usize, dice.roll(9) as i32 - 2);
            let moves = [Shift(stack, coins), Shift(stack, 1), Weigh, Pick(stack), Choose(0), Turn, Accuse, Continue];
            let more = [Empty, Check, AddWeighing, RemoveWeighing, Select, Type(stack)];
            let (roll, moves) = (dice.roll(16) as usize, [&moves[..], &more].concat());
            let name = if turn == 55 { "Show me" } else { ["Undo", "Hint"][roll % 2] };
            for game in [&mut trial, &mut invention] {
                match moves.get(roll).filter(|_| turn != 55) {
                    Some(&chosen) => _ = game.play(&[chosen]),
                    None if turn <= 55 && game.can_use(name) => _ = game.press(&[name]),
                    None => {}
                }
                let poster = game.0.poster(Layout::Narrow);
                assert!(!poster.caption.is_empty() && poster.pictures[0].width == 340.0, "{query}");
            }
            assert_eq!(line_height(&invention), height);
        }
        assert_ne!(trial.outcome(), Outcome::Playing);
    }
}

#[test]
fn the_reading_line_waits_for_coins_and_spells_out_a_clash() {
    let drawn = |query| format!("{:?}", invention(query).0.poster(Layout::Narrow).pictures[1]);
    assert!(drawn("").contains("Add coins") && !drawn("").contains("suspects"));
    let clash = drawn("take=1,2,3,3,5,6,7,8,9,9");
    assert!(["3 or 4", "9 or 10", "×2"].iter().all(|words| clash.contains(words)), "{clash}");
}
