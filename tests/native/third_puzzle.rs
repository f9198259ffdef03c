//! A puzzle that the crate has never heard of, with one mode and an option whose name the stacks use too.

use std::rc::Rc;

use hats_and_coins::figure::options::{Field, Mode, OptionError, Options, Report, Settings, Value, Values};
use hats_and_coins::figure::scene::DrawnStory;
use hats_and_coins::figure::{Activity, Catalog, Changes, Notes, Vocabulary};
use hats_and_coins::puzzles::coins::CoinsPuzzle;
use hats_and_coins::puzzles::{Puzzle, solver};
use hats_and_coins::solver::Meter;
use hats_and_coins::teaching::{Pages, Script};

hats_and_coins::declare_options! {
    /// How many are tossed.
    COINS "coins": Setup Single { values: Values::Short("1 to 5") }
    /// Whether they are fair.
    FAIR "fair": Setup Flag {}
}

#[derive(PartialEq)]
struct Toss(u64);

impl Puzzle for Toss {
    const VOCABULARY: Vocabulary =
        Vocabulary { word: "toss", names: NAMES, modes: &[Mode::Watch], telltales: &["toss"], can_be_implied: false };
    const FIELDS: &[Field] = FIELDS;
    const MEANINGS: &[&str] = MEANINGS;
    const SCRIPTS: &[Script] = &[];
    const PAGES: &Pages = CoinsPuzzle::PAGES;

    fn read(options: &Options, _: &Settings) -> Result<Self, OptionError> {
        Ok(Self(options.whole(COINS, 1, 5)?.unwrap_or(1)))
    }

    async fn story(&self, _: &Settings, _: &Meter) -> Rc<dyn DrawnStory> {
        unreachable!("only its solver is linked")
    }

    async fn activity(&self, _: &Settings, _: &Notes, _: &Meter) -> Box<dyn Activity> {
        unreachable!("it has no other mode")
    }

    async fn report(&self, _: &Meter) -> Report {
        vec![("outcomes", Value::count(1 << self.0))]
    }

    fn forget_deal(&self) -> Changes {
        Changes::new()
    }
}

static CATALOG: Catalog = Catalog {
    known: &[CoinsPuzzle::VOCABULARY, Toss::VOCABULARY, hats_and_coins::puzzles::hats::HatsPuzzle::VOCABULARY],
    linked: &[solver::<CoinsPuzzle>(), solver::<Toss>()],
};

fn read(query: &str) -> Result<&'static str, String> {
    CATALOG.read(&CATALOG.options(query)).map(|request| request.puzzle.word).map_err(|error| error.to_string())
}

#[test]
fn two_puzzles_may_share_the_name_of_an_option() {
    assert_eq!((read("coins=9"), read("puzzle=toss&coins=3")), (Ok("coins"), Ok("toss")));
    assert!(read("puzzle=toss&plan=halving").unwrap_err().contains("belongs to another puzzle"));
    assert!(read("puzzle=toss&coins=9").unwrap_err().contains("1 to 5"));
    assert!(read("puzzle=toss&stacks=3").unwrap_err().contains("belongs to another puzzle"));
    assert_eq!(
        CATALOG.solve(&CATALOG.options("fair&coins=3&puzzle=toss")).unwrap().finish(),
        [("outcomes", Value::Number(8.0))]
    );
}

#[test]
fn its_options_count_only_where_it_is_named() {
    let keys = |query, element| {
        let (options, warnings) = CATALOG.options_and_warnings(query, element);
        (options.to_query(), warnings.len())
    };
    assert_eq!(keys("coins=3&fair&fairs&tossed=1", ""), ("coins=3".into(), 0));
    assert_eq!(keys("fair", "coins"), (String::new(), 0));
    assert_eq!(keys("fair&tossed=1", "toss"), ("fair=true".into(), 1));
    assert_eq!(keys("fairs&amp;Puzzle=“Toss”", "").0, "puzzle=%E2%80%9CToss%E2%80%9D&fair=true");
    assert!(read("plan=halving").unwrap_err().starts_with("puzzle="));
    let unnamed = CATALOG.strict_options(&[("fair".into(), vec!["yes".into()])]).unwrap();
    assert_eq!(CATALOG.solve(&unnamed).err().unwrap().option, "puzzle");
}

#[test]
fn a_mode_that_a_puzzle_lacks_is_refused_and_so_is_a_puzzle_that_is_not_linked() {
    assert_eq!(read("puzzle=toss&mode=try"), Err("mode=\"try\" won’t work. Use watch.".into()));
    assert!(read("puzzle=hats").unwrap_err().contains("Use the full script"));
}
