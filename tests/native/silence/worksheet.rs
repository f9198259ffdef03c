//! The sheets' key, worked out again from what each sheet shows.

use hats_and_coins::figure::options::Options;
use hats_and_coins::puzzles::{ALL, pack_maker};
use hats_and_coins::solver::silence::{Rules, Turns};
use hats_and_coins::teaching::worksheet::{Kind, Pack, Question};

use super::read;
use super::solver::{allowed, answer};
use crate::reader::{attribute, visible};

const SETUPS: [&str; 6] = [
    "people=3",
    "people=2",
    "sight=line",
    "turns=together",
    "people=4&sight=wall&supply=2 red, 2 blue",
    "people=4&turns=together&supply=at least 1 blue",
];

fn make(query: &str, kind: Kind) -> Result<Pack, String> {
    let options = Options::from_query(&format!("puzzle=silence&{query}"));
    pack_maker(ALL.puzzle_of(&options)).unwrap()(options, kind, 16).finish()
}

/// The hats of each picture in a question. A hidden one is `None`.
fn pictured(question: &Question) -> Vec<Vec<Option<u8>>> {
    let hat = |word: &str| ["red", "blue"].iter().position(|&color| word == color).map(|hat| hat as u8);
    let hats = |label: &str| label.rsplit(": ").next().unwrap().trim_end_matches('.').split(", ").map(hat).collect();
    visible(question.picture.as_ref().unwrap())
        .into_iter()
        .filter_map(|it| attribute(it, "aria-label"))
        .map(hats)
        .collect()
}

fn rounds(rules: &Rules) -> impl Iterator<Item = Vec<usize>> {
    let all: Vec<usize> = (0..rules.people).collect();
    let round = if rules.turns == Turns::Together { vec![all] } else { all.iter().map(|&me| vec![me]).collect() };
    round.into_iter().cycle()
}

#[test]
fn the_key_crosses_out_the_cards_that_a_pupil_would() {
    for (options, sheet) in SETUPS.iter().flat_map(|query| make(query, Kind::Practice).unwrap().versions) {
        let rules = *read(&options.to_query()).unwrap().setup.rules();
        let shown: Vec<Vec<u8>> =
            pictured(&sheet.questions[0]).into_iter().map(|it| it.into_iter().flatten().collect()).collect();
        let (real, cards) = shown.split_first().unwrap();
        assert_eq!(cards, allowed(&rules));
        let (mut left, mut named, mut turns) = (cards.to_vec(), Vec::new(), rounds(&rules));
        for question in sheet.questions.iter().take_while(|question| question.prompt.contains("which cards")) {
            let asked = turns.find(|asked| asked.iter().any(|me| !named.contains(me))).unwrap();
            let said = |card| asked.iter().map(|&me| answer(&rules, &left, card, me)).collect::<Vec<_>>();
            let (kept, crossed): (Vec<_>, Vec<_>) = left.iter().partition(|&card| said(card) == said(real));
            let letters: String =
                ('A'..).zip(cards).filter(|card| crossed.contains(&card.1)).map(|card| card.0).collect();
            let keyed = question.answer.split_once("Crossed out:").map_or("", |parts| parts.1);
            assert_eq!(keyed.matches(char::is_uppercase).collect::<String>(), letters, "{}", options.to_query());
            let knowers: Vec<_> =
                asked.iter().zip(said(real)).filter(|it| it.1.is_some() && !named.contains(it.0)).collect();
            assert_eq!(question.answer.contains("I don’t know"), knowers.is_empty());
            for (&me, hat) in knowers {
                assert!(question.answer.contains(&format!("No.\u{a0}{}", me + 1)));
                assert!(question.answer.contains(["hat is red", "hat is blue"][usize::from(hat.unwrap())]));
                named.push(me);
            }
            left = kept.into_iter().cloned().collect();
        }
    }
}

#[test]
fn a_riddle_has_one_answer_from_what_it_shows_and_says() {
    for (query, kind) in SETUPS.iter().flat_map(|query| [Kind::Practice, Kind::Discover].map(|kind| (query, kind))) {
        let rules = *read(query).unwrap().setup.rules();
        for (_, sheet) in make(query, kind).unwrap().versions {
            let riddle = sheet.questions.iter().find(|question| question.prompt.contains("your reason")).unwrap();
            let number = |after: &str| riddle.prompt.split_once(after).map(|it| usize::from(it.1.as_bytes()[0] - b'0'));
            let (me, round) = (number("What does No.\u{a0}").unwrap() - 1, number("It is round ").unwrap_or(1));
            let turn = if rules.turns == Turns::Together { round - 1 } else { (round - 1) * rules.people + me };
            let mut left = allowed(&rules);
            for asked in rounds(&rules).take(turn) {
                let before = left.clone();
                left.retain(|card| asked.iter().all(|&other| answer(&rules, &before, card, other).is_none()));
            }
            let shown = &pictured(riddle)[0];
            let card =
                left.iter().find(|card| card.iter().zip(shown).all(|(hat, seen)| seen.is_none_or(|it| it == *hat)));
            let said = answer(&rules, &left, card.unwrap(), me)
                .map_or("“I don’t know”", |hat| ["“Red”", "“Blue”"][usize::from(hat)]);
            assert!(shown[me].is_none() && riddle.answer.starts_with(said), "{query}: {riddle:?}");
        }
    }
}

#[test]
fn a_discovery_sheet_keeps_the_method_back_and_counts_rightly() {
    let sheet = make("", Kind::Discover).unwrap().versions.remove(0).1;
    assert!(sheet.plan.is_empty() && sheet.questions[0].answer.starts_with("7 in all"));
    assert_eq!(sheet.questions[1].answer, "1 in all: red, blue, blue.");
}

#[test]
fn every_deal_gets_a_version_and_too_many_cards_are_refused() {
    assert_eq!(make("", Kind::Practice).unwrap().deals, 7);
    assert!(make("people=5", Kind::Practice).unwrap_err().contains("31 ways"));
    assert_eq!(make("people=2&supply=2 red, 0 blue", Kind::Practice).unwrap().deals, 1);
}
