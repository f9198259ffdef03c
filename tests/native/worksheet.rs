//! Packs of worksheets.

use hats_and_coins::figure::options::Options;
use hats_and_coins::puzzles::ALL;
use hats_and_coins::teaching::worksheet::{Kind, Pack, Question, for_paper, read_versions};

use crate::articles::numbers;
use crate::reader::{attribute, text, visible};
use crate::request::{Puzzle, Request};

fn make(query: &str, count: usize) -> Result<Pack, String> {
    make_kind(query, Kind::Practice, count)
}

fn make_kind(query: &str, kind: Kind, count: usize) -> Result<Pack, String> {
    let options = Options::from_query(query);
    hats_and_coins::puzzles::pack_maker(ALL.puzzle_of(&options)).unwrap()(options, kind, count).finish()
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

/// What a question's pictures show, in words.
fn pictured(question: &Question) -> Vec<String> {
    let elements = visible(question.picture.as_ref().unwrap());
    elements.iter().filter_map(|it| attribute(it, "aria-label")).map(|label| label.replace('\u{a0}', " ")).collect()
}

/// Works a prisoner's turn as a pupil would, from the picture alone.
#[test]
fn a_prisoners_hat_follows_from_the_picture() {
    let sheets = [(10, Kind::Practice, 2), (11, Kind::Practice, 2), (200, Kind::Practice, 2), (100, Kind::Discover, 3)];
    for (prisoners, kind, index) in sheets {
        for (_, sheet) in make_kind(&format!("prisoners={prisoners}"), kind, 20).unwrap().versions {
            let question = &sheet.questions[index];
            let picture = pictured(question).concat();
            let [red, blue] = ["red", "blue"].map(|color| picture.matches(color).count());
            assert_eq!(red + blue + 1, if kind == Kind::Practice { prisoners } else { 10 });
            assert!(question.answer.ends_with(if blue % 2 == 0 { "my hat is blue.”" } else { "my hat is red.”" }));
        }
    }
}

#[test]
fn every_count_of_hats_is_that_of_its_picture() {
    for query in ["prisoners=21", "prisoners=100&colors=5", "prisoners=200&plan=count", "prisoners=10000&slips=3,900"] {
        let sheet = &make(query, 1).unwrap().versions[0].1;
        for question in [&sheet.questions[0], &sheet.questions[2]] {
            let (rest, prompt) = (&pictured(question)[1], question.prompt.replace('\u{a0}', " "));
            let amounts = prompt.split_once("small hats: ").unwrap().1.split('.').next().unwrap();
            let mut total = 0;
            for (count, color) in amounts.replace(" and", ",").split(", ").map(|it| it.split_once(' ').unwrap()) {
                assert_eq!(rest.matches(color).count().to_string(), count, "{query}");
                total += rest.matches(color).count();
            }
            let strip = question.picture.as_ref().unwrap().element().children[1].element();
            let drawn = strip.children.iter().map(|svg| svg.element().children[0].element().children.len());
            assert_eq!(drawn.sum::<usize>(), total, "{query}");
        }
    }
    assert!(make("prisoners=201", 1).unwrap().notice.contains("first 200"));
    assert_eq!(make("prisoners=200", 1).unwrap().notice, "");
}

#[test]
fn the_scales_picture_is_whole_and_answers_nothing() {
    let picture = |query| make(query, 1).unwrap().versions[0].1.questions[0].picture.clone().unwrap();
    let words = text(picture("fake-stacks=6").element());
    assert!(words.contains("556 g") && !["550", "551", "too heavy"].iter().any(|it| words.contains(it)), "{words}");
    assert!(visible(&picture("stacks=100&plan=halving")).iter().all(|element| element.tag != "svg"));
}

#[test]
fn a_sheet_for_discovering_keeps_the_plan_for_its_key() {
    let cases = [
        ("prisoners=10", ["even", "odd"], "for an even number of blue hats"),
        ("prisoners=9&plan=pairs&slips=2", ["pair", "slip"], "It is sure to free 8."),
        ("colors=green,pink,grey", ["clock", "adds"], "on a clock of 3 hours"),
        ("puzzle=coins&plan=halving", ["differ", "1, 2, 3"], "such as 1, 2, 3, 4, 5, 6, 7, 8, 9, 10."),
        (
            "stacks=11",
            ["differ", "1, 2, 3"],
            "11 stacks: one for each number of coins that you can take, from 0 to 10.",
        ),
    ];
    for (query, secrets, answer) in cases {
        let sheet = &make_kind(query, Kind::Discover, 1).unwrap().versions[0].1;
        let printed: Vec<&str> = sheet.questions.iter().map(|it| &*it.prompt).chain([&*sheet.puzzle]).collect();
        let words: Vec<&str> = printed.iter().flat_map(|it| it.split(|c: char| !c.is_alphabetic())).collect();
        assert!(!words.contains(&secrets[0]) && !printed.concat().contains(secrets[1]), "{query}");
        assert_eq!(sheet.plan, "");
        assert!(sheet.questions.iter().any(|it| it.answer.replace('\u{a0}', " ").contains(answer)), "{query}");
    }
    for query in ["prisoners=2", "stacks=3", "stacks=12", "stacks=13&coins=20", "fake-count=2", "fake-weight=9+or+11"] {
        assert!(make_kind(query, Kind::Discover, 1).unwrap_err().starts_with("This sheet needs"), "{query}");
    }
}

/// Tries every way to fill in the cards.
#[test]
fn the_cards_have_one_answer() {
    let question = &make_kind("puzzle=hats", Kind::Discover, 1).unwrap().versions[0].1.questions[1];
    let cards = pictured(question);
    let is_blue = |card: &String, position| card.contains(&format!("No. {position}’s hat is blue"));
    let differ_in_one = |a, b| (is_blue(a, 2) != is_blue(b, 2)) != (is_blue(a, 3) != is_blue(b, 3));
    let codes = (0..16).map(|bits| [0, 1, 2, 3].map(|card| ["red", "blue"][bits >> card & 1]));
    let working: Vec<_> = codes
        .filter(|calls| cards[0].contains(&format!("called “{}”", calls[0])))
        .filter(|calls| (0..4).all(|a| (0..4).all(|b| calls[a] != calls[b] || !differ_in_one(&cards[a], &cards[b]))))
        .collect();
    assert!(working.len() == 1 && question.answer.contains(&working[0].join(", ")), "{working:?}");
}

/// Works the friend's weighing from its counts and its reading.
#[test]
fn a_lucky_weighing_names_the_fake() {
    for query in ["puzzle=coins", "stacks=4&coins=3", "stacks=12&coins=plenty"] {
        for (options, sheet) in make_kind(query, Kind::Discover, 12).unwrap().versions {
            let Puzzle::Coins(puzzle) = Request::read(&options).unwrap().puzzle else { unreachable!() };
            let (question, fake) = (&sheet.questions[1], puzzle.setup.truth().stacks()[0]);
            let given = numbers(&question.prompt);
            let parts: Vec<(f64, f64)> = match given[..] {
                [a, one, b, two, c, three] => vec![(a, one), (b, two), (c, three)],
                _ => panic!("{}", question.prompt),
            };
            let real = 10.0 * parts.iter().map(|part| part.0).sum::<f64>();
            let reading = *numbers(&pictured(question)[0]).last().unwrap();
            let fitting: Vec<f64> = parts.iter().filter(|part| part.0 == reading - real).map(|part| part.1).collect();
            assert_eq!(fitting, [fake as f64]);
            assert_eq!(numbers(&question.answer), [real, reading, reading - real, fake as f64]);
        }
    }
}

#[test]
fn a_key_names_its_setup() {
    for (query, setup) in [
        (
            "prisoners=12&colors=3&plan=pairs&slips=4",
            &["12 prisoners", "red, blue or green", "No. 4 slips", "each pair"][..],
        ),
        ("prisoners=5&rule=say+next", &["say next"]),
        ("stacks=8&fake-weight=9&plan=halving", &["8 stacks", "9 g", "half of the suspects"]),
    ] {
        let named = make(query, 1).unwrap().versions[0].1.setup.replace('\u{a0}', " ");
        assert!(setup.iter().all(|words| named.contains(words)), "{named}");
    }
}

/// Works question 3 from its words alone: 55 coins, of which K are from stack K.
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
fn a_pack_says_so_just_when_its_first_fakes_are_not_the_sandboxs() {
    let truth = |options: &Options| {
        let Puzzle::Coins(puzzle) = Request::read(options).unwrap().puzzle else { unreachable!() };
        puzzle.setup.truth().clone()
    };
    let mut changed = Vec::new();
    for query in ["stacks=10", "stacks=12", "stacks=10&plan=one-by-one", "stacks=12&fake-stacks=5", "stacks=12&seed=3"]
    {
        let pack = make(query, 2).unwrap();
        let is_changed = truth(&pack.versions[0].0) != truth(&Options::from_query(query));
        assert_eq!(pack.notice.contains("not use the same fakes as the sandbox"), is_changed, "{query}");
        changed.push(is_changed);
    }
    assert_eq!(changed, [false, true, true, false, false]);
}

#[test]
fn the_hats_sheets_have_no_green_hat_unless_asked() {
    let query = ALL.puzzles[0].pages.worksheets.as_ref().unwrap().default_query;
    for kind in [Kind::Practice, Kind::Discover] {
        let sheets = format!("{:?}", make_kind(query, kind, 5).unwrap().versions);
        assert!(sheets.contains("blue") && !sheets.contains("green"));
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
