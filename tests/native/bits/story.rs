//! The steps, their words and their pictures.

use hats_and_coins::figure::scene::{self, DrawnStory, Frame, Layout, Node};
use hats_and_coins::figure::{HOLD, Moment, Reveal, Story};
use hats_and_coins::puzzles::bits::story::{BitsStory, Stage};

use super::{LONGEST, read};
use crate::reader::{Reader, attribute, text, visible};

fn story(query: &str) -> BitsStory {
    BitsStory::new(&read(query).unwrap())
}

fn caption(story: &BitsStory, step: usize) -> String {
    story.passage(step).caption(Reveal::All).replace('\u{a0}', " ")
}

/// Each kind of noise, at the shortest, the classic and some longer lengths.
fn stories() -> impl Iterator<Item = BitsStory> {
    const NOISES: &str = "flips=none|flips=1|flips=3|flips=1,2|flips=2,4|flips=1-3|flips=1-5|flips=1,2,4,8,16|erased=2";
    let queries = [1, 2, 4, 9, 12, 26].into_iter().flat_map(|count| {
        let plans = ["parity", "hamming"].into_iter();
        plans.flat_map(move |plan| {
            NOISES.split('|').map(move |it| format!("plan={plan}&bits={}&{it}", &LONGEST[..count]))
        })
    });
    let forms = ["", "&order=rtl", "&received=any"];
    let grids = [4, 9, 25].into_iter().flat_map(|count| NOISES.split('|').map(move |it| (count, it)));
    let grids = grids.map(|(count, noise)| format!("plan=grid&bits={}&{noise}", &LONGEST[..count]));
    let queries = queries.chain(grids).flat_map(move |query| forms.map(|form| query.clone() + form));
    queries.filter_map(|query| read(&query).ok()).map(|puzzle| BitsStory::new(&puzzle))
}

fn picture(story: &BitsStory, moment: Moment, layout: Layout) -> Node {
    story.stage(&Frame::new(layout, moment)).svg()
}

fn lettering(picture: &Node) -> Vec<String> {
    visible(picture).iter().filter_map(|shape| Some(shape.text.as_deref()?.replace('\u{a0}', " "))).collect()
}

#[test]
fn steps_keep_their_numbers() {
    use Stage::*;
    let stages = |story: BitsStory| (0..story.step_count()).map(|step| story.stage_at(step)).collect::<Vec<_>>();
    assert_eq!(stages(story("")), [Pose, Set(0), Set(1), Set(2), Send, Check(0), Check(1), Check(2), Repair, Result]);
    assert_eq!(stages(story("plan=parity")), [Pose, Set(0), Send, Check(0), Result]);
    assert_eq!(stages(story("plan=grid")), [Pose, Set(0), Set(1), Send, Check(0), Check(1), Repair, Result]);
    assert_eq!(stages(story("received=1100010")), [Arrival, Check(0), Check(1), Check(2), Repair, Result]);
    assert_eq!(stages(story("plan=parity&received=101")), [Arrival, Check(0), Result]);
}

#[test]
fn an_ordinary_step_has_at_most_25_words() {
    for story in stories() {
        for caption in (1..story.step_count() - 1).map(|step| caption(&story, step)) {
            assert!(caption.split(' ').count() <= 25, "{caption}");
        }
    }
}

#[test]
fn the_ending_says_truly_how_the_code_fared() {
    for (query, words) in [
        ("flips=none", "No bit flipped. The message arrived just as"),
        ("flips=5", "Bit 5 flipped. It was found and mended."),
        ("flips=1,2", "Bits 1 and 2 flipped. Together they looked like one flip of bit 3, so the repair was wrong."),
        ("bits=10&flips=2,4", "The checks name no position. They can only detect the error"),
        ("flips=1-7", "7 bits flipped. The flips cancel out"),
        ("plan=parity&flips=2", "Bit 2 flipped. One check bit can only detect the error"),
        ("plan=parity&flips=2,3", "a wrong message passes as right"),
        ("plan=grid&flips=5", "Bit 5 flipped. It was found and mended. No other bit"),
        ("plan=grid&flips=1,5", "They can only detect the error"),
        ("parity=odd&flips=5", "the even checks show which one flipped"),
        ("received=1100010", "the message is 0110. That is what was sent, unless more than one bit flipped."),
        ("received=1100010&order=rtl", "the message is 1101."),
        ("plan=parity&received=10?11", "the message is 1011."),
        ("plan=parity&erased=3", "Bit 3 was lost, and found again."),
    ] {
        Reader::open(&format!("puzzle=bits&{query}&step=end")).sees(words);
    }
}

#[test]
fn the_right_choice_is_the_one_that_the_story_goes_on_to_give() {
    for story in stories() {
        for step in (0..story.step_count()).filter(|&step| story.timing(step).asks) {
            let (choices, told) = (story.passage(step).choices, caption(&story, step));
            let words = match &*choices.answers[choices.right].replace('\u{a0}', " ") {
                bit @ ("0" | "1") => format!("So it is {bit}."),
                "Yes" if story.is_grid() => " odd.".into(),
                "No" if story.is_grid() => "is even.".into(),
                named if story.is_grid() && named != "None" => format!("cross at {}", named.to_lowercase()),
                "Yes" => if story.is_parity() { "One is left over" } else { "which is odd" }.into(),
                "No" => "fine".into(),
                "None" => "changes nothing".into(),
                named => format!("{} looks wrong", named.to_lowercase()),
            };
            assert!(told.contains(&words), "{choices:?}: {told}");
        }
    }
}

#[test]
fn the_picture_carries_each_inference_and_holds_it_back_under_a_question() {
    for (query, step, inference) in [
        ("", 2, "3 + 1 = 4"),
        ("flips=5", 5, "3: odd"),
        ("flips=5", 8, "1 + 4 = 5"),
        ("flips=5", 8, "Bit 5!"),
        ("bits=10&flips=2,4", 8, "2 + 4 = 6"),
        ("plan=parity&erased=3", 3, "One needs a partner, so I’m 1."),
        ("plan=parity&flips=2", 3, "One is left over! Who flipped?"),
    ] {
        let has_it = |moment| lettering(&picture(&story(query), moment, Layout::Narrow)).contains(&inference.into());
        let asked = Moment { t: HOLD, reveal: Reveal::Question, quizzes: true, ..Moment::complete(step) };
        assert!(has_it(Moment::complete(step)) && !has_it(asked), "{query} at {step}");
    }
}

#[test]
fn a_reader_who_is_asked_sees_only_what_arrives() {
    // Both arrive as 0110111.
    let [one, other] = ["bits=1011&flips=5", "bits=1111&flips=1,4"].map(story);
    assert_eq!(one.run.received, other.run.received);
    for step in 4..=8 {
        let moment = Moment { quizzes: true, ..Moment::complete(step) };
        assert!(picture(&one, moment, Layout::Narrow) == picture(&other, moment, Layout::Narrow), "step {step}");
        assert_eq!(one.description(step), other.description(step));
    }
}

#[test]
fn hidden_layers_are_left_out_and_the_bits_stay() {
    for (query, bubble) in [("step=8", "Bit 6!"), ("step=end", "I read 1011."), ("plan=parity&step=1", "so I’m 1")] {
        let shown = |hide: &str| Reader::open(&format!("puzzle=bits&{query}&hide={hide}"));
        let shapes = |hide| visible(&shown(hide).0.view()).len();
        assert!(shown("").text().contains(bubble) && !shown("bubbles").text().contains(bubble), "{query}");
        assert!(shapes("scenery,bubbles") + 10 < shapes("bubbles"), "{query}");
        assert!(lettering(&shown("scenery,bubbles").0.view()).contains(&"5".into()), "{query}");
    }
}

#[test]
fn every_moment_draws_with_real_numbers() {
    for (story, layout) in stories().zip(Layout::ALL.into_iter().cycle()) {
        for (step, t) in (0..story.step_count()).zip([0.0, 0.3, 0.55, 0.8, 1.0].into_iter().cycle()) {
            let svg = scene::inline(&picture(&story, Moment { t, ..Moment::complete(step) }, layout), false);
            assert!(!svg.contains("var(") && !svg.contains("width=\"-"), "step {step} of {:?}", story.setup);
        }
    }
}

/// The lettering of a step's picture that is one of these `words`.
fn drawn(query: &str, words: &[&str]) -> Vec<String> {
    let stage = Reader::open(&format!("puzzle=bits&{query}")).0.poster(Layout::Wide).pictures.remove(0).shapes;
    lettering(&stage).into_iter().filter(|text| words.contains(&&**text)).collect()
}

#[test]
fn the_checks_pass_again_once_the_bit_is_mended() {
    assert_eq!(drawn("flips=5&step=7", &["odd", "even"]), ["odd", "even", "odd"]);
    // Each reading that named the bit stays, as the caption tells of it, and is followed by the new one.
    assert_eq!(drawn("flips=5&step=8", &["odd", "even"]), ["odd", "even", "even", "odd", "even"]);
    assert_eq!(drawn("flips=5&parity=odd&step=7", &["odd", "even"]), ["even", "odd", "even"]);
    assert_eq!(drawn("flips=5&parity=odd&step=8", &["odd", "even"]), ["even", "odd", "odd", "even", "odd"]);
    let has_red = |step| {
        let picture = picture(&story("plan=grid"), Moment::complete(step), Layout::Narrow);
        visible(&picture).iter().any(|shape| attribute(shape, "fill") == Some(scene::paint::BAD))
    };
    assert_eq!([5, 6].map(has_red), [true, false]);
}

#[test]
fn odd_parity_is_told_as_odd() {
    for (query, words) in [
        ("step=1", "must make the ones on the scale odd. There are 2 already. So it is 1."),
        ("flips=1&step=5", "They weigh 2, which is even. So one of them flipped."),
        ("flips=5&step=8", "Checks 1 and 4 read even."),
        ("plan=parity&erased=3&step=3", "the total was odd. So it is 1."),
        ("plan=parity&erased=2&step=3", "One is left over, so I’m 0."),
        ("plan=parity&flips=2&step=3", "None is left over, so a bit has flipped."),
        ("plan=parity&flips=none&step=3", "One is left over. So the message looks fine."),
    ] {
        Reader::open(&format!("puzzle=bits&parity=odd&{query}")).sees(words);
    }
}

#[test]
fn a_word_from_the_right_is_drawn_as_it_is_typed() {
    for (query, word) in [("bits=1011001&flips=10", "10101001110"), ("plan=parity&bits=1101100&flips=none", "01101100")]
    {
        let story = story(&format!("order=rtl&{query}"));
        let svg = picture(&story, Moment::complete(story.step_count() - 1), Layout::Wide);
        let mut places: Vec<(f32, String)> = Vec::new();
        for group in visible(&svg) {
            let digits: Vec<_> =
                group.children.iter().flat_map(visible).filter(|it| attribute(it, "font-size") == Some("26")).collect();
            let x = attribute(group, "transform")
                .and_then(|it| it.strip_prefix("translate(")?.strip_suffix(" 145)")?.parse().ok());
            places.extend(x.zip(digits.first()).map(|(x, digit)| (x, text(digit))));
        }
        places.sort_by(|one, other| one.0.total_cmp(&other.0));
        assert_eq!(places.into_iter().map(|place| place.1).collect::<String>(), word);
    }
}

#[test]
fn a_grid_without_its_reasoning_gives_the_trick_away_in_no_picture() {
    for step in 3..=6 {
        let query = format!("plan=grid&bits=1011001011100101&flips=13&step={step}");
        let counts = |more| drawn(&format!("{query}{more}"), &["2", "3", "4"]).len();
        assert!(counts("&reasoning=hidden") == 0 && counts("") > 0, "step {step}");
    }
}

#[test]
fn a_grid_without_its_working_names_no_position() {
    let query = "plan=grid&flips=7&step=6";
    assert_eq!(drawn(query, &["7", "Bit 7!", "That"]), ["7", "Bit 7!"]);
    assert_eq!(drawn(&format!("{query}&hide=working"), &["7", "Bit 7!", "That"]), ["That"]);
}
