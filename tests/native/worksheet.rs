//! Packs of worksheets.

use hats_and_coins::figure::options::Options;
use hats_and_coins::puzzles::ALL;
use hats_and_coins::teaching::worksheet::{Pack, for_paper, read_versions};

use crate::reader::{attribute, visible};
use crate::request::{Puzzle, Request};

fn make(query: &str, count: usize) -> Result<Pack, String> {
    let options = Options::from_query(query);
    (ALL.puzzle_of(&options).pages.worksheets.as_ref().unwrap().pack)(options, count).finish()
}

#[test]
fn versions_differ_for_as_long_as_there_are_deals() {
    let cases =
        [("puzzle=hats", 40), ("hats=010", 8), ("puzzle=coins", 10), ("stacks=4&fake-stacks=1,2", 6), ("stacks=1", 1)];
    for (query, deals) in cases {
        let pack = make(query, 40).unwrap();
        assert_eq!((pack.versions.len(), pack.deals), (40, deals), "{query}");
        assert_eq!(pack.versions[0].0, Options::from_query(query));
    }
}

#[test]
fn every_kind_of_setup_has_questions_with_answers() {
    let mut queries: Vec<String> = Vec::new();
    for plan in ["plan=guess", "plan=majority", "plan=pairs", "plan=count", "slips=1", "colors=10", "rule=say+next"] {
        queries.extend([1, 2, 3, 10, 11, 20, 21, 200].map(|size| format!("prisoners={size}&{plan}")));
    }
    for twist in ["plan=one-by-one", "plan=halving", "coins=1", "fake-count=0-1", "fake-weight=9+or+11"] {
        queries.extend([1, 2, 11, 12, 1000].map(|size| format!("stacks={size}&{twist}")));
    }
    queries.extend(["fake-count=any", "fake-count=0", "fake-count=2", "stacks=3&take=1,1,0"].map(String::from));
    for query in queries {
        for (_, sheet) in make(&query, 2).unwrap_or_else(|refusal| panic!("{query}: {refusal}")).versions {
            assert!(sheet.questions.len() >= 2, "{query}");
            assert!(sheet.questions.iter().all(|it| !it.prompt.is_empty() && !it.answer.is_empty()), "{query}");
        }
    }
}

/// Works question 3 as a pupil would, from the picture alone.
#[test]
fn a_prisoners_hat_follows_from_his_picture() {
    for (_, sheet) in make("prisoners=10", 40).unwrap().versions {
        let question = &sheet.questions[2];
        let picture = attribute(question.picture.as_ref().unwrap().element(), "aria-label").unwrap();
        let spots: Vec<bool> = picture.split("No.").skip(1).map(|spot| spot.contains("blue")).collect();
        assert_eq!(spots.len(), 10);
        let fits_signal = (spots[1..].iter().filter(|&&is_blue| is_blue).count() % 2 == 0) == spots[0];
        assert!(question.answer.ends_with(if fits_signal { "must be red.”" } else { "must be blue.”" }));
    }
}

/// Works question 3 from its words alone: 55 coins, and stack K gives K of them.
#[test]
fn a_predicted_reading_is_for_another_stack() {
    for (options, sheet) in make("puzzle=coins", 10).unwrap().versions {
        let Puzzle::Coins(puzzle) = Request::read(&options).unwrap().puzzle else { unreachable!() };
        let question = &sheet.questions[2];
        let stack: usize = question.prompt.split_whitespace().find_map(|word| word.parse().ok()).unwrap();
        assert_ne!(puzzle.setup.truth().stacks(), [stack]);
        assert_eq!(question.answer, format!("{}\u{a0}g.", 550 + stack));
    }
}

#[test]
fn thousands_of_fakes_are_named_by_ranges() {
    let pack = make("stacks=10000&fake-stacks=1-5000,5002-10000&plan=one-by-one", 1).unwrap();
    let prompt = &pack.versions[0].1.questions[0].prompt;
    assert!(prompt.starts_with("The first 4,996 weighings found that stacks 1 to 4,996 are fake."), "{prompt}");

    for setup in ["10000&fake-count=9999", "1400&fake-count=1398", "180&fake-count=177", "70&fake-count=66"] {
        for (_, sheet) in make(&format!("stacks={setup}&plan=one-by-one"), 3).unwrap().versions {
            for text in sheet.questions.iter().flat_map(|question| [&question.prompt, &question.answer]) {
                assert!(text.lines().all(|line| line.len() < 300), "{setup}: {text}");
            }
        }
    }
}

#[test]
fn what_cannot_be_printed_is_refused() {
    let counts: Vec<String> = (0..50).map(|stack| (1 + stack * 7 % 10).to_string()).collect();
    assert!(make(&format!("stacks=50&take={}", counts.join(",")), 1).unwrap_err().contains("40 stacks"));
    assert!(make("prisoners=0", 1).unwrap_err().starts_with("prisoners=\"0\""));
    assert_eq!([read_versions(""), read_versions(" 40 ")], [Ok(1), Ok(40)]);
    for text in ["0", "41", "two", "1.5"] {
        assert!(read_versions(text).unwrap_err().to_string().contains("from 1 to 40"));
    }
}

#[test]
fn the_first_version_shows_the_worst_case_unless_a_deal_was_chosen() {
    let cases = [("stacks=12", 2), ("plan=one-by-one", 9), ("plan=halving", 4), ("stacks=12&fake-stacks=5", 1)];
    for (query, weighings) in cases {
        let pack = make(&format!("puzzle=coins&{query}"), 1).unwrap();
        let table = visible(pack.versions[0].1.questions[0].picture.as_ref().unwrap());
        assert_eq!(table.iter().filter(|element| element.tag == "tr").count() - 1, weighings, "{query}");
    }
}

#[test]
fn a_sheet_uses_the_nouns_of_its_telling() {
    for (query, own, other) in
        [("prisoners=10&telling=gnomes", "gnome", "prisoner"), ("stacks=12&telling=pills", "bottle", "stack")]
    {
        let sheet = format!("{:?}", make(&for_paper(&Options::from_query(query)).to_query(), 1).unwrap().versions[0].1);
        assert!(sheet.contains(own) && !sheet.replace("paper-prisoners", "").contains(other), "{sheet}");
    }
}
