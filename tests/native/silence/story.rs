//! What is told and drawn.

use hats_and_coins::figure::options::Color;
use hats_and_coins::figure::scene::{DrawnStory, Frame, Layout};
use hats_and_coins::figure::{Moment, Reveal, Story};
use hats_and_coins::puzzles::silence::SilencePuzzle;
use hats_and_coins::puzzles::silence::story::{SilenceStory, piles};
use hats_and_coins::solver::silence::Setup;

use super::{every_rules, read};
use crate::reader::{Reader, text};

fn story(setup: Setup) -> SilenceStory {
    SilenceStory::new(&SilencePuzzle { setup, colors: [Color::Red, Color::Blue] })
}

#[test]
fn the_third_wise_man_knows_because_the_others_do_not() {
    let mut reader = Reader::open("puzzle=silence");
    reader.sees("a box of 3 red hats and 2 blue hats").sees("7 ways to wear the hats");
    reader.press(&["Next step"]).sees("No. 1 says “I don’t know”. On 1 card, No. 1 would have known.");
    reader.press(&["Next step"]).sees("On 2 cards, No. 2 would have known.");
    reader.press(&["Next step"]).sees("Every card left that fits gives No. 3 a red hat.");
    reader.press(&["Next step"]).sees("No. 1 and No. 2 can never know.");
}

#[test]
fn if_nobody_can_know_it_says_why() {
    Reader::open("puzzle=silence&supply=any&step=end").sees("Nobody can ever know.").sees("would cross out no more");
}

#[test]
fn nothing_gives_away_a_hat_that_the_viewer_cannot_know_yet() {
    for rules in every_rules(3) {
        let stories: Vec<_> =
            rules.deals().iter().map(|&deal| story(Setup::hardest(rules).with_deal(deal).unwrap())).collect();
        for (one, other) in stories.iter().flat_map(|one| stories.iter().map(move |other| (one, other))) {
            if one.deal == other.deal || one.viewer != other.viewer || !one.fits(other.deal, one.viewer) {
                continue;
            }
            for step in (0..one.step_count() - 1).filter(|&step| one.run.is_left(other.deal, step)) {
                let frame = Frame::new(Layout::Narrow, Moment::complete(step));
                assert!(one.stage(&frame) == other.stage(&frame), "{rules:?} {:?} at {step}", one.deal);
                assert_eq!((one.passage(step), one.description(step)), (other.passage(step), other.description(step)));
            }
        }
    }
}

#[test]
fn a_question_has_its_answer_among_the_choices() {
    for query in ["", "hats=BRB&sight=line", "people=6&turns=together", "people=5&seed=4"] {
        let story = SilenceStory::new(&read(query).unwrap());
        for step in 1..story.step_count() - 1 {
            let (passage, dropped) = (story.passage(step), story.run.left_after(step - 1) - story.run.left_after(step));
            let right = &passage.choices.answers[passage.choices.right];
            match story.is_viewers(step) {
                true => assert!(passage.caption(Reveal::Outcome).to_lowercase().contains(&right.to_lowercase())),
                false => assert_eq!(*right, dropped.to_string()),
            }
        }
    }
}

#[test]
fn the_piles_hold_every_deal_once_and_are_few() {
    for rules in [4, 5, 7].into_iter().flat_map(every_rules) {
        let piles = piles::of(&rules);
        let mut piled: Vec<_> =
            piles.concat().iter().map(|deal| rules.deals().iter().position(|it| it == deal)).collect();
        piled.sort();
        assert_eq!(piled, (0..rules.deals().len()).map(Some).collect::<Vec<_>>());
        assert!(piles.len() <= 16, "{rules:?}: {}", piles.len());
    }
}

#[test]
fn the_picture_keeps_its_height() {
    for query in ["", "people=4&sight=wall", "people=10", "people=10&turns=together&seed=1"] {
        let story = SilenceStory::new(&read(query).unwrap());
        for layout in Layout::ALL {
            let height = |step| story.stage(&Frame::new(layout, Moment::complete(step))).height;
            assert!((1..story.step_count()).all(|step| height(step) == height(0)), "{query}");
        }
    }
}

#[test]
fn a_mark_has_its_key_only_while_it_is_in_the_picture() {
    let has = |query: &str, key: &str| {
        let story = SilenceStory::new(&read(query).unwrap());
        let picture = |step| story.stage(&Frame::new(Layout::Narrow, Moment::complete(step))).shapes;
        (0..story.step_count()).filter(|&step| text(picture(step).element()).contains(key)).collect::<Vec<_>>()
    };
    assert_eq!((has("", "not said"), has("", "knows")), (vec![1, 2], vec![]));
    assert_eq!((has("turns=together", "not said"), has("turns=together", "knows")), (vec![], vec![1, 2, 3]));
}
