//! The two games, played through their reducers.

use hats_and_coins::figure::options::Options;
use hats_and_coins::figure::scene::Layout;
use hats_and_coins::figure::{Notes, Reveal};
use hats_and_coins::puzzles::coins::games::{Game, GameState, Goal, InventGame, Move, Phase, TryGame};
use hats_and_coins::puzzles::coins::scene::game::{DraggedCoins, Touch, places, stage};
use hats_and_coins::puzzles::coins::scene::landings;
use hats_and_coins::solver::{Dice, Purpose, Work};

use super::story::{SETUPS, puzzle};

fn state(query: &str) -> GameState {
    let puzzle = puzzle(query);
    Work::new(|meter| async move { GameState::new(&puzzle, &meter).await }).finish()
}

fn trial(query: &str) -> TryGame {
    let state = state(query);
    Work::new(|meter| async move { TryGame::new(state, &Notes::default(), &meter).await }).finish()
}

fn invention(query: &str) -> InventGame {
    InventGame::new(state(query), &Notes::default())
}

/// Makes some moves, and returns what is then said.
fn play(game: &mut dyn Game, moves: &[Move]) -> String {
    moves.iter().for_each(|&play| game.play(play, ""));
    while game.is_working() {
        game.work();
    }
    game.state().passage.caption(Reveal::All).replace('\u{a0}', " ")
}

fn load(game: &mut dyn Game, counts: &[u32]) -> String {
    (1..).zip(counts).for_each(|(stack, count)| game.play(Move::Type(stack), &count.to_string()));
    play(game, &[])
}

#[test]
fn a_proven_accusation_wins_and_is_scored() {
    let mut game = trial("fake-stacks=7");
    load(&mut game, &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    assert!(play(&mut game, &[Move::Weigh]).starts_with("The scale reads 557 g."));
    let refusal = play(&mut game, &[Move::Turn, Move::Pick(4), Move::Accuse]);
    assert_eq!(refusal, "No. If stack 4 is fake, weighing 1 reads 554 g, but it read 557 g.");
    assert_eq!((game.state().answer.clone(), &game.state().exposed), (Some(("4".into(), false)), &None));
    let praise = play(&mut game, &[Move::Pick(7), Move::Accuse]);
    assert_eq!(
        praise,
        "Proven: stack 7 is fake. You used 1 weighing and 2 accusations. That equals the best possible."
    );
    assert_eq!((game.state().answer.clone(), game.phase), (Some(("7".into(), true)), Phase::Over));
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
fn undo_restores_the_pan_and_the_doubt() {
    let mut game = trial("");
    play(&mut game, &[Move::Shift(2, 3), Move::Weigh, Move::Empty, Move::Undo]);
    assert_eq!((game.scale.left(), game.state().pan.take.parts()), (10, &[(2, 3)][..]));
}

#[test]
fn a_tap_that_moves_no_coin_keeps_the_reading() {
    let mut game = trial("");
    play(&mut game, &[Move::Shift(2, 10), Move::Weigh, Move::Shift(2, 1), Move::Shift(5, -1), Move::Weigh]);
    assert_eq!((game.scale.weighings().len(), game.state().reading.is_some()), (1, true));
}

#[test]
fn a_faulty_count_is_kept_named_and_never_weighed() {
    let mut game = trial("coins=2000");
    game.play(Move::Type(1), " 1,000 ");
    assert_eq!(game.state().pan.take.coins(), 1000);
    for typed in ["2001", "-1", "1.5", "two", "99999999999999999999999"] {
        game.play(Move::Type(3), typed);
        assert!(play(&mut game, &[Move::Weigh]).starts_with("Stack 3 cannot give that."));
        assert_eq!((game.state().pan.text(3).as_str(), game.scale.weighings().len()), (typed, 0));
    }
}

#[test]
fn a_pattern_continues_round_the_size_of_a_stack() {
    let mut game = trial("stacks=7&coins=3");
    play(&mut game, &[Move::Shift(1, 1), Move::Shift(2, 2), Move::Continue]);
    assert_eq!(game.state().pan.take.counts(7), [1, 2, 3, 0, 1, 2, 3]);

    let mut game = trial("stacks=5&coins=plenty");
    play(&mut game, &[Move::Shift(1, 3), Move::Shift(2, 2), Move::Continue]);
    assert_eq!(game.state().pan.take.counts(5), [3, 2, 1, 0, 0]);
}

#[test]
fn the_truth_does_not_show_until_it_is_earned() {
    let seen = |query| {
        let mut game = trial(query);
        let moves = [Move::Hint, Move::Shift(1, 1), Move::Weigh, Move::Hint, Move::Hint, Move::Hint, Move::Turn];
        moves.map(|it| (play(&mut game, &[it]), stage(game.state(), Layout::Narrow, 1.0, Touch::Moves, None)))
    };
    assert!(seen("fake-stacks=4") == seen("fake-stacks=9"));
}

#[test]
fn dragging_carries_the_grabbed_coin_and_all_above_it() {
    let state = state("");
    for places in Layout::ALL.map(|layout| places(&state, layout)) {
        let eighth_coin = (places.x(&places.counter, 2), places.counter.y - 7.5 * places.thickness);
        let mut dragged = DraggedCoins::grab(&state, &places, eighth_coin).unwrap();
        dragged.at.0 += 40.0;
        assert_eq!(dragged.dropped(&places), None);
        dragged.at = (places.pan.centre, places.pan.y);
        assert_eq!(dragged.dropped(&places), Some(Move::Shift(2, 3)));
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
        assert_eq!((game.goal, game.state().won), (Some(goal), false));
        assert!(load(&mut game, plan).starts_with("Goal reached!"));
        assert!(game.state().answer.as_ref().is_some_and(|answer| answer.1));
    }
    assert_eq!(plans[2].iter().sum::<u32>(), Goal::THRIFTY_COINS as u32);
}

#[test]
fn a_clash_names_two_possibilities_with_one_reading() {
    let mut game = invention("fake-count=0-1&take=0,1,2,3,4,5,6,7,8,9");
    let said = play(&mut game, &[Move::Check]);
    assert!(said.contains("no stack is fake") && said.contains("stack 1 is fake") && said.contains("450 g"), "{said}");
    assert_eq!(
        (&game.state().chosen[..], game.state().answer.as_ref().map(|answer| answer.1)),
        (&[1][..], Some(false))
    );
}

#[test]
fn an_authors_setup_sets_the_goal() {
    let mut game = invention("stacks=4&coins=1&take=1,0,0,0;0,1,0,0;0,0,1,0");
    assert_eq!(game.goal, None);
    assert_eq!(play(&mut game, &[]), "Your plan always works, but can take 3 weighings. The goal is 2.");
    play(&mut game, &[Move::RemoveWeighing, Move::Shift(1, 1)]);
    game.play(Move::Select, "1");
    assert!(play(&mut game, &[Move::Shift(1, 1)]).starts_with("Goal reached!"));
    assert_eq!(game.text(), "1,1,0,0;1,0,1,0");
}

#[test]
fn no_run_of_moves_breaks_a_game() {
    use Move::*;
    for (seed, query) in (0..).zip(SETUPS) {
        let (mut trial, mut invention) = (trial(query), invention(query));
        let mut dice = Dice::new(seed, Purpose::Trial);
        let height = landings(&invention, Layout::Narrow, 1.0).height;
        for turn in 0..60 {
            let (stack, coins) = (1 + dice.roll(trial.scale.setup().stacks() as u32) as usize, dice.roll(9) as i32 - 2);
            let moves = [Shift(stack, coins), Shift(stack, 1), Weigh, Pick(stack), Turn, Accuse, Undo, Hint, Continue];
            let more = [Empty, Check, AddWeighing, RemoveWeighing, Select, Type(stack)];
            let chosen = if turn == 55 { GiveUp } else { [&moves[..], &more].concat()[dice.roll(15) as usize] };
            for game in [&mut trial as &mut dyn Game, &mut invention] {
                assert!(!play(game, &[chosen]).is_empty());
                assert_eq!(stage(game.state(), Layout::Narrow, 0.5, Touch::Moves, None).width, 340.0);
            }
            assert_eq!(landings(&invention, Layout::Narrow, 0.5).height, height);
        }
        assert_eq!(trial.phase, Phase::Over);
    }
}

#[test]
fn the_reading_line_waits_for_coins_and_spells_out_a_clash() {
    let drawn = |query| format!("{:?}", landings(&invention(query), Layout::Narrow, 1.0));
    assert!(drawn("").contains("Add coins") && !drawn("").contains("suspects"));
    let clash = drawn("take=1,2,3,3,5,6,7,8,9,9");
    assert!(["3 or 4", "9 or 10", "×2"].iter().all(|words| clash.contains(words)), "{clash}");
}
