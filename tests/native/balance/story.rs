//! The balance's story: its words, its questions and its pictures.

use hats_and_coins::figure::scene::{DrawnStory, Element, Frame, Layout};
use hats_and_coins::figure::{HOLD, Moment, Reveal, Story};
use hats_and_coins::puzzles::balance::story::{BalanceStory, Stage};
use hats_and_coins::solver::balance::{Rules, Setup};

use super::variants;
use crate::reader::{Reader, attribute, visible};

/// Some deals of every kind of puzzle, at the sizes where the plans or the pictures change.
fn stories() -> impl Iterator<Item = BalanceStory> {
    let rules = [2, 3, 4, 5, 12, 13, 14, 40, 122, 364, 365].into_iter().flat_map(variants);
    rules.flat_map(|rules| (0..4).map(move |seed| BalanceStory::new(&Setup::new(rules).unwrap().with_seed(seed))))
}

fn frame(moment: Moment) -> Frame {
    Frame::new(Layout::Narrow, moment)
}

#[test]
fn every_step_but_the_last_has_at_most_25_words() {
    for story in stories() {
        for step in 0..story.step_count() - 1 {
            for caption in [Reveal::All, Reveal::Question].map(|reveal| story.passage(step).caption(reveal)) {
                assert!(caption.split_whitespace().count() <= 25, "{caption}");
            }
        }
    }
}

#[test]
fn every_row_of_quantities_is_a_true_equation() {
    for story in stories() {
        for row in (0..story.step_count()).map(|step| story.passage(step).quantities) {
            row.iter().fold(0, |total: usize, quantity| {
                let value = quantity.value.parse().unwrap();
                match quantity.joint {
                    "" | "+" => total + value,
                    "−" => total - value,
                    "×" => total * value,
                    _ => Some(value).filter(|&value| value == total).unwrap_or_else(|| panic!("{row:?}")),
                }
            });
        }
    }
}

#[test]
fn a_question_has_the_answer_that_the_weighings_give() {
    let mut seen = Vec::new();
    for story in stories() {
        for index in 0..story.run.weighings().len() {
            let passage = story.passage(3 * index + 3);
            let coin: usize = passage.question.trim_matches(|letter: char| !letter.is_ascii_digit()).parse().unwrap();
            let fits = |fake: &&_| story.run.weighings()[..=index].iter().all(|done| done.pans.tip(**fake) == done.tip);
            let all = story.setup.suspects();
            let ways: Vec<_> = all.possibilities().iter().filter(fits).filter(|fake| fake.coin == coin).collect();
            let expected = match ways[..] {
                [] => "Real",
                [only] => ["Maybe heavy", "Maybe light"][only.way as usize],
                _ => "Either",
            };
            assert_eq!(passage.choices.answers[passage.choices.right], expected, "{passage:?}");
            seen.push(expected);
        }
    }
    assert!(["Real", "Maybe heavy", "Maybe light"].iter().all(|answer| seen.contains(answer)));
}

#[test]
fn the_picture_shows_no_more_than_the_beam_has_told() {
    let setup = Setup::default();
    let story = |fake| BalanceStory::new(&setup.clone().with_truth(fake).unwrap());
    let stories: Vec<_> = setup.suspects().possibilities().iter().copied().map(story).collect();
    for (one, other) in stories.iter().zip(stories.iter().skip(2)) {
        let alike = one.run.weighings().iter().zip(other.run.weighings()).take_while(|pair| pair.0 == pair.1).count();
        for step in 0..=3 * alike + 1 {
            let drawn = |story: &BalanceStory| (story.stage(&frame(Moment::complete(step))), story.description(step));
            assert!(drawn(one) == drawn(other), "step {step} of {:?}", one.setup);
        }
    }
}

#[test]
fn the_marks_wait_for_the_question_and_the_flag_for_the_marks() {
    let story = BalanceStory::new(&Setup::default());
    let last = story.step_count() - 3;
    assert!(matches!(story.stage_of(last), Stage::Reason(_)));
    let has = |moment, wanted: &dyn Fn(&Element) -> bool| {
        visible(&story.stage(&frame(moment)).shapes).into_iter().filter(|shape| wanted(shape)).count()
    };
    let ticks = |moment| has(moment, &|shape| attribute(shape, "fill") == Some("var(--good)"));
    let flags = |moment| has(moment, &|shape| shape.text.as_deref() == Some("fake"));
    let asking = Moment { t: HOLD, reveal: Reveal::Question, ..Moment::complete(last) };
    assert_eq!((ticks(asking), flags(asking)), (ticks(Moment::complete(last - 1)), 0));
    // One of the ticks is in the key.
    assert_eq!((ticks(Moment::complete(last)), flags(Moment::complete(last))), (12, 1));
}

#[test]
fn hundreds_of_coins_take_no_more_shapes_than_a_dozen() {
    let most_shapes = |coins| {
        let story = BalanceStory::new(&Setup::new(Rules { coins, ..Rules::default() }).unwrap());
        let moments = (0..story.step_count() - 1)
            .flat_map(|step| [0.3, 0.6, 1.0].map(|t| Moment { t, ..Moment::complete(step) }));
        moments.map(|moment| visible(&story.stage(&frame(moment)).shapes).len()).max().unwrap()
    };
    assert!(most_shapes(364) <= most_shapes(12), "{} against {}", most_shapes(364), most_shapes(12));
}

#[test]
fn the_ending_gives_the_reason_that_holds() {
    for (query, words) in [
        ("", "3 weighings are always enough. 2 are not: they can end in only 9 ways, too few to tell 24 possibilities"),
        ("coins=9&fake=lighter", "One is not: it can end in only 3 ways, too few to tell 9 coins apart."),
        ("coins=3&fake=heavier", "One weighing is always enough."),
        ("coins=13", "only 9 possibilities. But more are left if 4 coins against 4 stay level, or if 5 against 5 tip."),
        ("coins=13&goal=coin", "only 9 ways, too few to tell 13 coins apart."),
        (
            "coins=15&goal=coin",
            "in only 27 ways. A coin that is weighed needs two ways, one if heavy and one if light.",
        ),
        ("coins=3&spare&weigh=1v0;2v0;3v0", "it can take 3 weighings. The best plan never needs more than 2."),
        ("coins=4&weigh=1,2v3,4;1v2", "This plan can fail. Perhaps coin 3 is light, or perhaps coin 4 is light"),
    ] {
        Reader::open(&format!("puzzle=balance&step=end&{query}")).sees(words);
    }
}
