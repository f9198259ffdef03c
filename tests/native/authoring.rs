//! What an author can make their own: layers, captions and the telling.

use hats_and_coins::figure::Command;
use hats_and_coins::figure::options::{Choice, Layer, Layers, Options, Settings};
use hats_and_coins::figure::scene::{Layout, inline};
use hats_and_coins::puzzles::ALL;
use hats_and_coins::puzzles::coins::options::names::TELLING;

use crate::reader::Reader;

fn settings(query: &str) -> Result<Settings, String> {
    Settings::read(&Options::from_query(query)).map_err(|error| error.to_string())
}

fn picture(query: &str) -> String {
    inline(&Reader::open(query).0.poster(Layout::Wide).compose(Layout::Wide.width(), 0.0).svg(), false)
}

/// The caption of each step.
fn captions(query: &str) -> Vec<String> {
    let mut session = Reader::open(query).0;
    let caption = |step| {
        session.command(Command::Go(step));
        session.poster(Layout::Wide).caption
    };
    (0..Reader::open(query).0.status().step_count).map(caption).collect()
}

#[test]
fn layers_are_read_as_people_list_them() {
    let both = Layers::default().toggled(Layer::Scenery).toggled(Layer::Frame);
    for text in ["scenery,frame", "Frame scenery", " scenery; and frame,", "background, border"] {
        assert_eq!(settings(&format!("hide={text}")).unwrap().layers, both, "{text}");
    }
    assert_eq!(settings("hide=none").unwrap().layers, Layers::default());
    assert!(settings("hide=scenery,sky").unwrap_err().contains("Use scenery, bubbles, overview"));
}

#[test]
fn every_puzzle_leaves_its_scenery_out_of_exports_and_keeps_its_text_alternative() {
    for word in ALL.puzzles.iter().map(|puzzle| puzzle.word) {
        let query = |layer: &str| format!("puzzle={word}&step=3&hide={layer}");
        for layer in [Layer::Scenery, Layer::Bubbles, Layer::Caption].map(Layer::word) {
            assert!(picture(&query(layer)).len() < picture(&query("")).len(), "{word} {layer}");
        }
        let alt = |layers: &str| Reader::open(&query(layers)).0.poster(Layout::Wide).alt();
        assert_eq!(alt(&Layer::WORDS.join(",")), alt(""));
    }
}

#[test]
fn a_caption_stands_for_the_figures_own_at_its_steps() {
    let own = captions("prisoners=5");
    let told = captions(
        "prisoners=5&captions=0: Five <b>friends</b>%0A%0ASteps 2 – 3, 5: Listen: blue!%0A3:Three%0AEND: Home",
    );
    assert_eq!(told, ["Five <b>friends</b>", &own[1], "Listen: blue!", "Three", &own[4], "Listen: blue!", "Home"]);
    assert_eq!(captions("prisoners=5&to=2&captions=end: Home")[1..3], [&*own[1], "Home"]);
    assert_eq!(captions("prisoners=5&captions=4 to end: Home")[3..], [&*own[3], "Home", "Home", "Home"]);
    assert!(picture("prisoners=5&captions=0: <b>").contains("&lt;b&gt;"));
}

#[test]
fn a_question_is_still_asked_before_a_caption_answers_it() {
    let mut reader = Reader::open("prisoners=5&reasoning=ask&step=2-question&captions=2: Mine");
    assert!(reader.0.poster(Layout::Wide).caption.ends_with("hat?"));
    assert!(reader.press(&["Blue"]).0.outbox.announcement.ends_with(" Mine"));
}

#[test]
fn a_caption_without_its_steps_is_refused_by_its_line() {
    for line in ["intro: Hello", "Hello", "5-2: Hello", ": Hello"] {
        let refusal = settings(&format!("captions=0: Fine%0A{line}")).unwrap_err();
        assert!(refusal.contains(&format!("“{line}” does not start with its steps")), "{refusal}");
    }
}

#[test]
fn a_telling_uses_its_own_nouns_and_drawings_in_every_mode() {
    for (puzzle, telling, own, others) in [
        ("prisoners=5&slips=2", "gnomes", "gnome", &["prisoner", "guard", "shot"][..]),
        ("stacks=4&fake-count=0-2", "bags", "bag", &["stack"]),
        ("stacks=12", "pills", "bottle", &["stack", "coin"]),
    ] {
        let query = format!("{puzzle}&telling={telling}");
        let mut texts = vec![captions(&query).join(" ")];
        for mode in ["watch", "try", "invent", "compare"] {
            let reader = Reader::open(&format!("{query}&mode={mode}"));
            texts.push([reader.0.title(), reader.text(), reader.0.poster(Layout::Wide).alt()].join(" "));
        }
        for text in texts.iter().map(|text| text.to_lowercase()) {
            assert!(text.contains(own) && others.iter().all(|noun| !text.contains(noun)), "{query}: {text}");
        }
        let drawing = |query: &str| picture(&format!("{query}&hide=caption,bubbles,working"));
        assert_ne!(drawing(&query), drawing(puzzle));
    }
}

#[test]
fn counts_may_be_typed_with_any_tellings_nouns() {
    for (typed, clean) in [
        ("prisoners=10 gnomes", "prisoners=10"),
        ("stacks=20 bottles&coins=30 pills&fake-stacks=bottle 7", "stacks=20&coins=30&fake-stacks=7"),
        ("stacks=1 Bag&coins=plenty of pills", "stacks=1&coins=plenty"),
        ("fake-count=2 bags", "fake-count=2"),
    ] {
        assert_eq!(captions(typed), captions(clean), "{typed}");
    }
}

#[test]
fn a_game_outlasts_a_change_of_telling() {
    let mut reader = Reader::open("puzzle=coins&mode=try");
    reader.enter("Coins from stack 3", "2").press(&["Weigh"]).set(TELLING, "pills");
    assert!(reader.text().contains("2 pills from bottle 3"), "{}", reader.text());
}
