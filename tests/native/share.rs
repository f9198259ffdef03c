//! Links, snippets and the frames of a GIF.
#![cfg(feature = "web")]

use hats_and_coins::figure::options::shared::NAMES;
use hats_and_coins::figure::options::{Name, Options, Settings};
use hats_and_coins::figure::{AnimationFrame, HOLD, MAX_STEPS, Reveal, storyboard};
use hats_and_coins::puzzles::ALL;
use hats_and_coins::site::share::{AppAddress, Snippets, SolvedFigure, confined, stray_caption};

const MARKUP: &str = "\"><zz {{zz}} {%zz%} [zz] *zz* `zz` \\zz\n\n    &zz;";

fn app() -> AppAddress {
    AppAddress("https://example.org/a/".into())
}

fn frames(query: &str, range: (usize, usize)) -> Vec<AnimationFrame> {
    let options = Options::from_query(query);
    storyboard(&*SolvedFigure::of(&options).finish().story().unwrap(), &Settings::read(&options).unwrap(), range)
}

#[test]
fn a_link_ends_in_a_letter_or_digit_and_keeps_every_option() {
    for (puzzle, name) in
        ALL.catalog.known.iter().flat_map(|it| it.names.iter().chain(NAMES).map(move |&name| (it, name)))
    {
        let named = format!("puzzle={}", puzzle.word);
        let bases: &[&str] = if puzzle.can_be_implied { &["puzzle=hats", "stacks=3", ""] } else { &[&named] };
        for value in ["why?", "a.", "1-", "*", "_", "a b ", "red,"] {
            for base in bases {
                let options = Options::from_query(base).with(name, value);
                let link = app().link(&options);
                assert!(link.ends_with(|last: char| last.is_ascii_alphanumeric()), "{link}");
                let query = link.strip_prefix("https://example.org/a/index.html?").unwrap();
                assert_eq!(Options::from_query(query).raw(name), value, "{link}");
            }
        }
    }
}

#[test]
fn only_an_address_on_this_computer_gets_a_warning() {
    let warns = |folder: &str| AppAddress(folder.into()).warning().is_some();
    let local = ["localhost", "localhost:8080", "app.localhost", "127.0.0.1:8080", "0.0.0.0", "[::1]", "[::1]:8080"];
    assert!(local.iter().all(|host| warns(&format!("http://{host}/a/"))) && warns("file:///home/a/"));
    assert!(!["https://example.org/localhost/", "https://localhost.example.org/"].into_iter().any(warns));
}

#[test]
fn markup_in_any_option_stays_text_in_every_snippet() {
    for base in ["puzzle=hats", "puzzle=coins"] {
        for name in ALL.catalog.names().into_iter() {
            let options = Options::from_query(base).with(name, MARKUP);
            let snippets = Snippets { app: &app(), options: &options, solved: &SolvedFigure::of(&options).finish() };
            for snippet in [snippets.script(), snippets.iframe(), snippets.hugo()] {
                assert!(snippet.contains("zz"), "{snippet}");
                for sign in ["<zz", "{zz", "{%", "[zz", "*zz", "`zz", "\\zz", "&zz", "\n\n", "\n "] {
                    assert!(!snippet.contains(sign), "{sign} in {snippet}");
                }
            }
            assert!(!snippets.offline_page("", "").contains("<zz"));
        }
    }
}

#[test]
fn a_fallback_poses_the_puzzle_once_and_speaks_of_nothing_unseen() {
    for (puzzle, posed) in [("hats", "100 prisoners each wear a hat"), ("coins", "10 stacks hold 10 coins each")] {
        for extra in ["step=0", "step=3", "mode=try", "mode=invent", "mode=compare"] {
            let options = Options::from_query(&format!("puzzle={puzzle}&{extra}"));
            let script =
                Snippets { app: &app(), options: &options, solved: &SolvedFigure::of(&options).finish() }.script();
            let (_, text) = script.split_once("</svg>").unwrap();
            assert_eq!(text.matches(posed).count(), 1, "{text}");
            assert!(!text.contains("chart") && !text.contains("Tap"), "{text}");
        }
    }
}

#[test]
fn the_offline_page_keeps_its_script_whole() {
    let options = Options::from_query("puzzle=hats");
    let snippets = Snippets { app: &app(), options: &options, solved: &SolvedFigure::of(&options).finish() };
    let page = snippets.offline_page("", "f('</script><!--')");
    assert!(page.contains(r"<script>f('<\/script>\x3C!--')</script>") && !page.contains("example.org"));
}

#[test]
fn a_figure_that_plays_by_itself_is_pictured_where_it_opens() {
    let picture = |query| {
        let options = Options::from_query(query);
        SolvedFigure::of(&options).finish().poster(&options)
    };
    assert_eq!(picture("puzzle=hats&step=3&autoplay"), picture("puzzle=hats&step=3"));
}

#[test]
fn an_animation_rests_on_every_step_in_order_with_few_frames() {
    for (first, last) in [(0, 0), (0, 1), (5, 20), (5, 21), (0, MAX_STEPS - 1), (490, 501)] {
        let frames = frames("prisoners=500", (first, last));
        let rests = frames.iter().filter(|frame| frame.moment.t == 1.0).map(|frame| frame.moment.step);
        assert!(rests.eq(first..=last) && frames[0].moment.t == 1.0);
        assert!(frames.is_sorted_by_key(|frame| (frame.moment.step, frame.moment.t)));
        assert!(frames.len() <= 100 + last - first, "{} frames", frames.len());
    }
}

#[test]
fn an_animation_follows_speed_and_reasoning() {
    let seconds = |query| frames(query, (1, 4)).iter().map(|frame| frame.seconds).sum::<f32>();
    assert!((seconds("prisoners=5") / seconds("prisoners=5&speed=2") - 2.0).abs() < 0.001);
    assert!(frames("prisoners=5&reasoning=hidden", (1, 4)).iter().all(|frame| frame.moment.reveal == Reveal::Outcome));

    let asked = frames("prisoners=5&reasoning=ask", (1, 2));
    let pause = asked.iter().find(|frame| frame.moment.t == HOLD).unwrap();
    assert!(pause.moment.reveal == Reveal::Question && pause.seconds > 2.0);
}

#[test]
fn a_long_opening_stays_longer_than_the_turns_that_repeat_one_another() {
    let rests: Vec<AnimationFrame> =
        frames("prisoners=10", (0, 11)).into_iter().filter(|frame| frame.moment.t == 1.0).collect();
    assert!(rests[3..=10].iter().all(|turn| 1.5 * turn.seconds < rests[0].seconds), "{rests:?}");
}

#[test]
fn exports_and_snippets_follow_the_telling_the_captions_and_the_layers() {
    let iframe_and_script = |query| {
        let options = Options::from_query(query);
        let snippets = Snippets { app: &app(), options: &options, solved: &SolvedFigure::of(&options).finish() };
        (snippets.iframe(), snippets.script())
    };
    let (_, script) = iframe_and_script("stacks=3&fake-stacks=2&telling=pills&step=3");
    assert!(
        script.contains("3 bottles hold 10 pills each.") && script.contains("So bottle\u{a0}2 is fake."),
        "{script}"
    );
    assert!(iframe_and_script("stacks=3&step=3&captions=3: Mine").1.contains(" Mine</p>"));

    let height = |query| iframe_and_script(query).0.split("height=\"").nth(1).unwrap()[..3].parse::<u32>().unwrap();
    assert!(height("prisoners=5&step=3&hide=bubbles,working,caption") + 150 < height("prisoners=5&step=3"));
}

fn script(query: &str) -> String {
    let options = Options::from_query(query);
    Snippets { app: &app(), options: &options, solved: &SolvedFigure::of(&options).finish() }.script()
}

#[test]
fn a_caption_for_the_end_stays_at_its_step_whichever_steps_are_shared() {
    let captions = |query: &str, to| {
        let options = Options::from_query(query);
        let chosen = confined(&options, 6, ["", "", to]);
        let (whole, part) = (SolvedFigure::of(&options).finish(), SolvedFigure::of(&chosen).finish());
        // A GIF is drawn from the first, and its preview from the second.
        for step in 0..=6 {
            assert_eq!(whole.story().unwrap().passage(step), part.story().unwrap().passage(step), "{query} {step}");
        }
        chosen.raw(Name::CAPTIONS).to_owned()
    };
    let query = "prisoners=5&captions=0: The end: near%0A1, 4 to END: Home";
    assert_eq!(captions(query, "2"), "0: The end: near\n1, 4-6: Home");
    assert_eq!(captions(query, "6"), "0: The end: near\n1, 4 to END: Home");
    assert_eq!(captions("prisoners=5&to=2&captions=end: Home", ""), "2: Home");
    assert_eq!(captions("prisoners=5&captions=“end: Home”", "3"), "6: Home");
}

#[test]
fn a_caption_for_a_step_that_does_not_exist_is_flagged() {
    let flag = |captions| stray_caption(&Options::default().with(Name::CAPTIONS, captions), 6);
    assert_eq!(flag("0: A\n2-14: B").unwrap(), "A caption is for step 14, but the last step is 6.");
    assert_eq!(flag("6: 99 friends\n3-end: B"), None);
}

#[test]
fn a_long_word_can_wrap_in_a_fallback() {
    let script = script(&format!("prisoners=5&label={0}&captions=0: {0}", "W".repeat(90)));
    let (_, words) = script.split_once("<b>").unwrap();
    let (words, _) = words.split_once("</p>").unwrap();
    assert!(!words.contains(&"W".repeat(21)) && words.matches('W').count() >= 180, "{words}");
}

#[test]
fn a_bare_drawing_gets_a_fallback_and_a_frame_of_its_own_height() {
    let query = "prisoners=5&controls=none&hide=scenery,bubbles,overview,working,caption,frame";
    let options = Options::from_query(query);
    let solved = SolvedFigure::of(&options).finish();
    let drawn = solved.poster(&options).compose(720.0, 0.0).height as u32;
    let room = Snippets { app: &app(), options: &options, solved: &solved }.room();
    assert!(room.is_drawing && (drawn..drawn + 20).contains(&room.iframe()), "{room:?} for {drawn}");
    assert!(script(query).contains("5 prisoners each wear a hat") && !script(query).contains("<p "));
}
