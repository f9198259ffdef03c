//! The narration is true, whatever the setup.

use hats_and_coins::figure::options::{Choice, Options};
use hats_and_coins::figure::{Passage, Reveal, Story};
use hats_and_coins::puzzles::ALL;
use hats_and_coins::puzzles::coins::edit::Edit;
use hats_and_coins::puzzles::coins::options::{CoinsPuzzle, PlanName};
use hats_and_coins::puzzles::coins::story::{CoinsStory, labels};
use hats_and_coins::solver::Work;
use hats_and_coins::solver::coins::{Amount, Method, Possibility};

use crate::request::{Puzzle, Request};

/// Small setups that between them use every method.
pub const SETUPS: &[&str] = &[
    "",
    "plan=halving",
    "plan=one-by-one",
    "stacks=1",
    "stacks=1&fake-count=0-1",
    "stacks=1&fake-weight=9 or 11",
    "stacks=2&coins=1",
    "stacks=11",
    "stacks=12",
    "stacks=13&coins=3",
    "stacks=16&coins=3",
    "stacks=9&coins=1",
    "stacks=11&fake-count=0-1",
    "stacks=20&coins=20&genuine-weight=1&fake-weight=1.1",
    "fake-weight=9.75",
    "stacks=12&fake-weight=9 or 11",
    "stacks=5&fake-weight=9 or 11&plan=halving",
    "stacks=9&coins=4&fake-weight=11 or 12",
    "stacks=4&fake-count=any",
    "stacks=5&coins=13&fake-count=any",
    "stacks=6&coins=2&fake-count=any",
    "stacks=3&fake-count=any&fake-weight=8 or 12",
    "stacks=3&coins=40&fake-count=any&fake-weight=11 or 12.5",
    "stacks=6&coins=20&fake-count=2",
    "stacks=9&coins=2&fake-count=2",
    "stacks=12&coins=3&fake-count=0-2",
    "stacks=4&coins=1&fake-count=any",
    "stacks=6&coins=1&fake-count=any",
    "stacks=5&coins=2&fake-weight=11 or 12",
    "stacks=16&coins=4&fake-weight=11 or 12 or 14",
    "stacks=4&coins=2&fake-count=0-1&fake-weight=9 or 11 or 12",
    "stacks=5&fake-count=2&plan=one-by-one",
    "stacks=3&fake-count=0-2&fake-weight=9 or 12&plan=one-by-one",
    "stacks=8&fake-count=7",
    "stacks=8&coins=30&fake-count=6",
    "stacks=6&fake-count=6",
    "stacks=4&fake-count=any&fake-weight=9.5",
    "stacks=6&coins=20&fake-count=4&fake-weight=9",
    "stacks=3&fake-count=3&fake-weight=9 or 11",
    "stacks=4&coins=3&fake-count=3-4&fake-weight=11 or 12",
    "fake-count=0",
    "stacks=4&take=1,2,2,0",
    "stacks=4&take=0,0,0,0;1,1,0,0;1,0,1,0",
    "stacks=3&fake-weight=11 or 12&take=1,2,4;0,1,0",
    "stacks=5&coins=13&fake-count=any&take=1,2,4,8,13",
];

fn options(query: &str) -> Options {
    Options::from_query(&format!("puzzle=coins&{query}"))
}

fn read(options: &Options) -> CoinsPuzzle {
    let Puzzle::Coins(puzzle) = Request::read(options).unwrap().puzzle else { unreachable!() };
    puzzle
}

pub fn puzzle(query: &str) -> CoinsPuzzle {
    read(&options(query))
}

pub fn tell(puzzle: CoinsPuzzle) -> CoinsStory {
    Work::new(|meter| async move { CoinsStory::new(&puzzle, &meter).await }).finish()
}

/// The setup's story under each of up to `most` truths, spread over them all.
pub fn stories(query: &str, most: usize) -> Vec<CoinsStory> {
    let puzzle = puzzle(query);
    let truths = puzzle.setup.each_possibility().step_by(puzzle.setup.possibilities().div_ceil(most));
    truths.map(|truth| tell(CoinsPuzzle { setup: puzzle.setup.with_truth(truth).unwrap(), ..puzzle.clone() })).collect()
}

fn caption(story: &CoinsStory, step: usize) -> String {
    story.passage(step).caption(Reveal::All).replace('\u{a0}', " ")
}

/// The number that `text` begins with.
fn value(text: &str) -> f64 {
    let figure: String = text.chars().take_while(|&character| "−0123456789.,".contains(character)).collect();
    figure.replace(',', "").replace('−', "-").trim_end_matches('.').parse().unwrap_or(0.0)
}

fn evaluate(sum: &str) -> f64 {
    sum.replace(" − ", " + −").split(" + ").map(|term| term.split(" × ").map(value).product::<f64>()).sum()
}

fn chip(passage: &Passage, label: &str) -> Option<f64> {
    passage.quantities.iter().find(|quantity| quantity.label.ends_with(label)).map(|quantity| value(&quantity.value))
}

fn after<'a>(text: &'a str, lead: &str) -> Option<&'a str> {
    text.split_once(lead).map(|parts| parts.1)
}

fn float(amount: Amount) -> f64 {
    amount.millionths() as f64 / 1e6
}

#[test]
fn the_classic_reads_as_published() {
    let story = tell(puzzle("fake-stacks=7"));
    assert_eq!(story.step_count(), 5);
    assert!(caption(&story, 0).contains("A real coin weighs 10 g and a fake 11 g."));
    let row: Vec<_> = story.passage(3).quantities.iter().map(|chip| [chip.joint, &chip.value].concat()).collect();
    assert_eq!(row.join(" ").replace('\u{a0}', " "), "550 g +7 × 1 g =557 g");
    assert!((1..=3).all(|step| caption(&story, step).split(' ').count() <= 25));
    assert!(caption(&story, 4).starts_with("Stack 7 is fake. It took 1 weighing to be sure."));
}

#[test]
fn each_method_is_explained() {
    for (query, step, words) in [
        ("stacks=11&fake-stacks=11", 3, "We left out only stack 11."),
        ("stacks=13&coins=3&fake-stacks=7", 6, "Among suspects, only stack 7’s pile has 1 coin."),
        ("stacks=16&coins=3&fake-stacks=16", 6, "The only suspect left out was stack 16."),
        ("stacks=12&fake-stacks=5", 4, "at most 11 readings, too few for 12 possible answers"),
        ("fake-weight=9.5&fake-stacks=4", 3, "0.5 g lighter, so the pan holds 4 fakes"),
        ("fake-weight=9 or 11&fake-stacks=4:9", 3, "That can only be 4 fakes of 9 g"),
        ("stacks=4&fake-count=any&fake-stacks=1,4", 3, "Only 1 + 8 makes that"),
        ("stacks=3&fake-count=any&fake-weight=9 or 11&fake-stacks=1:9,3:11", 3, "Only −1 + 9 makes that"),
        ("plan=one-by-one&fake-stacks=10", 28, "Many people say 10, but the last stack need not be weighed"),
        ("stacks=3&take=1,1,0&fake-stacks=2", 4, "“stack 1 is fake” and “stack 2 is fake” give the same readings"),
        ("stacks=3&take=1,1,0&fake-stacks=3", 4, "That was luck"),
        (
            "stacks=9&fake-count=7&plan=one-by-one&fake-stacks=1,2,4,5,6,7,8",
            25,
            "Every stack but stacks 3 and 9 is fake",
        ),
        ("stacks=8&fake-count=7&fake-stacks=1,2,3,4,6,7,8", 3, "If a stack is real, we took 5 coins from it."),
        ("stacks=2&fake-weight=9 or 11&fake-stacks=1:9,2:11", 3, "Only −1 + 3 makes that."),
        (
            "stacks=2&fake-weight=9 or 11&fake-stacks=1,2",
            0,
            "weigh the same. The scale shows exact weights. How many weighings do you need to tell what the fakes",
        ),
        ("stacks=1&fake-count=0-1", 0, "One stack holds 10 coins. It is either all fakes or all real."),
        ("stacks=12&fake-weight=9 or 11&fake-stacks=11", 3, "We left out only stack 11."),
        ("stacks=4&fake-count=any&fake-weight=9&fake-stacks=1,4", 3, "holds 9 fakes. Only 1 + 8 makes that."),
        ("stacks=3&fake-count=0-2&plan=one-by-one&fake-stacks=2", 3, "Stack 1 is real."),
        ("stacks=11&fake-count=0-1", 1, "With only 10 coins each, we leave stack 11 out"),
        ("stacks=12", 1, "we must repeat some numbers, and may need another weighing. Take 1, 2, 3,"),
        ("stacks=12&fake-stacks=7", 3, "Only stack 7’s pile has 7 coins."),
        ("stacks=12&fake-stacks=1", 3, "We took 1 coin from the fake stack."),
        ("stacks=20", 1, "Take 1, 2, 3, 4, …, 10, 0, 1, 2, 3, …, 9 coins from stacks 1 to 20."),
        ("stacks=14&coins=8192&fake-count=any", 1, "Take 1, 2, 4, 8, …, 8192 coins"),
        ("stacks=14&coins=50&take=1,2,3,4,6,8,11,13,17,20,25,30,40,50", 1, "Take 230 coins in all"),
        ("stacks=20&coins=20", 1, "Take 1, 2, 3, 4, …, 20 coins from stacks 1 to 20."),
        ("stacks=20&coins=3", 4, "Take 25 coins in all from stacks 4 to 20."),
        ("stacks=4&coins=1&fake-count=any", 1, "groups of stacks that overlap"),
        ("stacks=6&coins=1&fake-count=any", 1, "decides what to weigh next"),
        ("stacks=4&coins=1&fake-count=any&fake-stacks=1", 10, "has ruled out every plan with 2 weighings"),
        ("stacks=3&take=2,2,2", 1, "Take 2 coins each from stacks 1 to 3."),
        ("fake-weight=9,11", 0, "a fake 9.11 g"),
    ] {
        let caption = caption(&tell(puzzle(query)), step);
        assert!(caption.contains(words), "{query}: {caption}");
    }
}

#[test]
fn the_setups_use_every_method() {
    let mut kinds: Vec<std::mem::Discriminant<Method>> = Vec::new();
    for query in SETUPS {
        let kind = std::mem::discriminant(&puzzle(query).setup.run().method());
        kinds.extend((!kinds.contains(&kind)).then_some(kind));
    }
    assert_eq!(kinds.len(), 15);
}

fn assert_every_number_is_true(query: &str, story: &CoinsStory) {
    let (setup, truth) = (&story.puzzle.setup, story.puzzle.setup.truth());
    let mut alive: Vec<Possibility> = setup.each_possibility().collect();
    let mut suspects: Vec<usize> = (1..=setup.stacks()).collect();
    for (index, weighing) in story.run.weighings().iter().enumerate() {
        let (take, passage, text) = (&weighing.take, story.passage(3 * index + 3), caption(story, 3 * index + 3));
        let check = |found: Option<f64>, wanted: f64| {
            assert!(found.is_none_or(|found| (found - wanted).abs() < 1e-6), "{query}: {wanted} in {text}");
        };
        let (reading, real) = (setup.rules().reading(take, truth), setup.genuine_weight() * take.coins());
        let fakes = truth.stacks().iter().map(|&stack| f64::from(take.count(stack))).sum();
        assert_eq!(chip(&passage, "scale reads"), Some(float(reading)));
        assert_eq!(chip(&passage, "with no fakes"), Some(float(real)));
        for step in 3 * index + 1..=3 * index + 3 {
            let written: String =
                story.passage(step).quantities.iter().map(|it| format!(" {} {}", it.joint, it.value)).collect();
            let (left, right) = written.trim_start().split_once(" = ").unwrap();
            check(Some(evaluate(left)), evaluate(right));
        }
        check(after(&text, "he pan holds ").or(after(&text, "can only be ")).map(value), fakes);
        let answer = &passage.choices.answers[passage.choices.right];
        match passage.question.rsplit(". ").next().unwrap() {
            "Which stack is fake?" => assert_eq!(truth.stacks(), [value(answer) as usize]),
            "How many fakes are on the pan?" => check(Some(value(answer)), fakes),
            _ => assert_eq!([answer == "Too light", answer == "Too heavy"], [reading < real, reading > real]),
        }
        check(text.contains("No fake is on").then_some(0.0), fakes);
        if let Some(sum) = after(&text, "Only ").filter(|_| text.contains(" makes that")) {
            let sum = sum.split(" makes").next().map(evaluate);
            check(
                sum,
                if setup.fake_weights().len() == 1 || text.contains("can only") {
                    fakes
                } else {
                    float(reading - real)
                },
            );
        }
        if let Some(named) =
            ["only stack ", "Only stack ", "left out was stack "].iter().find_map(|it| after(&text, it))
        {
            let givers: Vec<_> = suspects.iter().filter(|&&stack| f64::from(take.count(stack)) == fakes).collect();
            assert_eq!(givers, [&(value(named) as usize)], "{query}: {text}");
        }
        alive.retain(|possibility| setup.rules().reading(take, possibility) == reading);
        let fake_in = |stack: usize| alive.iter().filter(|possibility| possibility.weight(stack).is_some()).count();
        suspects.retain(|&stack| (1..alive.len()).contains(&fake_in(stack)));
        let left = after(&text, " leaves ");
        assert_eq!(left.is_none(), alive.len() == 1, "{query}: {text}");
        check(left.map(value), if text.ends_with("suspects.") { suspects.len() } else { alive.len() } as f64);
    }
    let ending = caption(story, story.step_count() - 1);
    assert_eq!(ending.contains("doubt"), alive.len() > 1, "{query}: {ending}");
    let claims_best = ending.contains("No plan can") || ending.contains("One is always enough");
    assert_eq!(claims_best, story.analysis.proven_fewest() && story.weighings() > 0, "{query}");
}

#[test]
fn every_number_in_the_reasoning_is_true() {
    for query in SETUPS {
        for story in stories(query, 32) {
            assert_every_number_is_true(query, &story);
            for step in 0..story.step_count() {
                let caption = caption(&story, step);
                assert!((20..=250).contains(&caption.chars().count()), "{query}: {caption}");
            }
        }
    }
}

/// A list of numbers, or a sum, counts as one word.
#[test]
fn an_ordinary_step_has_at_most_25_words() {
    let mut long = Vec::new();
    for story in SETUPS.iter().flat_map(|query| stories(query, 32)) {
        for caption in (1..story.step_count() - 1).map(|step| story.passage(step).caption(Reveal::All)) {
            let mut words: Vec<bool> = caption.split(' ').map(|word| word.contains(char::is_alphabetic)).collect();
            words.dedup_by(|is_word, was_word| !*is_word && !*was_word);
            long.extend((words.len() > 25).then_some(caption));
        }
    }
    assert!(long.is_empty(), "{long:#?}");
}

#[test]
fn the_reasoning_is_true_of_random_setups() {
    for setup in super::random_setups(5, 7, &[1, 2, 3, 5, 10, 40], 120).take(150) {
        for plan in PlanName::ALL.iter().filter_map(|name| setup.with_plan(name.plan()).ok()) {
            let story = tell(CoinsPuzzle {
                setup: plan,
                unit: "g".into(),
                truth_given: false,
                plenty: false,
                telling: Default::default(),
            });
            assert_every_number_is_true(&format!("{:?}", setup.rules()), &story);
        }
    }
}

#[test]
fn touching_a_stack_keeps_the_options_valid() {
    let touched = |query: &str, stack| {
        let changes = Edit { stack }.changes(&puzzle(query).setup);
        read(&options(query).changed(&changes)).setup
    };
    assert_eq!(touched("", 3).truth().stacks(), [3]);
    assert_eq!(touched("fake-stacks=3", 3).truth().stacks(), [3]);
    assert_eq!(touched("fake-stacks=3&fake-count=0-1", 3).truth(), &Possibility::default());
    assert_eq!(touched("fake-stacks=3,5", 7).truth().stacks(), [5, 7]);
    assert_eq!(touched("fake-stacks=3&fake-count=any", 7).truth().stacks(), [3, 7]);
    assert_eq!(touched("fake-stacks=3:9&fake-weight=9 or 11", 3).truth().weight(3), Some(Amount::whole(11)));
    for query in SETUPS {
        let before = puzzle(query).setup;
        for stack in 1..=before.stacks() {
            assert_eq!(touched(query, stack).rules(), before.rules(), "{query}");
        }
    }
}

#[test]
fn a_new_deal_keeps_a_count_that_was_only_implied() {
    let changes = (ALL.catalog.linked[1].new_deal)(&Options::from_query("fake-stacks=2,5,9"), 7);
    let dealt = read(&options("fake-stacks=2,5,9").changed(&changes));
    assert_eq!((dealt.setup.fake_count(), dealt.truth_given), (3..=3, false));
}

#[test]
fn a_blocks_reading_line_names_the_fakes_on_the_pan() {
    let story = tell(puzzle("stacks=6&coins=2&fake-count=any&fake-stacks=1,4,6"));
    let meanings = |index: usize| -> Vec<_> {
        story.outcomes[index].listed.iter().map(|outcome| labels::meaning(&story.puzzle, outcome, false)).collect()
    };
    assert_eq!(meanings(0), ["none", "1", "2", "1+2"]);
    assert_eq!(meanings(1), ["none", "3", "4", "3+4"]);
}
