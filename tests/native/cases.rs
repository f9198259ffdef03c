//! The reference cases in `tests/cases`, through the same path as `solve`.

use hats_and_coins::figure::options::{OptionError, Value};
use hats_and_coins::options::solve;
use hats_and_coins::puzzles::ALL;
use serde_json::{Value as Json, json};

fn to_json(value: &Value) -> Json {
    match value {
        Value::Null => Json::Null,
        Value::Flag(flag) => json!(flag),
        Value::Number(number) => json!(number),
        Value::Text(text) => json!(text),
        Value::List(items) => items.iter().map(to_json).collect(),
        Value::Numbers(numbers) => json!(numbers),
        Value::Words(words) => json!(words),
        Value::Pairs(pairs) => pairs.iter().map(|pair| json!(pair.map(f64::from))).collect(),
        Value::Record(fields) => fields.iter().map(|(key, value)| (*key, to_json(value))).collect(),
    }
}

fn text(value: &Json) -> String {
    match value {
        Json::String(text) => text.clone(),
        Json::Array(items) => items.iter().map(text).collect::<Vec<_>>().join(", "),
        _ => value.to_string(),
    }
}

/// The report for a JSON object of options.
pub fn report(fields: &Json) -> Result<Json, OptionError> {
    let entry = |(key, value): (&String, &Json)| {
        (key.clone(), value.as_array().map_or_else(|| vec![text(value)], |items| items.iter().map(text).collect()))
    };
    let options = ALL.catalog.strict_options(&fields.as_object().unwrap().iter().map(entry).collect::<Vec<_>>())?;
    Ok(to_json(&Value::Record(solve(&options)?.finish())))
}

/// Whether `actual` has every field of `expected`, with numbers to within 1e-9.
pub fn matches(actual: &Json, expected: &Json) -> bool {
    match (actual, expected) {
        (Json::Number(a), Json::Number(b)) => (a.as_f64().unwrap() - b.as_f64().unwrap()).abs() < 1e-9,
        (Json::Array(a), Json::Array(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| matches(a, b)),
        (Json::Object(a), Json::Object(b)) => b.iter().all(|(key, b)| a.get(key).is_some_and(|a| matches(a, b))),
        _ => actual == expected,
    }
}

fn check(file: &str, puzzle: &str) {
    let cases: Vec<Json> = serde_json::from_str(file).unwrap();
    let cases: Vec<_> = cases.iter().filter(|case| case["options"]["puzzle"] == puzzle).collect();
    assert!(!cases.is_empty());
    for case in cases {
        let (name, actual) = (&case["name"], report(&case["options"]));
        if let Some(word) = case["errorMentions"].as_str() {
            let message = actual.expect_err(&name.to_string()).to_string();
            assert!(message.contains(word), "{name}: {message}");
        } else if let (Err(error), Some(true)) = (&actual, case["orRefused"].as_bool()) {
            assert_ne!(case["options"][&error.option], case["sameAs"][&error.option], "{name}: {error}");
        } else {
            let expected = case.get("sameAs").map_or_else(|| case["expect"].clone(), |clean| report(clean).unwrap());
            let actual = actual.unwrap_or_else(|error| panic!("{name}: {error}"));
            assert!(matches(&actual, &expected), "{name}: got {actual}");
        }
    }
}

macro_rules! cases {
    ($($module:ident $file:literal),*) => {$(
        mod $module {
            #[test]
            fn hats() {
                super::check(include_str!($file), "hats");
            }

            #[test]
            fn coins() {
                super::check(include_str!($file), "coins");
            }
        }
    )*};
}

cases!(
    classic "../cases/classic.json",
    variants "../cases/variants.json",
    input "../cases/input.json",
    typed "../cases/typed.json",
    keys_and_arrays "../cases/keys-and-arrays.json",
    seeds "../cases/seeds.json",
    own_plans "../cases/own-plans.json"
);

#[test]
fn each_later_puzzle_passes_the_cases_in_its_own_file() {
    for puzzle in ALL.catalog.known.iter().filter(|puzzle| !puzzle.can_be_implied) {
        let path = format!("{}/tests/cases/{}.json", env!("CARGO_MANIFEST_DIR"), puzzle.word);
        check(&std::fs::read_to_string(&path).expect(&path), puzzle.word);
    }
}

#[test]
fn fewest() {
    check(include_str!("../cases/fewest.json"), "coins");
}
