//! Each sheet is worked from its paper alone, and its key compared with the solver.

use hats_and_coins::figure::options::Options;
use hats_and_coins::puzzles::{ALL, pack_maker};
use hats_and_coins::teaching::worksheet::{Kind, Pack, Question};
use serde_json::{Value as Json, json};

use super::LONGEST;
use crate::reader::{attribute, text, visible};

fn make(query: &str, kind: Kind) -> Pack {
    let options = Options::from_query(&format!("puzzle=bits&{query}"));
    pack_maker(ALL.puzzle_of(&options)).unwrap()(options, kind, 6).finish().unwrap()
}

/// The bits in a question's boxes, with `?` for an empty one.
fn printed(question: &Question) -> String {
    let cells = visible(question.picture.as_ref().unwrap());
    let boxes = cells.into_iter().filter(|it| it.tag == "td" && attribute(it, "class").is_none());
    boxes.map(|it| text(it).chars().next().unwrap_or('?')).collect()
}

fn solved(options: &Options, key: &str, word: &str) -> Json {
    let code = options.pairs().filter(|(name, _)| ["puzzle", "plan", "parity", "order"].contains(&name.key()));
    let mut fields: Json = code.map(|(name, value)| (name.key(), value)).collect();
    fields[key] = json!(word);
    crate::cases::report(&fields).unwrap()
}

fn assert_sent(options: &Options, question: &Question) {
    let (boxes, key) = (printed(question), question.answer.replace([' ', ';'], ""));
    assert_eq!(solved(options, "bits", &boxes.replace('?', ""))["sent"], key);
    assert!(
        boxes.len() == key.len() && boxes.chars().zip(key.chars()).all(|(given, bit)| given == '?' || given == bit)
    );
}

/// Returns the solver's report.
fn assert_found(options: &Options, word: &str, answer: &str) -> Json {
    let (report, answer) = (solved(options, "received", word), answer.replace('\u{a0}', " "));
    let repaired = report["repaired"].as_str().unwrap();
    let Some(index) = word.chars().zip(repaired.chars()).position(|(before, after)| before != after) else {
        assert!(!["cross", "So bit", "so bit"].iter().any(|it| answer.contains(it)), "{answer}");
        return report;
    };
    let (query, side) = (options.to_query(), word.len().isqrt());
    let expected = match () {
        () if word.contains('?') => format!("So it is {}.", &repaired[index..=index]),
        () if query.contains("grid") => format!("row {} is odd. Only column {} is", index / side + 1, index % side + 1),
        () => format!("bit {} looks wrong", if query.contains("order") { word.len() - index } else { index + 1 }),
    };
    assert!(answer.contains(&expected), "{query}: {answer}");
    report
}

#[test]
fn a_practice_key_is_what_the_solver_makes_of_the_paper() {
    const CODES: &str = "plan=hamming parity=odd order=rtl flips=1,2 plan=parity plan=parity&erased=1&parity=odd&order=rtl \
                         plan=grid plan=grid&flips=1,5";
    let queries = CODES.split(' ').flat_map(|code| [4, 25].map(|count| format!("{code}&bits={}", &LONGEST[..count])));
    for query in queries.chain(["bits=1", "received=1100010", "flips=none"].map(String::from)) {
        for (options, sheet) in make(&query, Kind::Practice).versions {
            assert_sent(&options, &sheet.questions[0]);
            for question in &sheet.questions[1..3] {
                let report = assert_found(&options, &printed(question), &question.answer);
                let is_stuck = question.answer.contains("nothing tells") || question.answer.contains("No single");
                let read = format!("the message is {}.", report["message"].as_str().unwrap());
                assert_eq!(question.answer.contains(&read), !is_stuck, "{query}: {}", question.answer);
            }
            let own: Json = options.pairs().map(|(name, value)| (name.key(), value)).collect();
            assert_eq!(crate::cases::report(&own).unwrap()["received"], printed(&sheet.questions[1]));
        }
    }
}

#[test]
fn the_sheet_for_discovering_keeps_the_secret_for_its_key() {
    for (query, is_kept) in [
        ("plan=grid&bits=101110001", true),
        ("seed=2", true),
        ("plan=grid&flips=1,2", false),
        ("parity=odd&seed=4", false),
    ] {
        let pack = make(query, Kind::Discover);
        assert_eq!(pack.notice.is_empty(), is_kept);
        for (options, sheet) in pack.versions {
            let [pattern, find, lay, _] = &sheet.questions[..] else { panic!() };
            let words: String =
                sheet.questions.iter().map(|it| &*it.prompt).chain([&*sheet.puzzle, &sheet.plan]).collect();
            assert!(!words.contains("even") && !words.contains("odd"));
            let both = printed(pattern);
            let (before, after) = both.split_at(both.len() / 2);
            assert_eq!(assert_found(&options, after, &pattern.answer)["repaired"], before);
            assert_ne!(assert_found(&options, &printed(find), &find.answer)["repaired"], printed(find));
            assert_sent(&options, lay);
        }
    }
}
