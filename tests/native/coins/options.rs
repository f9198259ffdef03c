//! The coins options as people type them.

use hats_and_coins::figure::options::{Choice, Options};
use hats_and_coins::puzzles::ALL;
use hats_and_coins::puzzles::coins::options::names as coins_names;
use hats_and_coins::puzzles::coins::options::{PlanName, fake_stacks_text, take_text};
use hats_and_coins::solver::coins::Plan;
use hats_and_coins::solver::{Dice, Purpose};

use crate::request::Request;

use super::{random_setups, random_take, read, setup};

#[test]
fn untidy_input_means_the_obvious_thing() {
    for (typed, clean) in [
        ("fake-weight=1,1", "fake-weight=1.1"),
        ("fake-weight=9,11", "fake-weight=9.11"),
        ("fake-weight=0,125", "fake-weight=.125"),
        ("fake-weight=9.500,", "fake-weight=9.5"),
        ("fake-weight=1 000", "fake-weight=1000"),
        ("fake-weight=1,000.5", "fake-weight=1000.5"),
        ("fake-weight=1 000,5 g", "fake-weight=1000.5"),
        ("fake-weight=1,000,000", "fake-weight=1000000"),
        ("fake-weight=“11 G OR 9g”", "fake-weight=9 or 11"),
        ("fake-weight=9, 10.5 or 11", "fake-weight=9 or 10.5 or 11"),
        ("fake-weight=9 g, 10,5 g, or 11 g", "fake-weight=9 or 10.5 or 11"),
        ("fake-stacks=Stacks 2-4 and stack 7", "fake-stacks=2,3,4,7"),
        ("fake-weight=9or11&fake-stacks=2–3:9", "fake-weight=9or11&fake-stacks=2:9,3:9"),
        ("fake-weight=9 or 11 or", "fake-weight=9 or 11"),
        ("genuine-weight=16 oz&fake-weight=17", "genuine-weight=16&fake-weight=17&unit=oz"),
        ("fake-weight=9 or 11 florins", "fake-weight=9 or 11&unit=florins"),
        ("fake-weight=9 g&unit=grams", "fake-weight=9&unit=grams"),
        ("stacks=1,000&coins=1 000", "stacks=1000&coins=1000"),
        ("fake-count=ANY", "fake-count=0-10"),
        ("fake-count=0 – 99", "fake-count=any"),
        ("fake-count=1 to 2", "fake-count=1-2"),
        ("fake-stacks=5 2,", "fake-stacks=2,5&fake-count=2"),
        ("fake-stacks=None&fake-count=0-1", "fake-stacks=none&fake-count=0-1"),
        ("fake-weight=9or11&fake-stacks=3 : 9 g, 1:11g", "fake-weight=9or11&fake-stacks=1:11,3:9"),
        ("fake-weight=9or11&fake-stacks=7,1,4", "fake-weight=9or11&fake-stacks=1,4,7"),
        ("stacks=3&take= 1 2 0 ; 0, 0, 1,;", "stacks=3&take=1,2,0;0,0,1"),
        ("fake-weight=1 g lighter", "fake-weight=9"),
        ("fake-weight=0.5 Grams MORE.", "fake-weight=10.5"),
        ("fake-weight=lighter by 2g", "fake-weight=8"),
        ("fake-weight=1 g less than a real coin", "fake-weight=9"),
        ("fake-weight=1 g lighter or heavier", "fake-weight=9 or 11"),
        ("fake-weight=heavier or lighter by ½ g", "fake-weight=9.5 or 10.5"),
        ("fake-weight=1 g too light or 2 g too heavy", "fake-weight=9 or 12"),
        ("genuine-weight=2 ounces&fake-weight=1/10 oz lighter", "genuine-weight=2&fake-weight=1.9&unit=ounces"),
        ("fake-weight=1 florin more", "fake-weight=11&unit=florin"),
        ("fake-weight=9 ¾ or 10⅛g or 11 2/5", "fake-weight=9.75 or 10.125 or 11.4"),
        ("fake-weight=9½&fake-stacks=3:9½", "fake-weight=9.5&fake-stacks=3"),
        ("genuine-weight=10 g each&fake-weight=9 g. per coin", "fake-weight=9"),
        ("genuine-weight=10 Gramm&fake-weight=9g", "fake-weight=9&unit=Gramm"),
        ("fake-weight=9 troy ounces", "fake-weight=9&unit=troy ounces"),
        ("fake-weight=9 oz troy", "fake-weight=9&unit=oz troy"),
        ("fake-weight=9fl&unit=fl", "fake-weight=9&unit=fl"),
        ("fake-weight=9 oz.&unit=oz.", "fake-weight=9&unit=oz."),
        ("fake-weight=9,5 or 11", "fake-weight=9.5 or 11"),
        ("fake-weight=9,25 or 10,75", "fake-weight=9.25 or 10.75"),
        ("fake-weight=0,9 or 1,05 or 2", "fake-weight=0.9 or 1.05 or 2"),
        ("fake-count=exactly 2 fake stacks", "fake-count=2"),
        ("fake-count=between 1 and 3 fakes", "fake-count=1-3"),
        ("fake-count=At least 1", "fake-count=1-10"),
        ("fake-count=2 or more", "fake-count=2-10"),
        ("fake-count=any number", "fake-count=any"),
        ("fake-stacks=from stack 2 to stack 4 and 7", "fake-stacks=2,3,4,7"),
        ("coins=Unlimited coins", "coins=plenty"),
        ("plan=One by one", "plan=one-by-one"),
        ("plan=&take=&unit= ", ""),
    ] {
        assert_eq!(read(typed), Ok(read(clean).unwrap()), "{typed}");
    }
}

#[test]
fn refusals_name_the_option_and_the_remedy() {
    for (query, option, advice) in [
        ("stacks=10001", "stacks", "1 to 10,000"),
        ("coins=0", "coins", "1 to 1,000,000"),
        ("genuine-weight=1,000", "genuine-weight", "1000 or 1.000"),
        ("genuine-weight=9 or 10", "genuine-weight", "one weight"),
        ("genuine-weight=11", "genuine-weight", "fake-weight differ"),
        ("fake-weight=9 or 9.0", "fake-weight", "9 comes twice"),
        ("fake-weight=1or2or3or4or5", "fake-weight", "up to 4"),
        ("fake-weight=9, 11", "fake-weight", "9 or 11"),
        ("fake-weight=9 11", "fake-weight", "9 or 11"),
        ("coins=lots", "coins", "use plenty"),
        ("fake-weight=9,11 or 12", "fake-weight", "Use 9.11, or else 9 or 11"),
        ("fake-weight=4,5, or 6", "fake-weight", "Use 4.5, or else 4 or 5"),
        ("fake-weight=1O", "fake-weight", "“O” is not a digit or a known unit"),
        ("fake-weight=9s", "fake-weight", "“s” is not a digit"),
        ("fake-weight=3²", "fake-weight", "“²” is not a digit"),
        ("fake-weight=2 Millions", "fake-weight", "is not a unit"),
        ("fake-weight=9 and a half", "fake-weight", "is not a unit"),
        ("fake-weight=1 g leichter", "fake-weight", "is not a unit"),
        ("fake-weight=11 g heavy", "fake-weight", "is not a unit"),
        ("fake-weight=10 percent lighter", "fake-weight", "“percent” is not a unit"),
        ("fake-weight=10%25 lighter", "fake-weight", "1 g lighter"),
        ("fake-weight=lighter", "fake-weight", "1 g lighter"),
        ("fake-weight=10 g lighter", "fake-weight", "weighs only 10"),
        ("fake-weight=1 or 2 g lighter", "fake-weight", "which way each"),
        ("fake-weight=9⅓", "fake-weight", "6 decimal places"),
        ("fake-weight=9/12", "fake-weight", "9 or 11"),
        ("fake-weight=91/2", "fake-weight", "10.5"),
        ("fake-weight=1/0", "fake-weight", "above 0"),
        ("genuine-weight=1 g heavier", "genuine-weight", "is not a unit"),
        ("fake-count=2 coins", "fake-count", "0 to 10"),
        ("fake-count=1 2 any", "fake-count", "0 to 10"),
        ("fake-weight=-1", "fake-weight", "above 0"),
        ("fake-weight=1e3", "fake-weight", "above 0"),
        ("fake-weight=0.0000001", "fake-weight", "6 decimal places"),
        ("fake-weight=1000000.1", "fake-weight", "1,000,000"),
        ("genuine-weight=10 g&fake-weight=1 kg", "fake-weight", "Use g throughout"),
        ("unit=seventeen letters", "unit", "16"),
        ("fake-count=11", "fake-count", "0 to 10"),
        ("fake-count=2-1", "fake-count", "rising"),
        ("stacks=1449&fake-count=2", "fake-count", "1,048,576"),
        ("stacks=10000&fake-count=any&fake-weight=1or2or3or4", "fake-count", "1,048,576"),
        ("stacks=1000&fake-stacks=1,2,3", "fake-stacks", "1,048,576"),
        ("fake-stacks=0", "fake-stacks", "1 to 10"),
        ("fake-stacks=4-2", "fake-stacks", "ranges such as"),
        ("fake-stacks=2-4,3", "fake-stacks", "Stack 3 is named twice"),
        ("fake-stacks=3,3", "fake-stacks", "Stack 3 is named twice"),
        ("fake-stacks=none", "fake-stacks", "fake-count to 0-1"),
        ("fake-stacks=3:9", "fake-stacks", "Use 11"),
        ("plan=halving&fake-count=0-1", "plan", "fake-count to 1"),
        ("plan=fewest&stacks=2&take=1,2", "plan", "take"),
        ("stacks=3&take=1,2", "take", "Stack 3 has no count"),
        ("stacks=3&take=1,2,3,4", "take", "Stack 4 has a count"),
        ("stacks=3&take=1,2,3;1,11,0", "take", "In weighing 2, stack 2 is asked for more"),
        ("stacks=3&take=1,2.5,3", "take", "Stack 2 needs a whole number"),
        ("take=;", "take", "10 in all"),
    ] {
        let error = read(query).expect_err(query);
        assert!(error.option == option && error.advice.contains(advice) && !error.value.is_empty(), "{query}: {error}");
    }
}

#[test]
fn truths_and_takes_survive_the_trip_through_text() {
    let mut dice = Dice::new(7, Purpose::Trial);
    for setup in random_setups(7, 12, &[1, 10], 5000).take(200) {
        let takes = vec![random_take(&setup, &mut dice), random_take(&setup, &mut dice)];
        let weights: Vec<String> = setup.fake_weights().iter().map(ToString::to_string).collect();
        let (stacks, coins, (least, most)) = (setup.stacks(), setup.coins(), setup.fake_count().into_inner());
        let (weights, truth, take) =
            (weights.join(" or "), fake_stacks_text(&setup, setup.truth()), take_text(&takes, stacks));
        let query = format!("stacks={stacks}&coins={coins}&fake-count={least}-{most}&fake-weight={weights}");
        let puzzle = read(&format!("{query}&fake-stacks={truth}&take={take}")).unwrap();
        assert_eq!((puzzle.setup, puzzle.truth_given), (setup.with_plan(Plan::Own(takes)).unwrap(), true));
    }
    for &name in PlanName::ALL {
        assert_eq!(PlanName::of(read(&format!("plan={}", name.word())).unwrap().setup.plan()), Some(name));
    }
}

#[test]
fn no_option_text_panics() {
    const PIECES: &[&str] = &[
        "0",
        "1",
        "2",
        "9",
        "000",
        "99999999999999999999",
        ",",
        ".",
        " ",
        ";",
        ":",
        "-",
        "–",
        "or",
        "g",
        "é",
        "any",
        "none",
    ];
    let names = [
        coins_names::STACKS,
        coins_names::COINS,
        coins_names::GENUINE_WEIGHT,
        coins_names::FAKE_WEIGHT,
        coins_names::FAKE_COUNT,
        coins_names::FAKE_STACKS,
        coins_names::TAKE,
    ];
    let (mut dice, mut accepted) = (Dice::new(8, Purpose::Trial), 0);
    for _ in 0..20_000 {
        let mut options = Options::from_query("puzzle=coins");
        for _ in 0..=dice.roll(2) {
            let text: String = (0..=dice.roll(5)).map(|_| PIECES[dice.roll(PIECES.len() as u32) as usize]).collect();
            options.set(names[dice.roll(names.len() as u32) as usize], &text);
        }
        match Request::read(&options) {
            Ok(_) => accepted += 1,
            Err(error) => assert!(
                ALL.catalog.names().iter().any(|name| name.key() == error.option) && error.advice.ends_with('.'),
                "{error}"
            ),
        }
    }
    assert!(accepted > 500, "only {accepted} were accepted");
}

#[test]
fn a_take_may_have_a_line_for_each_weighing_or_wrap_within_one() {
    let two = setup("stacks=4&take=1,2,0,0;0,0,1,0");
    for typed in ["1,2,0,0%0A0,0,1,0", "%0A1 2 0 0%0D%0A%0D%0A0 0 1 0%0A", "1,2,%0A0,0;%0A0,0,1,0"] {
        assert_eq!(setup(&format!("stacks=4&take={typed}")), two, "{typed}");
    }
    let short = read("stacks=4&take=1,2,0,0%0A0,0,1").unwrap_err();
    assert!(short.advice.starts_with("In weighing 2, stack 4 has no count."), "{short}");
}

#[test]
fn fake_stacks_may_be_listed_as_slips_are() {
    for typed in ["2 and 5", "2; 5;", "2, and 5"] {
        assert_eq!(setup(&format!("fake-stacks={typed}")), setup("fake-stacks=2,5"), "{typed}");
    }
}
