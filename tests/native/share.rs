//! Links, snippets and the frames of a GIF.
#![cfg(feature = "web")]

use hats_and_coins::options::{Name, Options, Settings};
use hats_and_coins::player::{Cel, HOLD, MAX_STEPS, storyboard};
use hats_and_coins::story::Reveal;
use hats_and_coins::ui::site::share::{Home, Snippets, Still};

const MARKUP: &str = "\"><zz {{zz}} {%zz%} [zz] *zz* `zz` \\zz\n\n    &zz;";

fn home() -> Home {
    Home("https://example.org/a/".into())
}

fn cels(query: &str, range: (usize, usize)) -> Vec<Cel> {
    let options = Options::from_query(query);
    storyboard(&*Still::of(&options).finish().show().unwrap(), &Settings::read(&options).unwrap(), range)
}

#[test]
fn a_link_ends_in_a_letter_or_digit_and_keeps_every_option() {
    for name in Name::all() {
        for value in ["why?", "a.", "1-", "*", "_", "a b ", "red,"] {
            for base in ["puzzle=hats", "stacks=3", ""] {
                let options = Options::from_query(base).with(name, value);
                let link = home().link(&options);
                assert!(link.ends_with(|last: char| last.is_ascii_alphanumeric()), "{link}");
                let query = link.strip_prefix("https://example.org/a/index.html?").unwrap();
                assert_eq!(Options::from_query(query).raw(name), value, "{link}");
            }
        }
    }
}

#[test]
fn only_an_address_on_this_computer_gets_a_warning() {
    let warns = |folder: &str| Home(folder.into()).warning().is_some();
    let local = ["localhost", "localhost:8080", "app.localhost", "127.0.0.1:8080", "0.0.0.0", "[::1]", "[::1]:8080"];
    assert!(local.iter().all(|host| warns(&format!("http://{host}/a/"))) && warns("file:///home/a/"));
    assert!(!["https://example.org/localhost/", "https://localhost.example.org/"].into_iter().any(warns));
}

#[test]
fn markup_in_any_option_stays_text_in_every_snippet() {
    for base in ["puzzle=hats", "puzzle=coins"] {
        for name in Name::all() {
            let options = Options::from_query(base).with(name, MARKUP);
            let snippets = Snippets { home: &home(), options: &options, still: &Still::of(&options).finish() };
            for snippet in [snippets.script(), snippets.iframe(600), snippets.hugo()] {
                assert!(snippet.contains("zz"), "{snippet}");
                for sign in ["<zz", "{zz", "{%", "[zz", "*zz", "`zz", "\\zz", "&zz", "\n\n", "\n "] {
                    assert!(!snippet.contains(sign), "{sign} in {snippet}");
                }
            }
            assert!(!snippets.offline_page("").contains("<zz"));
        }
    }
}

#[test]
fn a_fallback_poses_the_puzzle_once_and_speaks_of_nothing_unseen() {
    for (puzzle, posed) in [("hats", "100 prisoners face the forest"), ("coins", "10 stacks hold 10 coins each")] {
        for extra in ["step=0", "step=3", "mode=try", "mode=invent", "mode=compare"] {
            let options = Options::from_query(&format!("puzzle={puzzle}&{extra}"));
            let script = Snippets { home: &home(), options: &options, still: &Still::of(&options).finish() }.script();
            let (_, text) = script.split_once("</svg>").unwrap();
            assert_eq!(text.matches(posed).count(), 1, "{text}");
            assert!(!text.contains("chart") && !text.contains("Tap"), "{text}");
        }
    }
}

#[test]
fn the_offline_page_keeps_its_script_whole() {
    let options = Options::from_query("puzzle=hats");
    let snippets = Snippets { home: &home(), options: &options, still: &Still::of(&options).finish() };
    let page = snippets.offline_page("f('</script><!--')");
    assert!(page.contains(r"<script>f('<\/script>\x3C!--')</script>") && !page.contains("example.org"));
}

#[test]
fn a_figure_that_plays_by_itself_is_pictured_where_it_opens() {
    let picture = |query| {
        let options = Options::from_query(query);
        Still::of(&options).finish().poster(&options)
    };
    assert_eq!(picture("puzzle=hats&step=3&autoplay"), picture("puzzle=hats&step=3"));
}

#[test]
fn an_animation_rests_on_every_step_in_order_with_few_frames() {
    for (first, last) in [(0, 0), (0, 1), (5, 20), (5, 21), (0, MAX_STEPS - 1), (490, 501)] {
        let cels = cels("prisoners=500", (first, last));
        let rests = cels.iter().filter(|cel| cel.moment.t == 1.0).map(|cel| cel.moment.step);
        assert!(rests.eq(first..=last) && cels[0].moment.t == 1.0);
        assert!(cels.is_sorted_by_key(|cel| (cel.moment.step, cel.moment.t)));
        assert!(cels.len() <= 100 + last - first, "{} frames", cels.len());
    }
}

#[test]
fn an_animation_follows_speed_and_reasoning() {
    let seconds = |query| cels(query, (1, 4)).iter().map(|cel| cel.seconds).sum::<f32>();
    assert!((seconds("prisoners=5") / seconds("prisoners=5&speed=2") - 2.0).abs() < 0.001);
    assert!(cels("prisoners=5&reasoning=hidden", (1, 4)).iter().all(|cel| cel.moment.reveal == Reveal::Outcome));

    let asked = cels("prisoners=5&reasoning=ask", (1, 2));
    let pause = asked.iter().find(|cel| cel.moment.t == HOLD).unwrap();
    assert!(pause.moment.reveal == Reveal::Question && pause.seconds > 2.0);
}

#[test]
fn a_long_opening_stays_longer_than_the_turns_that_repeat_one_another() {
    let rests: Vec<Cel> = cels("prisoners=10", (0, 11)).into_iter().filter(|cel| cel.moment.t == 1.0).collect();
    assert!(rests[3..=10].iter().all(|turn| 1.5 * turn.seconds < rests[0].seconds), "{rests:?}");
}
