//! Changing options from the sandbox's form.

use hats_and_coins::figure::Notes;
use hats_and_coins::figure::options::{Name, Options, Values};
use hats_and_coins::puzzles::ALL;
use hats_and_coins::puzzles::coins::options::names as coins_names;
use hats_and_coins::puzzles::hats::options::names as hats_names;
use hats_and_coins::teaching::sandbox::{Adjustment, FormMemory, local};
use hats_and_coins::words::Voice;

use crate::request::{HATS, Puzzle, Request};

fn set(name: Name, value: &str) -> Adjustment {
    Adjustment::Set(name, value.into())
}

fn after(query: &str, adjustments: &[Adjustment]) -> (String, FormMemory) {
    let mut memory = FormMemory::new(&ALL, &Notes::default());
    let options =
        adjustments.iter().fold(Options::from_query(query), |now, adjustment| memory.adjust(&now, adjustment));
    (options.to_query(), memory)
}

#[test]
fn a_change_displaces_only_what_it_contradicts() {
    let cases = [
        ("puzzle=hats&hats=0110&slips=2", set(hats_names::PRISONERS, "6"), "puzzle=hats&prisoners=6&slips=2"),
        ("puzzle=hats&prisoners=9&slips=8", set(hats_names::HATS, "RBB"), "puzzle=hats&hats=RBB"),
        ("puzzle=hats&rule=say+red", set(hats_names::PLAN, "pairs"), "puzzle=hats&plan=pairs"),
        ("puzzle=hats&plan=pairs", set(hats_names::RULE, "say red"), "puzzle=hats&rule=say+red"),
        ("puzzle=hats&listeners=naive&seed=4", set(hats_names::COLORS, "3"), "puzzle=hats&colors=3&seed=4"),
        ("puzzle=hats&colors=3&hats=0122", set(hats_names::PLAN, "count"), "puzzle=hats&plan=count&prisoners=4"),
        ("puzzle=coins&fake-stacks=9", set(coins_names::STACKS, "4"), "puzzle=coins&stacks=4"),
        ("puzzle=coins&plan=halving", set(coins_names::FAKE_COUNT, "any"), "puzzle=coins&fake-count=any"),
        ("puzzle=coins&stacks=2&take=1,2", set(hats_names::PLAN, "halving"), "puzzle=coins&plan=halving&stacks=2"),
    ];
    for (query, adjustment, expected) in cases {
        assert_eq!(after(query, &[adjustment]).0, expected, "from {query}");
    }
}

#[test]
fn what_is_displaced_is_kept() {
    let (_, memory) = after("puzzle=hats&rule=say+red", &[set(hats_names::PLAN, "pairs"), set(Name::SEED, "2")]);
    assert_eq!(memory.shelf(&HATS.options("")).raw(hats_names::RULE), "say red");
}

#[test]
fn a_bad_value_displaces_nothing() {
    assert_eq!(after("puzzle=hats&hats=01", &[set(hats_names::PRISONERS, "x")]).0, "puzzle=hats&prisoners=x&hats=01");
}

#[test]
fn a_value_on_the_way_to_another_displaces_nothing() {
    let typing = [set(hats_names::PRISONERS, "1"), set(hats_names::PRISONERS, "12")];
    assert_eq!(after("puzzle=hats&slips=5", &typing).0, "puzzle=hats&prisoners=12&slips=5");
}

#[test]
fn each_puzzle_is_as_it_was_left() {
    let query = "puzzle=hats&plan=pairs&prisoners=6&tone=gentle&step=3";
    assert_eq!(after(query, &[set(Name::PUZZLE, "coins")]).0, "puzzle=coins&tone=gentle");
    assert_eq!(after(query, &[set(Name::PUZZLE, "coins"), set(Name::PUZZLE, "hats")]).0, query);
}

#[test]
fn any_proportion_is_reached_by_the_fewest_changes() {
    let hats = |query: &str| match Request::read(&Options::from_query(query)).unwrap().puzzle {
        Puzzle::Hats(puzzle) => puzzle.setup.hats().to_vec(),
        _ => unreachable!(),
    };
    let blue = |hats: &[u8]| hats.iter().filter(|&&hat| hat == 1).count();
    for query in ["puzzle=hats&prisoners=20", "puzzle=hats&prisoners=20&colors=4"] {
        for count in 0..=20 {
            let (old, new) = (
                hats(query),
                hats(
                    &after(
                        query,
                        &[Adjustment::Slide {
                            sets: hats_names::HATS,
                            index: usize::from(query.contains("colors")),
                            value: count,
                        }],
                    )
                    .0,
                ),
            );
            assert_eq!(blue(&new), count);
            assert_eq!(old.iter().zip(&new).filter(|(old, new)| old != new).count(), blue(&old).abs_diff(count));
        }
    }
}

#[test]
fn every_preset_is_sound() {
    for kind in ALL.puzzles {
        for preset in kind.pages.sandbox.versions() {
            assert!(Request::read(&kind.options(preset.query)).is_ok(), "{}", preset.title.text());
            let backwards: Vec<_> = preset.query.rsplit('&').chain(["puzzle="]).collect();
            assert_eq!(Options::from_query(&(backwards.join("&") + kind.word)), kind.options(preset.query));
        }
    }
}

#[test]
fn a_mistyped_count_keeps_the_step_and_another_line_does_not() {
    let query = "puzzle=hats&prisoners=50&step=25";
    for slip in ["5o", "5"] {
        assert_eq!(after(query, &[set(hats_names::PRISONERS, slip), set(hats_names::PRISONERS, "50")]).0, query);
    }
    assert_eq!(after("puzzle=hats&prisoners=5o&step=25", &[set(hats_names::PRISONERS, "50")]).0, query);
    assert_eq!(after(query, &[set(hats_names::PRISONERS, "60")]).0, "puzzle=hats&prisoners=60");
}

#[test]
fn a_given_hat_keeps_its_colour_when_the_colours_change() {
    let colors = |lists: &[&str]| lists.iter().map(|list| set(hats_names::COLORS, list)).collect::<Vec<_>>();
    let swapped = "puzzle=hats&colors=blue,black&hats=1101";
    assert_eq!(after("puzzle=hats&hats=0010", &colors(&["red,blue,black", "blue,black"])).0, swapped);
    assert_eq!(after("puzzle=hats&colors=red,blue,black&hats=0010", &colors(&["blue,black"])).0, swapped);
    assert_eq!(
        after("puzzle=hats&hats=red+blue", &colors(&["blue,red"])).0,
        "puzzle=hats&colors=blue,red&hats=red+blue"
    );

    let (query, memory) = after("puzzle=hats&colors=3&hats=012", &colors(&["blue,green"]));
    assert_eq!(query, "puzzle=hats&prisoners=3&colors=blue,green");
    assert_eq!(memory.shelf(&HATS.options("")).raw(hats_names::HATS), "red blue green");
}

#[test]
fn a_well_known_version_keeps_the_readers_own_to_be_put_back() {
    let own = "puzzle=hats&prisoners=7&slips=2&seed=9&step=3";
    let versions =
        HATS.pages.sandbox.versions()[1..4].iter().map(|preset| Adjustment::Adopt(HATS.options(preset.query)));
    let (query, memory) = after(own, &versions.collect::<Vec<_>>());
    let mut memory = FormMemory::new(&ALL, &memory.save());
    assert_eq!(memory.shelf(&HATS.options("")).to_query(), "slips=2&seed=9");
    let put_back = Adjustment::Adopt(memory.replaced(&HATS.options("")).unwrap().clone());
    assert_eq!(memory.adjust(&Options::from_query(&query), &put_back).to_query(), own);
    assert_eq!(memory.replaced(&HATS.options("")), None);
}

#[test]
fn the_form_speaks_of_the_things_in_the_story() {
    let labels = |query: &str| {
        let options = Options::from_query(query);
        let puzzle = ALL.puzzle_of(&options);
        let _speaking = Voice::new("", puzzle.pages.sandbox.telling(&options)).speak();
        let fields = puzzle.fields.iter().filter(|field| field.name.key() != "telling");
        let words = fields.flat_map(|field| [field.label].into_iter().chain(field.hint).chain(field.hints.to_vec()));
        words.map(|word| word.text().to_lowercase()).collect::<Vec<_>>().join(" ")
    };
    for (query, own, others) in [
        ("stacks=0&telling=pills", "bottles", ["stack", "coin"]),
        ("prisoners=5&telling=gnomes", "gnomes", ["prisoner"; 2]),
    ] {
        assert!(
            labels(query).contains(own) && !others.iter().any(|it| labels(query).contains(it)),
            "{}",
            labels(query)
        );
    }
}

#[test]
fn a_noun_that_is_typed_with_a_count_chooses_the_telling() {
    let typing = |values: &[&str]| {
        after("puzzle=coins", &values.iter().map(|value| set(coins_names::STACKS, value)).collect::<Vec<_>>()).0
    };
    assert_eq!(typing(&["20 bottles"]), "puzzle=coins&stacks=20+bottles&telling=pills");
    assert_eq!(typing(&["20 b", "20 Bottles", "21"]), "puzzle=coins&stacks=21&telling=pills");
    assert_eq!(typing(&["3bags", "3 stacks"]), "puzzle=coins&stacks=3+stacks");
    assert!(after("puzzle=hats", &[set(hats_names::PRISONERS, "10 gnomes")]).0.ends_with("telling=gnomes"));
}

#[test]
fn a_value_to_put_back_is_named_as_its_button_is() {
    hats_and_coins::words::load_folder(concat!(env!("CARGO_MANIFEST_DIR"), "/words").as_ref()).unwrap();
    let _speaking = Voice::new("es", "").speak();
    for puzzle in ALL.puzzles {
        for field in puzzle.fields {
            let Values::Choice { words, .. } = field.values else { continue };
            for (word, label) in words.iter().zip(field.labels) {
                assert_eq!(local::as_named(puzzle, field, word), label.text());
            }
        }
    }
    assert_eq!(local::as_named(HATS, HATS.field(hats_names::HATS).unwrap(), "red blue"), "rojo azul");
}
