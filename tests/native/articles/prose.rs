//! Every number in a solution's prose is a given of its puzzle, or what the solver finds.

use hats_and_coins::solver::balance::{SPARE, Setup, Suspects};
use hats_and_coins::teaching::article::Block;
use hats_and_coins::words::Word;
use serde_json::{Value as Json, json};

use super::{numbers, solution, solved};

/// Each paragraph that has numbers, in order, has just those `expected`.
pub fn assert_numbers(word: &str, expected: &[&[f64]]) {
    let it = solution(word);
    let mut prose = vec![it.title, it.description, it.statement, it.question, it.hint];
    prose.extend(it.answer.into_iter().chain(it.reasons.iter().copied()).chain([it.proof, it.about_code]));
    for follow_up in it.follow_ups {
        prose.push(follow_up.question);
        prose.extend(
            follow_up.answer.iter().filter_map(|block| if let Block::Text(it) = block { Some(*it) } else { None }),
        );
    }
    assert_eq!(numbers_in(&prose), expected);
}

/// The numbers of each paragraph that has any. "No. 1" to "No. 3" are passed over.
pub fn numbers_in(prose: &[Word]) -> Vec<Vec<f64>> {
    let unnamed = |text: String| (1..=3).fold(text, |text, name| text.replace(&format!("No.\u{a0}{name}"), ""));
    prose.iter().map(|words| numbers(&unnamed(words.text()))).filter(|numbers| !numbers.is_empty()).collect()
}

pub fn number(value: &Json) -> f64 {
    value.as_f64().unwrap_or_else(|| value.as_str().unwrap().parse().unwrap())
}

/// The fewest weighings, which the solver must have proved.
pub fn fewest(word: &str, query: &str) -> f64 {
    let report = solved(word, query);
    assert_eq!(report["provenFewest"], true, "{query}");
    number(&report["worstCase"])
}

/// The greatest value of `option` that so many weighings settle.
pub fn most(word: &str, query: &str, option: &str, weighings: f64) -> f64 {
    (4..).take_while(|size| fewest(word, &format!("{query}&{option}={size}")) <= weighings).last().unwrap().into()
}

/// The query of a follow-up's figure.
fn figure_of(word: &str, id: &str) -> &'static str {
    let answer = solution(word).follow_ups.iter().find(|it| it.id == id).unwrap().answer;
    answer.iter().find_map(|block| if let Block::Figure(query) = block { Some(*query) } else { None }).unwrap()
}

/// The weighings that hold the bad bottle, called 1, 2, 4 and so on. Each must hold just the bottles with that binary digit.
fn tests_that_find(query: &str) -> Vec<f64> {
    let (report, mut found) = (solved("coins", query), Vec::new());
    for (place, weighing) in report["weighings"].as_array().unwrap().iter().enumerate() {
        let bottles: Vec<f64> = weighing["take"].as_array().unwrap().iter().map(|part| number(&part[0])).collect();
        assert_eq!(bottles, (1..=1000).filter(|bottle| bottle >> place & 1 == 1).map(f64::from).collect::<Vec<_>>());
        found.extend(bottles.contains(&number(&report["accused"][0])).then_some(f64::from(1 << place)));
    }
    found
}

#[test]
fn the_hats() {
    let of = |query, field| number(&solved("hats", query)[field]);
    let (sure, wrong) = (|query| of(query, "guaranteed"), |query| solved("hats", query)["wrong"].clone());
    let misled = wrong("hats=1000000000&slips=4&listeners=unaware");
    assert_eq!((&misled, wrong("hats=1000000000&slips=4")), (&json!([4.0, 5.0]), json!([4.0])));
    assert_eq!(sure("colors=red,blue,yellow"), 99.0);
    let expected: &[&[f64]] = &[
        &[100.0],
        &[100.0],
        &[100.0],
        &[0.0, 2.0, 4.0],
        &[sure(""), 100.0 * (of("", "mean") - sure(""))],
        &[sure("")],
        &[10.0, 1000.0],
        &[sure("prisoners=10"), 10.0, sure("prisoners=1000"), 1000.0],
        &[3.0, 0.0, 1.0, 2.0, 3.0],
        &[number(&misled[0]), number(&misled[1])],
        &[sure("plan=pairs"), 100.0, of("plan=pairs", "mean")],
    ];
    assert_numbers("hats", expected);
}

#[test]
fn the_coins() {
    let first = |query: &str| solved("coins", query)["weighings"][0].clone();
    let reading = |query| number(&first(query)["reading"]);
    let counts =
        |query| first(query)["take"].as_array().unwrap().iter().map(|part| number(&part[1])).collect::<Vec<_>>();
    let (classic, doubling) = (counts(""), counts("fake-count=any&coins=512"));
    let weighings = ["", "fake-weight=9+or+11", "stacks=11", "stacks=12"].map(|query| fewest("coins", query));
    assert_eq!(weighings, [1.0, 1.0, 1.0, 2.0]);
    let extra =
        reading("fake-count=any&coins=512&fake-stacks=1,3") - reading("fake-count=any&coins=512&fake-stacks=none");
    let (total, stacks) = (classic.iter().sum::<f64>(), |weighings| most("coins", "", "stacks", weighings));
    let (bags, poison) = (figure_of("coins", "bags"), figure_of("coins", "poison"));
    let tripling = counts(bags);
    let all_real = 10.0 * tripling.iter().sum::<f64>();
    assert_eq!((fewest("coins", bags), &solved("coins", bags)["accused"]), (1.0, &json!([1.0, 2.0, 3.0])));
    let (tests, found) = (fewest("coins", poison), tests_that_find(poison));
    let expected: &[&[f64]] = &[
        &[10.0],
        &[10.0],
        &[10.0, 10.0, 10.0, 11.0],
        &[classic[0], 1.0, classic[1], 2.0, classic[9]],
        &[total, 10.0 * total, 11.0 - 10.0],
        &[reading("fake-stacks=7"), reading("fake-stacks=7") - 10.0 * total, classic[6], 7.0],
        &[9.0, reading("fake-weight=9&fake-stacks=7"), 7.0, 1.0, 1.0],
        &[11.0, 10.0],
        &[10.0, 11.0, reading("stacks=11&fake-stacks=11"), 11.0],
        &[12.0, 10.0],
        &[0.0, 10.0, stacks(1.0), stacks(2.0)],
        &[&doubling[..4], &[extra, doubling[0], doubling[2], 1.0, 3.0, 10.0, doubling[9]]].concat(),
        &[tripling.len() as f64, 9.0, 10.0, 11.0],
        &[&tripling[..], &[all_real, 10.0]].concat(),
        &[reading(bags), reading(bags) - all_real, tripling[2], tripling[1], tripling[0], 3.0, 1.0, 2.0, 10.0],
        &[1000.0],
        &[&[tests], &doubling[..4], &[doubling[tests as usize - 1]], &found, &[found.iter().sum()]].concat(),
        &[tests - 1.0, most("coins", "coins=1", "stacks", tests - 1.0)],
    ];
    assert_numbers("coins", expected);
}

#[test]
fn the_balance() {
    let (best, coins) = (fewest("balance", ""), |query, weighings| most("balance", query, "coins", weighings));
    let (all, first) = (Setup::default().suspects(), &solved("balance", "")["weighings"][0]);
    let split = |suspects: &Suspects| suspects.split(&suspects.best_weighing().unwrap());
    assert_eq!(split(&all).map(|left| left.count()), [8; 3]);
    let after_two = split(&all).iter().flat_map(split).map(|left| left.count()).max().unwrap() as f64;
    let [left, right] = ["left", "right"].map(|pan| [0, 3].map(|end| number(&first[pan][end])));
    let eight = solved("balance", figure_of("balance", "eight"));
    let on_a_pan = eight["weighings"][0]["left"].as_array().unwrap().len() as f64;
    assert_eq!(fewest("balance", "coins=13&goal=coin"), fewest("balance", "coins=13&spare=true"));
    let expected: &[&[f64]] = &[
        &[12.0],
        &[12.0],
        &[12.0],
        &[best, left[0], left[1], right[0], right[1]],
        &[12.0, all.count() as f64, 8.0],
        &[after_two],
        &[all.count() as f64, best],
        &[3.0, best - 1.0, 3.0, 3.0, 9.0, all.count() as f64, best - 1.0],
        &[best],
        &[2.0, coins("fake=lighter", 2.0), 3.0, coins("fake=lighter", 3.0)],
        &[8.0],
        &[8_f64.log2(), number(&eight["worstCase"]), on_a_pan, on_a_pan, 8.0 - 2.0 * on_a_pan],
        &[13.0],
        &[fewest("balance", "coins=13"), fewest("balance", "coins=13&goal=coin"), SPARE as f64],
        &[fewest("balance", figure_of("balance", "in-advance"))],
        &[4.0, coins("", 4.0), 5.0, coins("", 5.0)],
    ];
    assert_numbers("balance", expected);
}

/// Calls as the answer tells each prisoner to, in every short line.
#[test]
fn the_hats_answer_is_the_solvers_plan() {
    let blues = |colors: &[&str]| colors.iter().filter(|&&color| color == "blue").count();
    for deal in 0..1 << 6 {
        let hats: Vec<&str> = (0..6).map(|place| ["red", "blue"][deal >> place & 1]).collect();
        let first_count = blues(&hats[1..]);
        let mut calls = vec![["blue", "red"][first_count % 2]];
        for place in 1..hats.len() {
            let total = blues(&hats[place + 1..]) + blues(&calls[1..]);
            calls.push(if total % 2 == first_count % 2 { "red" } else { "blue" });
        }
        assert_eq!(calls[1..], hats[1..]);
        assert_eq!(solved("hats", &format!("hats={}", hats.join(",")))["calls"], json!(calls));
    }
}

/// The round in which the one at `position` knows their hat, or 0 if they never do.
pub fn knows_in(query: &str, position: usize) -> f64 {
    solved("silence", query)["knowsIn"][position - 1].as_f64().unwrap_or(0.0)
}

#[test]
fn the_silence() {
    let (report, run) =
        (solved("silence", "supply=3 red, 2 blue"), hats_and_coins::solver::silence::Setup::default().run());
    assert_eq!((&report["hats"][2], &report["knowsIn"]), (&json!("red"), &json!([null, null, 1.0])));
    assert_eq!(solved("silence", "sight=line"), report);
    assert_eq!([knows_in("hats=RR", 1), knows_in("hats=RR", 2), knows_in("hats=RB", 1)], [0.0, 1.0, 1.0]);
    let wall =
        |hats| [1, 2].map(|position| knows_in(&format!("sight=wall&supply=2 red, 2 blue&hats={hats}"), position));
    assert_eq!([wall("BRRB"), wall("RBRB")], [[1.0, 1.0], [0.0, 1.0]]);
    assert_eq!(solved("silence", figure_of("silence", "untold"))["knowsIn"], json!([null, null, null, null, null]));
    let together = |hats: &str| knows_in(&format!("turns=together&hats={hats}"), 1);
    let muddy = |hats: &str| knows_in(&format!("turns=together&supply=at least 1 blue&hats={hats}"), 1);
    let dropped = |turn| (run.left_after(turn - 1) - run.left_after(turn)) as f64;
    let expected: &[&[f64]] = &[
        &[3.0, 2.0],
        &[number(&report["deals"])],
        &[dropped(1), dropped(2), number(&report["dealsLeft"])],
        &[number(&report["dealsLeft"])],
        &[2.0, 1.0],
        &[2.0, 2.0],
        &[together("RRR"), 2.0, together("RBB"), 1.0, together("RRB")],
        &[5.0, 3.0],
        &[muddy("BRBBR"), muddy("BRRRR"), 2.0],
    ];
    assert_numbers("silence", expected);
}
