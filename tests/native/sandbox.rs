//! Changing options from the sandbox's form.

use hats_and_coins::options::{Choice, Kind, Name, Options, Puzzle, Request};
use hats_and_coins::player::sandbox::{Adjustment, Bench};
use hats_and_coins::story::site::sandbox::presets;

fn set(name: Name, value: &str) -> Adjustment {
    Adjustment::Set(name, value.into())
}

fn after(query: &str, adjustments: &[Adjustment]) -> (String, Bench) {
    let mut bench = Bench::default();
    let options = adjustments.iter().fold(Options::from_query(query), |now, adjustment| bench.adjust(&now, adjustment));
    (options.to_query(), bench)
}

#[test]
fn a_change_displaces_only_what_it_contradicts() {
    let cases = [
        ("puzzle=hats&hats=0110&slips=2", set(Name::Prisoners, "6"), "puzzle=hats&prisoners=6&slips=2"),
        ("puzzle=hats&prisoners=9&slips=8", set(Name::Hats, "RBB"), "puzzle=hats&hats=RBB"),
        ("puzzle=hats&rule=say+red", set(Name::Plan, "pairs"), "puzzle=hats&plan=pairs"),
        ("puzzle=hats&plan=pairs", set(Name::Rule, "say red"), "puzzle=hats&rule=say+red"),
        ("puzzle=hats&listeners=naive&seed=4", set(Name::Colors, "3"), "puzzle=hats&colors=3&seed=4"),
        ("puzzle=hats&colors=3&hats=0122", set(Name::Plan, "count"), "puzzle=hats&plan=count&prisoners=4"),
        ("puzzle=coins&fake-stacks=9", set(Name::Stacks, "4"), "puzzle=coins&stacks=4"),
        ("puzzle=coins&plan=halving", set(Name::FakeCount, "any"), "puzzle=coins&fake-count=any"),
        ("puzzle=coins&stacks=2&take=1,2", set(Name::Plan, "halving"), "puzzle=coins&plan=halving&stacks=2"),
    ];
    for (query, adjustment, expected) in cases {
        assert_eq!(after(query, &[adjustment]).0, expected, "from {query}");
    }
}

#[test]
fn what_is_displaced_is_kept() {
    let (_, bench) = after("puzzle=hats&rule=say+red", &[set(Name::Plan, "pairs"), set(Name::Seed, "2")]);
    assert_eq!(bench.shelf(Kind::Hats).raw(Name::Rule), "say red");
}

#[test]
fn a_bad_value_displaces_nothing() {
    assert_eq!(after("puzzle=hats&hats=01", &[set(Name::Prisoners, "x")]).0, "puzzle=hats&prisoners=x&hats=01");
}

#[test]
fn a_value_on_the_way_to_another_displaces_nothing() {
    let typing = [set(Name::Prisoners, "1"), set(Name::Prisoners, "12")];
    assert_eq!(after("puzzle=hats&slips=5", &typing).0, "puzzle=hats&prisoners=12&slips=5");
}

#[test]
fn each_puzzle_is_as_it_was_left() {
    let query = "puzzle=hats&plan=pairs&prisoners=6&tone=gentle&step=3";
    assert_eq!(after(query, &[set(Name::Puzzle, "coins")]).0, "puzzle=coins&tone=gentle");
    assert_eq!(after(query, &[set(Name::Puzzle, "coins"), set(Name::Puzzle, "hats")]).0, query);
}

#[test]
fn any_proportion_is_reached_by_the_fewest_changes() {
    let hats = |query: &str| match Request::read(&Options::from_query(query)).unwrap().puzzle {
        Puzzle::Hats(puzzle) => puzzle.setup.hats().to_vec(),
        Puzzle::Coins(_) => unreachable!(),
    };
    let blue = |hats: &[u8]| hats.iter().filter(|&&hat| hat == 1).count();
    for query in ["puzzle=hats&prisoners=20", "puzzle=hats&prisoners=20&colors=4"] {
        for count in 0..=20 {
            let (old, new) = (hats(query), hats(&after(query, &[Adjustment::Mix(1, count)]).0));
            assert_eq!(blue(&new), count);
            assert_eq!(old.iter().zip(&new).filter(|(old, new)| old != new).count(), blue(&old).abs_diff(count));
        }
    }
}

#[test]
fn every_preset_is_sound() {
    for &kind in Kind::ALL {
        for preset in presets(kind) {
            assert!(Request::read(&preset.options(kind)).is_ok(), "{}", preset.title);
        }
    }
}

#[test]
fn a_mistyped_count_keeps_the_step_and_another_line_does_not() {
    let query = "puzzle=hats&prisoners=50&step=25";
    for slip in ["5o", "5"] {
        assert_eq!(after(query, &[set(Name::Prisoners, slip), set(Name::Prisoners, "50")]).0, query);
    }
    assert_eq!(after("puzzle=hats&prisoners=5o&step=25", &[set(Name::Prisoners, "50")]).0, query);
    assert_eq!(after(query, &[set(Name::Prisoners, "60")]).0, "puzzle=hats&prisoners=60");
}

#[test]
fn a_given_hat_keeps_its_colour_when_the_colours_change() {
    let colors = |lists: &[&str]| lists.iter().map(|list| set(Name::Colors, list)).collect::<Vec<_>>();
    let swapped = "puzzle=hats&colors=blue,black&hats=1101";
    assert_eq!(after("puzzle=hats&hats=0010", &colors(&["red,blue,black", "blue,black"])).0, swapped);
    assert_eq!(after("puzzle=hats&colors=red,blue,black&hats=0010", &colors(&["blue,black"])).0, swapped);
    assert_eq!(
        after("puzzle=hats&hats=red+blue", &colors(&["blue,red"])).0,
        "puzzle=hats&colors=blue,red&hats=red+blue"
    );

    let (query, bench) = after("puzzle=hats&colors=3&hats=012", &colors(&["blue,green"]));
    assert_eq!(query, "puzzle=hats&prisoners=3&colors=blue,green");
    assert_eq!(bench.shelf(Kind::Hats).raw(Name::Hats), "red blue green");
}

#[test]
fn a_well_known_version_keeps_the_readers_own_to_be_put_back() {
    let own = "puzzle=hats&prisoners=7&slips=2&seed=9&step=3";
    let versions = presets(Kind::Hats)[1..4].iter().map(|preset| Adjustment::Adopt(preset.options(Kind::Hats)));
    let (query, bench) = after(own, &versions.collect::<Vec<_>>());
    let mut bench = Bench::restored(&bench.save());
    assert_eq!(bench.shelf(Kind::Hats).to_query(), "slips=2&seed=9");
    let put_back = Adjustment::Adopt(bench.replaced(Kind::Hats).unwrap().clone());
    assert_eq!(bench.adjust(&Options::from_query(&query), &put_back).to_query(), own);
    assert_eq!(bench.replaced(Kind::Hats), None);
}
