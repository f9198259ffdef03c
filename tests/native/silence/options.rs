//! The options as people type them, and as a touch changes them.

use hats_and_coins::figure::Move;
use hats_and_coins::figure::options::{Color, Options};
use hats_and_coins::puzzles::silence::options::names::COLORS;
use hats_and_coins::puzzles::silence::{SilencePuzzle, Touch};
use hats_and_coins::puzzles::{ALL, Puzzle};
use hats_and_coins::solver::silence::{Setup, Supply};

use super::{every_rules, read};

#[test]
fn a_supply_is_read_as_people_write_it() {
    let boxes = "3 red, 2 blue|2 blue 3 red|3 Red and 2 Blue hats|three reds, two blues|3R2B|red: 3; blue: 2|3x red + 2x blue|٣ red ٢ blue";
    let promises =
        "at least 1 blue|At least one blue hat|at-least-1-blue|>=1 blue|≥ 1 b|1+ blue|1 or more blue|min 1 blue";
    for (texts, supply) in [
        (boxes, Supply::Box([3, 2])),
        (promises, Supply::AtLeast { count: 1, color: 1 }),
        ("any|None|at least 0 red", Supply::Any),
        ("3 red, no blue", Supply::Box([3, 0])),
    ] {
        for text in texts.split('|') {
            let puzzle = read(&format!("supply={}", text.replace('+', "%2B")));
            assert_eq!(puzzle.map(|it| it.setup.rules().supply), Ok(supply), "{text}");
        }
    }
}

#[test]
fn a_refusal_names_the_option_and_the_cause() {
    for (query, words) in [
        ("people=11", "people=\"11\" won’t work. Use a whole number from 2 to 10."),
        ("hats=RRRRRRRRRRR", "Give from 2 to 10 hats."),
        ("hats=R", "Give from 2 to 10 hats."),
        ("hats=BBB", "hats=\"BBB\" won’t work. The supply, “3 red, 2 blue”, does not allow"),
        ("hats=RRR&supply=at least 1 blue", "“at least 1 blue”, does not allow"),
        ("hats=RB&people=3", "one hat for each of people=\"3\""),
        ("supply=1 red, 1 blue", "supply=\"1 red, 1 blue\" won’t work. It cannot give one hat each to 3"),
        ("supply=3 black, 2 white", "“black” is not one of this puzzle’s colours"),
        ("supply=2 blue", "Use a box such as"),
        ("supply=3 red, 2 red", "Use a box such as"),
        ("supply=more than 1 blue", "Use a box such as"),
        ("supply=at most 1 blue", "Use a box such as"),
        ("supply=>1 blue", "Use a box such as"),
        ("supply=3 red, -2 blue", "Use a box such as"),
        ("supply=3.5 red, 2 blue", "Use a box such as"),
        ("supply=100 red, 2 blue", "up to 99"),
        ("colors=3", "Name two of"),
        ("mode=invent&sight=square", "circle, line or wall"),
    ] {
        assert!(read(query).is_err_and(|error| error.contains(words)), "{query}: {:?}", read(query));
    }
}

#[test]
fn the_deal_is_the_hardest_unless_a_seed_is_given() {
    let rules = *Setup::default().rules();
    assert_eq!(read("").unwrap().setup.hats(), [0, 0, 0]);
    (0..9).for_each(|seed| assert_eq!(read(&format!("seed={seed}")).unwrap().setup, Setup::dealt(rules, seed)));
}

#[test]
fn a_touch_changes_that_hat_whenever_the_supply_allows_and_is_never_refused() {
    for rules in every_rules(3) {
        for deal in rules.deals() {
            let setup = Setup::hardest(rules).with_deal(deal).unwrap();
            for position in 1..=3 {
                let changes = SilencePuzzle { setup, colors: [Color::Red, Color::Blue] }
                    .edit(&Move::new(Touch::Person(position)));
                let can_change = rules.deals().iter().any(|other| other.hat(position) != deal.hat(position));
                assert_eq!(!changes.is_empty(), can_change, "{setup:?}");
                if let Some((_, hats)) = changes.first() {
                    let edited =
                        Setup::new(rules, &hats.bytes().map(|digit| digit - b'0').collect::<Vec<_>>()).unwrap();
                    assert!((edited.deal() ^ deal).has(position));
                }
            }
        }
    }
}

#[test]
fn new_colours_in_the_sandbox_keep_the_supply_and_the_deal() {
    let options = Options::from_query("puzzle=silence&supply=2 red, 2 blue&hats=RBBR");
    let prepared = ALL.puzzle_of(&options).pages.sandbox.prepare(&options, COLORS, "black,white");
    assert_eq!(
        read(&prepared.with(COLORS, "black,white").to_query()).unwrap().setup,
        read(&options.to_query()).unwrap().setup
    );
}
