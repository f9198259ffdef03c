//! The hats puzzle's words and pictures.

use hats_and_coins::figure::options::{Options, View};
use hats_and_coins::figure::scene::outdoors::GROUND;
use hats_and_coins::figure::scene::{DrawnStory, Element, Frame, Layout, Poster, standalone};
use hats_and_coins::figure::{HOLD, Moment, Reveal, Story};
use hats_and_coins::puzzles::hats::story::HatsStory;

use crate::reader::{attribute, visible};
use crate::request::{Puzzle, Request};

const SETUPS: &[&str] = &[
    "prisoners=1",
    "prisoners=2&plan=count",
    "prisoners=7&plan=guess&colors=4",
    "prisoners=7&plan=pairs&slips=3",
    "prisoners=8&plan=majority",
    "prisoners=14&plan=count&slips=2",
    "prisoners=9&colors=10&slips=1,4",
    "prisoners=9&colors=grey,white&counted=grey&slips=1,5&listeners=naive",
    "prisoners=6&slips=3&listeners=unaware",
    "prisoners=5&rule=if me is odd say next; say last",
];

fn story(query: &str) -> HatsStory {
    let request = Request::read(&Options::from_query(&format!("puzzle=hats&{query}"))).unwrap();
    let Puzzle::Hats(puzzle) = &request.puzzle else { unreachable!() };
    HatsStory::new(puzzle, request.settings.tone)
}

fn caption(query: &str, step: usize) -> String {
    story(query).passage(step).caption(Reveal::All).replace('\u{a0}', " ")
}

fn svg(story: &HatsStory, layout: Layout, view: View, moment: Moment) -> String {
    let poster = Poster::of(story, &Frame { view, ..Frame::new(layout, moment) });
    standalone(&poster.compose(layout.width(), 0.0), &poster.alt(), false)
}

#[test]
fn the_classic_plan_is_told_without_skipping_an_inference() {
    assert_eq!(
        caption("hats=01101", 1),
        "The plan: No. 1 calls “blue” for an even number of blue hats, and “red” for odd. No. 1 sees 3 blue hats. \
         “That is odd, so I call red.” By luck, No. 1 goes free."
    );
    assert_eq!(
        caption("hats=01101", 3),
        "No. 3 counts an even number of blue hats. “No. 1 saw an odd number, so my hat is blue.” No. 3 goes free."
    );
    assert!(caption("hats=01101", 6).starts_with("All 5 go free. Whatever the hats, this plan frees at least 4"));
}

#[test]
fn a_slip_is_shown_spreading_and_healing() {
    let query = "hats=011010&slips=3&listeners=unaware&tone=classic";
    assert!(caption(query, 3).contains("But No. 3 slips up, calls red and is shot."));
    assert!(caption(query, 4).contains("so my hat is blue.” Misled by a slip"));
    assert!(caption(query, 5).ends_with("The mistakes have cancelled out."));
    assert!(caption(query, 7).contains(
        "No. 3 slipped up. That misled No. 4. Without slips, whatever the hats, this plan frees at least 5."
    ));
    assert!(caption("hats=011010&slips=3", 3).ends_with("The others count that as blue."));
}

#[test]
fn odd_lines_are_told_truly() {
    assert!(
        caption("hats=011&slips=3&tone=classic", 3).ends_with("But No. 3 slips up, calls red and is shot."),
        "nobody is left to listen"
    );
    assert!(caption("prisoners=2&plan=count", 1).contains("use the first call to say"));
    assert!(caption("hats=011&colors=8", 1).contains("on a clock of 8 hours"));
    assert!(caption("hats=012&colors=3", 3).contains("I need 2 more, so my hat is green."));
    // The slip makes the signal spell 3 for 1, so No. 4 finds a shortfall that one hat cannot explain.
    let shortfall = caption("hats=000100&plan=count&slips=2", 4);
    assert!(shortfall.contains("That can’t make 3! I’ll try blue."), "{shortfall}");
    let lucky = caption("hats=RBBRBBR&plan=count&slips=2", 7);
    assert!(lucky.contains("The signal said 0 too, so my hat is red."), "{lucky}");
    assert_eq!(story("prisoners=1").description(0), "A prisoner in a hat faces a forest.");
    assert!(story("prisoners=2").description(2).ends_with("who sees no hats."));
}

#[test]
fn by_default_nobody_is_shot() {
    for query in SETUPS {
        let story = story(query);
        for step in 0..story.step_count() {
            let all = svg(&story, Layout::Wide, View::All, Moment::complete(step)) + &story.plan();
            assert!(!all.contains("shot") && !all.contains("shoot"), "{query}, step {step}");
        }
    }
}

#[test]
fn step_0_does_not_depend_on_the_plan_or_on_the_first_hat() {
    let opening = |query| svg(&story(query), Layout::Wide, View::Speaker, Moment::complete(0));
    for query in ["hats=1011", "hats=0011&plan=pairs", "hats=0011&plan=count", "hats=0011&even=red"] {
        assert_eq!(opening(query), opening("hats=0011"), "{query}");
    }
}

#[test]
fn a_question_does_not_depend_on_the_speakers_own_hat() {
    // Under `pairs`, nobody behind No. 3 has said anything about his hat.
    let asked = |query| {
        let moment = Moment { t: HOLD, reveal: Reveal::Question, ..Moment::complete(3) };
        svg(&story(query), Layout::Wide, View::Speaker, moment)
    };
    assert_eq!(asked("plan=pairs&hats=01010"), asked("plan=pairs&hats=01110"));
}

#[test]
fn every_moment_draws_with_real_numbers_and_colours() {
    for query in SETUPS {
        let story = story(query);
        for step in 0..story.step_count() {
            for (index, t) in [-0.5, 0.0, 0.3, 0.75, 1.0].into_iter().enumerate().skip(usize::from(step != 1)) {
                let (layout, view) = (Layout::ALL[(step + index) % 3], [View::Speaker, View::All][index % 2]);
                let svg = svg(&story, layout, view, Moment { t, ..Moment::complete(step) });
                assert!(!svg.contains("var(") && !svg.contains("42949672"), "{query}, step {step} at {t}");
            }
        }
    }
}

#[test]
fn a_picture_is_no_bigger_for_a_longer_line() {
    let size = |query, step| svg(&story(query), Layout::Wide, View::Speaker, Moment::complete(step)).len();
    assert!(size("prisoners=10000", 5000) < size("prisoners=100", 50) * 5 / 4);
}

#[test]
fn the_tally_names_the_real_cause() {
    let slip = caption("hats=011001&slips=1", 7);
    assert!(slip.contains("No. 1 slipped up. That misled 2 others.") && slip.contains("Without the slip"), "{slip}");
    assert!(caption("hats=111001&slips=1", 7).ends_with("This time a slip saved No. 1."));
    let all_wrong = caption("hats=1111&rule=say red", 5);
    assert!(all_wrong.contains("The plan left 3 more to chance"), "{all_wrong}");
    assert!(!slip.contains("unlucky") && !all_wrong.contains("unlucky"));
    assert!(caption("hats=111001", 7).ends_with("This time No. 1 was unlucky."));
}

#[test]
fn an_ordinary_step_has_at_most_25_words() {
    for query in
        ["", "plan=guess", "plan=majority", "plan=pairs", "plan=count", "colors=10", "prisoners=1000&tone=gentle"]
    {
        let story = story(query);
        for step in 2..=story.prisoners() {
            let caption = story.passage(step).caption(Reveal::All);
            assert!(caption.split_whitespace().count() <= 25, "{query}: {caption}");
        }
    }
}

#[test]
fn words_wait_for_the_picture_and_the_verdict_shows_the_hat() {
    let at = |step, t| {
        let frame = Frame::new(Layout::Wide, Moment { t, ..Moment::complete(step) });
        let poster = Poster::of(&story("hats=01101"), &frame);
        (poster.caption.replace('\u{a0}', " "), standalone(&poster.pictures[0], "", false).contains(">?<"))
    };
    assert!(at(1, -0.5).0.ends_with("and “red” for odd."), "the plan has the huddle to itself");
    assert_eq!(at(3, 0.4), ("No. 3 counts an even number of blue hats.".into(), true));
    assert!(at(3, 0.8).0.ends_with("my hat is blue.”") && at(3, 0.8).1);
    assert!(at(3, 1.0).0.ends_with("No. 3 goes free.") && !at(3, 1.0).1);
}

#[test]
fn the_strip_is_drawn_only_for_a_line_that_is_not_all_in_view() {
    let has_strip = |query, layout| {
        let frame = Frame::new(layout, Moment::complete(2));
        story(query).overview(&frame).height > 0.0
    };
    assert!(!has_strip("prisoners=5", Layout::Narrow) && has_strip("prisoners=10", Layout::Narrow));
    assert!(!has_strip("prisoners=10", Layout::Wide) && has_strip("prisoners=100", Layout::Wide));
}

#[test]
fn the_clock_stands_below_a_short_line_and_their_numbers() {
    let story = story("colors=red,blue,yellow&hats=RYBYR");
    for (layout, step) in Layout::ALL.into_iter().flat_map(|layout| (1..=5).map(move |step| (layout, step))) {
        let stage = story.stage(&Frame::new(layout, Moment::complete(step)));
        let has_dial =
            |it: &&Element| it.children.first().is_some_and(|dial| attribute(dial.element(), "rx") == Some("63"));
        let clock = visible(&stage.shapes).into_iter().find(has_dial).unwrap();
        let [_, y, scale] = crate::articles::numbers(attribute(clock, "transform").unwrap())[..] else { panic!() };
        assert!(y - 63.0 * scale > f64::from(GROUND) + 18.0 && y + 63.0 * scale < f64::from(stage.height));
    }
}
