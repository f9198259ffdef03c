//! Every moment draws, and none shows more than the readings have.

use hats_and_coins::figure::options::View;
use hats_and_coins::figure::scene::{DrawnStory, Frame, Layout, Node, Poster};
use hats_and_coins::figure::{HOLD, Moment, Reveal, Story};
use hats_and_coins::puzzles::coins::story::CoinsStory;

use super::story::{SETUPS, puzzle, stories, tell};
use crate::reader::{attribute, visible};

const EXTREMES: &[&str] = &[
    "stacks=10000",
    "stacks=10000&coins=1",
    "stacks=10000&plan=halving",
    "stacks=10000&plan=one-by-one&fake-stacks=10000",
    "stacks=10000&coins=1000000&genuine-weight=999999.123456&fake-weight=0.000001&unit=WWWWWWWWWWWWWWWW",
    "stacks=10000&fake-count=9999",
    "stacks=1&coins=1000000&fake-count=any",
    "stacks=14&coins=1000000&fake-count=any",
];

fn frame(layout: Layout, step: usize, t: f32) -> Frame {
    Frame { editable: true, ..Frame::new(layout, Moment { t, ..Moment::complete(step) }) }
}

fn size(node: &Node) -> usize {
    1 + node.element().children.iter().map(size).sum::<usize>()
}

/// Numbers that are not finite fail an assertion as they are written.
#[test]
fn every_moment_draws_at_one_height_and_a_bounded_size() {
    for query in SETUPS.iter().chain(EXTREMES) {
        let story = tell(puzzle(query));
        let last = story.step_count() - 1;
        for layout in Layout::ALL {
            let draw = |step, t| [story.stage(&frame(layout, step, t)), story.overview(&frame(layout, step, t))];
            let heights = draw(0, 1.0).map(|picture| picture.height);
            for step in (0..=last).filter(|&step| step < 8 || step + 5 > last) {
                for pictures in [0.0, 0.2, 0.6, 1.0].map(|t| draw(step, t)) {
                    assert!(pictures.iter().all(|picture| size(&picture.shapes) < 1200), "{query} at step {step}");
                    assert_eq!(pictures.map(|picture| picture.height), heights, "{query} at step {step}");
                }
            }
        }
    }
}

#[test]
fn truths_with_the_same_readings_look_and_read_the_same() {
    let readings = |story: &CoinsStory| story.run.weighings().iter().map(|it| it.reading).collect::<Vec<_>>();
    for query in SETUPS {
        for pair in stories(query, 6).windows(2) {
            let agreed = readings(&pair[0]).iter().zip(readings(&pair[1])).take_while(|(a, b)| *a == b).count();
            // Up to the taking of the coins whose readings differ.
            for step in 0..=3 * agreed + 1 {
                let [first, second] = [0, 1].map(|index| Poster::of(&pair[index], &frame(Layout::Narrow, step, 1.0)));
                assert!(first == second, "{query} at step {step}");
            }
        }
    }
}

#[test]
fn the_fake_shows_only_after_the_inference_or_to_a_teacher() {
    let story = tell(puzzle("fake-stacks=7"));
    let shows_fake = |frame: Frame| format!("{:?}", story.stage(&frame)).contains("--slate");
    let reasoning = frame(Layout::Wide, 3, 1.0);
    let asking = Frame { moment: Moment { t: HOLD, reveal: Reveal::Question, ..reasoning.moment }, ..reasoning };
    assert!(
        !shows_fake(frame(Layout::Wide, 2, 1.0)) && !shows_fake(frame(Layout::Wide, 3, HOLD)) && !shows_fake(asking)
    );
    assert!(!format!("{:?}", Poster::of(&story, &asking)).replace("\\u{a0}", " ").contains("tack 7"));
    assert!(shows_fake(reasoning) && shows_fake(Frame { view: View::All, ..frame(Layout::Wide, 0, 1.0) }));
}

#[test]
fn the_marks_round_equal_readings_do_not_touch() {
    let story = tell(puzzle("plan=halving&fake-stacks=2"));
    for layout in Layout::ALL {
        let stage = story.stage(&frame(layout, 3, 1.0));
        let number = |mark, name| attribute(mark, name).unwrap().parse::<f32>().unwrap();
        let marks: Vec<_> =
            visible(&stage.shapes).into_iter().filter(|it| attribute(it, "height") == Some("17")).collect();
        assert_eq!(marks.len(), 5);
        for pair in marks.windows(2) {
            let gap = number(pair[1], "x") - number(pair[0], "x") - number(pair[0], "width");
            assert!(gap > number(pair[0], "stroke-width") + 1.0, "{gap}");
        }
    }
}
