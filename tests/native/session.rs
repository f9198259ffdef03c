//! A whole figure, from frame to frame.

use hats_and_coins::figure::Platform;
use hats_and_coins::figure::Saved;
use hats_and_coins::figure::options::{Options, Value};
use hats_and_coins::figure::scene::{self, Layout, Node};
use hats_and_coins::figure::{Command, FigureEvent, Session, Surroundings};
use hats_and_coins::puzzles::ALL;

fn open(query: &str) -> Session {
    let mut session = Session::new(&ALL.catalog, Platform::PLAIN, Saved::default());
    session.surround(Surroundings { layout: Some(Layout::Wide), ..Surroundings::default() });
    session.open(Options::from_query(query));
    session
}

fn find(node: &Node, class: &str) -> Option<Node> {
    let element = node.element();
    let is_it = element.attributes.iter().any(|(name, value)| *name == "class" && &**value == class);
    if is_it { Some(node.clone()) } else { element.children.iter().find_map(|child| find(child, class)) }
}

#[test]
fn every_panel_keeps_up_with_a_hurried_story_at_any_frame_rate() {
    for (prisoners, speed) in [(100, 1), (100, 2), (100, 3), (240, 1), (10_000, 1)] {
        for frames_a_second in [10_u8, 30, 60] {
            let query = format!("prisoners={prisoners}&step=20&speed={speed}");
            let mut session = open(&query);
            let panels = |session: &Session| {
                ["picture overview", "telling", "controls"].map(|class| find(&session.view(), class).expect(class))
            };
            session.command(Command::Play);
            let before = panels(&session);
            (0..2 * frames_a_second).for_each(|_| _ = session.tick(1.0 / f32::from(frames_a_second)));
            let stale = before.iter().zip(panels(&session)).any(|(before, after)| *before == after);
            assert!(!stale, "{query} at {frames_a_second} frames a second");

            session.command(Command::Pause);
            assert!(panels(&session) == panels(&open(&session.options().to_query())), "{query}, paused");
        }
    }
}

#[test]
fn in_a_blur_the_words_and_the_counter_mostly_show_one_step() {
    let mut session = open("prisoners=900&step=100");
    session.command(Command::Play);
    let agrees = |_: &usize| {
        session.tick(1.0 / 60.0);
        let text = |class| find(&session.view(), class).unwrap().element().text.clone().unwrap();
        text("words").starts_with(&format!("No.\u{a0}{} ", &text("counter")[..3]))
    };
    assert!((0..100).filter(agrees).count() >= 90);
}

#[test]
fn a_line_with_an_end_in_sight_never_blurs() {
    let blurs = |prisoners: usize| {
        let mut session = open(&format!("prisoners={prisoners}&speed=16"));
        session.command(Command::Play);
        (0..600).any(|_| {
            session.tick(0.01);
            scene::inline(&find(&session.view(), "picture stage").unwrap(), false).contains("H1200")
        })
    };
    assert!(!blurs(10));
    assert!(blurs(100));
}

#[test]
fn a_question_takes_an_answer_and_tells_the_page() {
    for (query, answer, correct, words) in [
        ("hats=01101&reasoning=ask&step=3-question", "Blue", true, "Yes! No."),
        ("hats=01101&reasoning=ask&step=3-question", "Red", false, "Not quite. No."),
        ("fake-stacks=7&reasoning=ask&step=3-question", "7", true, "Yes! A fake"),
    ] {
        let mut reader = crate::reader::Reader::open(query);
        assert!(!reader.text().contains("must be") && !reader.text().contains("So stack"));
        reader.press(&[answer]).sees(words);
        let event = reader.0.outbox.events.iter().find(|event| event.name == FigureEvent::ANSWER).unwrap();
        assert!(event.detail.contains(&("correct", Value::Flag(correct))));
        assert!(!reader.reload().sees(words).can_use(answer));
        assert!(!reader.press(&["Next step"]).text().contains(words));
    }
}

#[test]
fn the_steps_before_a_question_do_not_list_its_answers() {
    let shows_readings = |query| crate::reader::Reader::open(query).text().contains("551552553");
    assert!(shows_readings("puzzle=coins&step=2") && shows_readings("puzzle=coins&reasoning=ask&step=3"));
    assert!(!shows_readings("puzzle=coins&reasoning=ask&step=2"));
}
