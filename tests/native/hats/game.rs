//! `mode=try`.

use hats_and_coins::figure::Notes;
use hats_and_coins::figure::options::Settings;
use hats_and_coins::figure::scene::{DrawnStory, Frame, Layout};
use hats_and_coins::puzzles::hats::games::TryGame;
use hats_and_coins::puzzles::hats::options::HatsPuzzle;
use hats_and_coins::puzzles::hats::story::try_game::Score;
use hats_and_coins::solver::hats::{Plan, Setup, Turn};

use super::puzzle;

const PLANS: [&str; 8] = [
    "plan=guess",
    "plan=majority",
    "plan=pairs",
    "plan=count",
    "plan=parity",
    "colors=3",
    "colors=10&plan=pairs",
    "rule=if me is odd say next; say last",
];

fn game(query: &str) -> TryGame {
    let (puzzle, settings) = puzzle(query);
    TryGame::new(&puzzle, &settings, &Notes::default())
}

fn meant(game: &TryGame) -> u8 {
    game.story().run.turn(game.position().unwrap()).meant
}

#[test]
fn a_short_line_is_played_whole_and_a_long_one_in_part() {
    assert_eq!(game("prisoners=1").positions(), [1]);
    assert_eq!(game("prisoners=10").positions(), [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    assert_eq!(game("prisoners=100").positions(), [1, 2, 39, 100]);
    assert_eq!(game("prisoners=100&plan=count").positions(), [1, 8, 39, 100]);
    assert_eq!(game("from=37&to=38").positions(), [37, 38]);
    assert_eq!(game("prisoners=4&from=end").positions(), [4]);
    assert_eq!(game("to=0").positions(), [1]);
}

#[test]
fn following_the_plan_gives_the_run_that_the_player_shows() {
    for plan in PLANS {
        for prisoners in [1, 2, 7, 11, 200] {
            let (puzzle, settings) = puzzle(&format!("{plan}&prisoners={prisoners}&tone=gentle"));
            let mut game = TryGame::new(&HatsPuzzle { hats_given: true, ..puzzle }, &settings, &Notes::default());
            let (run, turns) = (game.story().run.clone(), game.positions().len());
            while game.is_asking() {
                assert!(!game.proceed(), "there is no going on without a call");
                assert!(game.call(meant(&game)) && !game.call(0));
                assert!(!game.passage(0).facts.contains("sho"), "{}", game.passage(0).facts);
                game.proceed();
            }
            assert_eq!(game.story().run, run);
            assert_eq!((game.score().calls, game.score().followed), (turns, turns));
        }
    }
}

#[test]
fn following_the_plan_and_being_right_are_told_apart() {
    let mut game = game("hats=RBB&tone=classic");
    game.call(1);
    assert_eq!(
        game.passage(0).facts,
        "You followed the plan, which does not promise to save you. Your hat is red, so you are shot."
    );
    game.proceed();
    game.call(0);
    assert!(game.passage(0).facts.starts_with("“Red” is a slip: the plan says “blue”."));
    game.proceed();
    game.call(1);
    game.proceed();
    assert_eq!(game.score(), Score { calls: 3, followed: 2, right: 1 });
}

#[test]
fn any_call_plays_on_as_a_slip() {
    let setup = Setup::dealt(6, 5, Plan::default(), 3).unwrap().with_slips(vec![3]).unwrap();
    for call in 0..5 {
        let run = setup.with_call(3, call).unwrap().run();
        let is_slip = call != run.hat(3);
        assert_eq!((run.call(3), run.turn(3).slipped, run.turn(4).right), (call, is_slip, !is_slip));
    }
    assert!(setup.with_call(7, 0).is_err() && setup.with_call(1, 5).is_err());
}

/// All that is shown or said before a call, at each instant and after each hint.
fn everything(puzzle: &HatsPuzzle, settings: &Settings, calls: &[u8]) -> Vec<String> {
    let mut game = TryGame::new(puzzle, settings, &Notes::default());
    for &call in calls {
        assert!(game.call(call) && game.proceed());
    }
    let mut seen = vec![game.story().outlook(calls.len() + 1)];
    for (hints, frame) in (0..3).flat_map(|hints| (0..=8_u8).map(move |frame| (hints, frame))) {
        let (story, frame) = (game.story(), Frame::new(Layout::Wide, game.moment(hints, f32::from(frame) / 8.0)));
        seen.push(format!("{:?} {:?} {:?}", story.stage(&frame), story.overview(&frame), game.passage(hints)));
    }
    seen.extend(game.story().hints(calls.len() + 1).into_iter().take(2));
    seen
}

#[test]
fn nothing_depends_on_the_learners_own_hat_until_he_calls() {
    for plan in PLANS {
        for calls in [&[][..], &[1], &[0, 1]] {
            let (puzzle, settings) = puzzle(&format!("{plan}&prisoners=5"));
            let puzzle = HatsPuzzle { hats_given: true, ..puzzle };
            let mut hats = puzzle.setup.hats().to_vec();
            hats[calls.len()] = (hats[calls.len()] + 1) % puzzle.setup.colors();
            let other = HatsPuzzle { setup: puzzle.setup.with_hats(hats).unwrap(), ..puzzle.clone() };
            assert!(everything(&puzzle, &settings, calls) == everything(&other, &settings, calls), "{plan} {calls:?}");
        }
    }
}

#[test]
fn the_picture_is_described_well_enough_to_play() {
    assert_eq!(
        game("hats=RBBRB").story().outlook(3),
        "You are No.\u{a0}3 of 5, and cannot see your own hat. The signal: red. Calls since: blue. Hats ahead: red, blue."
    );
    let long = game(&format!("hats={}&slips=2", "01".repeat(20))).story().outlook(4);
    assert!(long.ends_with("Hats ahead: 18\u{a0}red, 18\u{a0}blue. No.\u{a0}2 wrongly called: red."), "{long}");
}

#[test]
fn remembering_a_hat_is_no_help_and_the_past_never_changes() {
    for plan in PLANS {
        let mut remembered = 0;
        for seed in 0..100 {
            let mut game = game(&format!("{plan}&prisoners=6&seed={seed}"));
            for position in 1..6 {
                game.call(if seed % 5 == 0 { 0 } else { meant(&game) });
                let before = game.story().run.clone();
                game.proceed();
                let after = &game.story().run;
                let past = |turn: Turn| (turn.hat, turn.meant, turn.call, turn.right);
                assert!((1..=position).all(|it| past(before.turn(it)) == past(after.turn(it))), "{plan} {seed}");
                remembered += usize::from(position == 1 && before.hat(2) == after.hat(2));
            }
        }
        // Where No. 1 names the next hat, remembering it is the plan.
        let named = plan.contains("pairs") || plan.contains("next");
        assert!(if named { remembered == 100 } else { remembered < 75 }, "{plan}: {remembered}");
    }
}
