//! The balance's games, played by the names of their controls.

use hats_and_coins::figure::game::Outcome;
use hats_and_coins::figure::options::Options;
use hats_and_coins::figure::scene::Layout;
use hats_and_coins::figure::{Action, Pointer, Surroundings};
use hats_and_coins::puzzles::ALL;
use hats_and_coins::puzzles::balance::games::Move;
use hats_and_coins::puzzles::balance::options::names;
use hats_and_coins::solver::Dice;
use hats_and_coins::solver::Purpose::Trial;
use hats_and_coins::solver::balance::{MIN_COINS, Pans, Plan, Rules, Setup};

use super::variants;
use crate::reader::{Reader, visible};

fn open(query: &str) -> Reader {
    Reader::open(&format!("puzzle=balance&{query}"))
}

fn load<'a>(reader: &'a mut Reader, left: &str, right: &str) -> &'a mut Reader {
    reader.enter("left pan", left).enter("right pan", right)
}

fn pans(reader: &Reader) -> [String; 2] {
    ["left pan", "right pan"].map(|name| reader.value(name))
}

fn answer(text: &str, correct: bool) -> (String, bool) {
    (text.into(), correct)
}

#[test]
fn taps_fill_the_emptier_pan_and_a_drag_chooses() {
    let mut reader = open("mode=try");
    [1, 2, 3, 2].into_iter().for_each(|coin| reader.0.act(&Action::play(Move::Tap(coin)), ""));
    assert_eq!(pans(&reader), ["1, 3", ""]);
    reader.0.surround(Surroundings { layout: Some(Layout::Narrow), ..reader.0.surroundings() });
    reader.press(&["Keyboard"]);
    let mut drag = |from, to, end| {
        [Pointer::Down(from), Pointer::Moved(to), end].into_iter().for_each(|it| reader.0.act(&Action::Point(it), ""));
        pans(&reader)
    };
    let (twelfth, left_pan) = ((0.89, 0.83), (0.2, 0.2));
    assert_eq!(drag(twelfth, left_pan, Pointer::Lost), ["1, 3", ""]);
    assert_eq!(drag(twelfth, left_pan, Pointer::Up), ["1, 3, 12", ""]);
    assert_eq!(drag((0.2, 0.3), (0.8, 0.3), Pointer::Up), ["1, 12", "3"]);
    assert_eq!(drag((0.8, 0.3), twelfth, Pointer::Up), ["1, 12", ""]);
}

#[test]
fn what_cannot_be_weighed_is_refused_and_stays_as_typed() {
    for (left, right, words) in [
        ("", "", "Put some coins on the pans first."),
        ("1-3", "4", "The left has 3 and the right has 1."),
        ("1, 2", "2, 3", "Coin 2 cannot be on both pans."),
        ("1 13", "2", "“13” is not among the coins."),
        ("1", "0", "this puzzle has none"),
    ] {
        let mut reader = open("mode=try");
        load(&mut reader, left, right).press(&["Weigh"]).reload().sees(words).sees("weighings0");
        assert_eq!(pans(&reader), [left, right]);
    }
}

#[test]
fn an_accusation_wins_only_with_proof() {
    let mut reader = open("mode=try&coins=3&fake-coin=2 lighter");
    load(&mut reader, "1", "2").press(&["Weigh"]).sees("The left pan sinks.").press(&["Accuse…", "Accuse"]);
    reader.sees("Which coin is the fake?").enter("fake coin", "2").press(&["Accuse"]).sees("Is it heavy or light?");
    reader.press(&["Heavy", "Accuse"]).sees("weighing 1 would have gone another way");
    reader.press(&["Light", "Accuse"]).sees("Perhaps coin 1 is heavy instead.").press(&["Weigh more", "Empty pans"]);
    load(&mut reader, "2", "3").press(&["Weigh"]).sees("Now you can accuse.").press(&["Accuse…", "Accuse"]);
    reader.sees("Coin 2 is the fake, and it is light. You took 2 weighings. No plan can promise fewer.");
    assert_eq!(reader.answers(), [answer("2 heavier", false), answer("2 lighter", false), answer("2 lighter", true)]);
    reader.reload().press(&["Watch the best"]).sees("One of 3 coins").press(&["Back"]).sees("You took 2 weighings.");
    reader.press(&["Play again"]).sees("Tap or drag");
}

#[test]
fn undo_puts_a_weighing_back_on_the_pans() {
    let mut reader = open("mode=try");
    load(&mut reader, "1-4", "5-8").press(&["Weigh", "Empty pans"]).sees("possibilities8").press(&["More", "Undo"]);
    assert_eq!(pans(reader.sees("possibilities24")), ["1-4", "5-8"]);
}

#[test]
fn the_last_hint_beats_the_adversary_in_the_fewest_weighings() {
    for (query, fewest) in [("", 3), ("coins=14&goal=coin&spare", 3), ("coins=27&fake=lighter", 3), ("coins=363", 6)] {
        let mut reader = open(&format!("mode=try&{query}"));
        for _ in 0..fewest {
            assert!(!reader.text().contains("Now you can accuse"), "{query}");
            let hint = reader.press(&["Hint"; 4]).0.outbox.announcement.replace("coins", "coin").replace("coin", "");
            let (left, right) = hint.split_once("Weigh").unwrap().1.split_once("against").unwrap();
            load(&mut reader, left, right).press(&["Weigh"]);
        }
        reader.sees("Now you can accuse.");
    }
}

#[test]
fn no_word_tells_the_tip_before_the_beam_does() {
    let mut reader = open("mode=try&fake-coin=1 heavier");
    reader.0.surround(Surroundings { reduced_motion: false, ..reader.0.surroundings() });
    reader.press(&["Weigh"]).sees("Put some coins on the pans first.");
    load(&mut reader, "1", "2").press(&["Weigh"]).0.tick(0.5);
    assert!(!reader.sees("possibilities24").text().contains("So the fake"));
    reader.0.tick(2.0);
    reader.sees("So the fake").sees("possibilities2The");
}

#[test]
fn a_plan_with_a_clash_loses_and_a_mended_one_wins() {
    let mut reader = open("mode=invent&weigh=1-4 v 5-8; 1-3,5 v 4,9-11; 1,4,6,9 v 2,7,10,11");
    reader.press(&["Check my plan"]).sees("both give the same result in every weighing").sees("left");
    reader.press(&["Watch my plan", "More", "Go to end"]).sees("This plan can fail.").press(&["Back", "Hint"]);
    reader
        .press(&["Weighing 3. The left pan sinks."])
        .enter("right pan", "2 7 10")
        .reload()
        .sees("Weighing 3: The pans need the same");
    reader.enter("right pan", "2 7 10 12").sees("Your plan always finds the fake in 3 weighings.");
    let plan = "1-4 v 5-8; 1-3,5 v 4,9-11; 1,4,6,9 v 2,7,10,12";
    assert_eq!((reader.answers(), reader.0.options().raw(names::WEIGH)), (vec![answer(plan, true)], plan));
    assert_eq!(reader.set(names::WEIGH, "3 v 4").press(&["Weighing 1"]).value("left pan"), "3");
}

#[test]
fn both_games_state_their_challenge_throughout() {
    for (query, goal) in
        [("", "in 3 weighings"), ("coins=13", "in 4 weighings"), ("coins=3&fake=lighter", "in one weighing")]
    {
        for mode in ["try", "invent"] {
            let goal = format!("Goal: find the fake {goal}.");
            load(open(&format!("mode={mode}&{query}")).sees(&goal), "1", "2").press(&["Hint"]).sees(&goal);
        }
    }
}

#[test]
fn the_last_hint_stays_while_its_coins_are_loaded_and_goes_when_they_are_weighed() {
    let mut reader = open("mode=try");
    let hint = reader.press(&["Hint"; 4]).caption();
    assert!(hint.starts_with("Hint 4 of 4: Weigh coins"));
    reader.play(&[Move::Tap(1)]).sees("1 coin against 0 coins.").sees(&hint).play(&[Move::Tap(5)]).reload().sees(&hint);
    assert!(!reader.press(&["Weigh"]).caption().contains("Hint"));
}

#[test]
fn a_plan_with_unequal_pans_is_refused_rather_than_played_as_another() {
    let mut reader = open("mode=invent");
    load(&mut reader, "1-3", "4, 5").press(&["Weighing 2", "Watch my plan"]).sees("Weighing 1: The pans need the same");
    assert!(!reader.can_use("Watch my plan") && reader.0.suspended().is_none());
    assert!(reader.enter("right pan", "4-6").press(&["Watch my plan"]).0.suspended().is_some());
}

#[test]
fn the_last_few_suspects_among_many_coins_have_numbers_and_can_be_tapped() {
    for (layout, coins) in Layout::ALL.into_iter().flat_map(|layout| [(layout, 120), (layout, 363)]) {
        let mut reader = open(&format!("mode=try&coins={coins}&fake=lighter&fake-coin=119"));
        reader.0.surround(Surroundings { layout: Some(layout), ..reader.0.surroundings() });
        let can_tap = |reader: &Reader, coin: usize| {
            let (view, tap, number) = (reader.0.view(), Some(Action::play(Move::Tap(coin))), coin.to_string());
            let shapes = visible(&view);
            shapes.iter().any(|it| it.action == tap) && shapes.iter().any(|it| it.text.as_deref() == Some(&number))
        };
        assert!(!can_tap(&reader, 119));
        load(&mut reader, "1-20", "101-120").press(&["Weigh"]);
        assert!((101..=120).all(|coin| can_tap(&reader, coin)), "{layout:?}");
        load(&mut reader, "101-108", "109-116").press(&["Weigh", "Empty pans"]);
        assert!([117, 118, 119, 120, 1].into_iter().all(|coin| can_tap(&reader, coin)), "{layout:?}");
        reader
            .play(&[Move::Tap(119), Move::Tap(1), Move::Weigh, Move::Turn, Move::Tap(119), Move::Accuse])
            .sees("Yes!");
    }
}

/// Moves coins about at random, and keeps each change that misses no more than before, or now and then any.
fn has_fixed_plan(rules: Rules, dice: &mut Dice) -> bool {
    let (setup, coins) = (Setup::new(rules).unwrap(), rules.all_coins().collect::<Vec<_>>());
    let mut rows = vec![(coins.clone(), 1); rules.fewest()];
    let mut least = usize::MAX;
    (0..20_000).any(|_| {
        let mut next = rows.clone();
        let (order, each) = &mut next[dice.roll(rows.len() as u32) as usize];
        order.swap(dice.roll(coins.len() as u32) as usize, dice.roll(coins.len() as u32) as usize);
        if dice.roll(4) == 0 {
            *each = 1 + dice.roll(coins.len() as u32 / 2) as usize;
        }
        let plan = next.iter().map(|(order, each)| Pans::new(&order[..*each], &order[*each..2 * each]).unwrap());
        let missed = setup.with_plan(Plan::Own(plan.collect())).unwrap().analysis().missed.count();
        if missed <= least || dice.roll(100) == 0 {
            (rows, least) = (next, missed);
        }
        missed == 0
    })
}

#[test]
fn the_goal_of_inventing_can_be_reached() {
    let mut dice = Dice::new(1, Trial);
    for rules in (MIN_COINS..=14).flat_map(variants) {
        assert!(has_fixed_plan(rules, &mut dice), "{rules:?}");
    }
}

#[test]
fn its_options_mean_nothing_where_it_is_not_named() {
    for (query, same) in [
        ("coins=12", "puzzle=coins&coins=12"),
        ("coins=9&fake=lighter&goal=coin&spare&weigh=1v2&fake-coin=3", "puzzle=coins&coins=9"),
        ("prisoners=5&goal=signup&share=1", "puzzle=hats&prisoners=5"),
        ("fake-cont=2", "puzzle=coins&fake-count=2"),
        ("puzzle=balance&share=1&space=1", "puzzle=balance"),
    ] {
        assert_eq!(ALL.catalog.naming_puzzle(&Options::from_query(query)).to_query(), same);
    }
}

#[test]
fn a_strict_game_stops_when_its_weighings_run_out_and_goes_back_to_the_one_at_fault() {
    let mut reader = open("mode=try&strict");
    load(&mut reader, "1-4", "5-8").press(&["Weigh"]).sees("weighings1 of 3");
    load(&mut reader, "1", "2").press(&["Weigh", "Hint"]);
    let fault = "Weighing 2 left 6 possibilities, but one more weighing can tell only 3 apart.";
    assert!(reader.caption().ends_with(fault));
    load(&mut reader, "3", "4").press(&["Weigh"]).reload();
    assert_eq!(reader.play(&[Move::Tap(9), Move::Weigh]).sees("weighings3 of 3").caption(), fault);
    assert!(["Weigh", "Hint", "Accuse…"].iter().all(|name| !reader.can_use(name)));
    reader.press(&["Try again"]).reload().sees("Try weighing 2 another way.").sees("weighings1 of 3possibilities8");
    load(&mut reader, "1 2 5", "3 4 6").press(&["Weigh"]);
    load(&mut reader, "9", "10").press(&["Weigh"]).sees("Weighing 3 left 3 possibilities, and it was your last.");
    assert_eq!(reader.press(&["More", "Undo"]).sees("weighings2 of 3").outcome(), Outcome::Playing);
}

#[test]
fn a_strict_game_is_won_only_within_its_weighings() {
    let mut reader = open("mode=try&strict&coins=9&fake=heavier&fake-coin=9");
    load(&mut reader, "1", "2").press(&["Weigh"]);
    load(&mut reader, "3", "4").press(&["Weigh"]);
    load(&mut reader, "9", "5").play(&[Move::Weigh, Move::Turn, Move::Tap(9), Move::Accuse]);
    assert_eq!(reader.outcome(), Outcome::Playing);
    load(reader.press(&["Try again"]), "1-3", "4-6").press(&["Weigh"]);
    load(&mut reader, "7", "8").press(&["Weigh"]).play(&[Move::Tap(9)]).press(&["Accuse"]);
    assert_eq!(reader.reload().outcome(), Outcome::Won);
}
