//! What an author can make their own: layers, captions and the telling.

use hats_and_coins::figure::options::{Choice, Layer, Layers, Name, Options, Settings};
use hats_and_coins::figure::scene::{Element, Layout, inline};
use hats_and_coins::figure::{Command, Surroundings};
use hats_and_coins::puzzles::ALL;
use hats_and_coins::puzzles::coins::options::names::TELLING;

use crate::reader::{Reader, attribute, visible};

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

#[test]
fn an_authors_captions_stand_aside_for_another_deal_until_it_is_put_back() {
    let query = "puzzle=coins&fake-stacks=5&telling=bags&captions=3:+Bag+5!&step=3";
    let mut reader = Reader::open(query);
    assert!(!reader.press(&["More"]).can_use("Put back"));
    reader.press(&["Shuffle", "Next step", "Next step", "Next step"]);
    assert!(!reader.text().contains("Bag 5!") && !reader.query().contains("captions"), "{}", reader.text());
    assert_eq!(reader.0.poster(Layout::Wide).caption, captions("puzzle=coins&telling=bags&seed=0")[3]);
    reader.reload().press(&["More", "Put back"]).sees("Bag 5!");
    assert_eq!(reader.0.options(), Options::from_query(query));
}

#[test]
fn a_long_caption_takes_room_at_its_own_step_only() {
    let long = "Far too many words. ".repeat(30);
    let holds_it = |step: usize| {
        let view = Reader::open(&format!("prisoners=5&step={step}&captions=2: {long}%0A3: Short")).0.view();
        let words =
            |it: &&Element| [it.text.as_deref(), attribute(it, "data-text")].map(Option::unwrap_or_default).concat();
        visible(&view).iter().map(words).any(|words| words.contains("Far too"))
    };
    assert_eq!([0, 1, 2, 3].map(holds_it), [false, false, true, false]);
}

#[test]
fn a_picture_without_its_frame_has_no_paper() {
    let paper = r##"<rect x="0" y="0" width="720""##;
    for word in ALL.puzzles.iter().map(|puzzle| puzzle.word) {
        let has_paper = |hide| picture(&format!("puzzle={word}&hide=scenery,{hide}")).contains(paper);
        assert!(has_paper("") && !has_paper("frame"), "{word}");
    }
}

#[test]
fn a_theme_that_is_the_opposite_of_the_pages_keeps_its_paper() {
    for (theme, is_dark, hidden) in [
        ("dark", false, ""),
        ("light", true, ""),
        ("dark", true, "frame"),
        ("light", false, "frame"),
        ("auto", true, "frame"),
    ] {
        let mut session = Reader::open(&format!("prisoners=5&hide=frame&theme={theme}")).0;
        session.surround(Surroundings { is_dark, ..session.surroundings() });
        assert_eq!(attribute(session.view().element(), "data-hide"), Some(hidden), "{theme}");
    }
}

#[test]
fn a_mistyped_direction_is_no_unit() {
    let read = |weight: &str| ALL.catalog.read(&Options::from_query(&format!("fake-weight={weight}"))).map(drop);
    for word in ["ligher", "Ligther", "lihgter", "heaver", "heavyer", "hevier", "mroe", "lss", "smaller", "milion"] {
        let refusal = read(&format!("1 {word}")).expect_err(word).to_string();
        assert!(refusal.contains(&format!("“{word}”")), "{refusal}");
    }
    for unit in ["florins", "litres", "marks", "minas", "stones", "pints", "librae", "momme", "troy ounces"] {
        assert_eq!(read(&format!("9 {unit}")), Ok(()), "{unit}");
    }
}

#[test]
fn the_caption_for_the_end_follows_a_change_of_the_last_step() {
    let mut reader = Reader::open("prisoners=5&captions=end: Home");
    reader.set(Name::TO, "1").press(&["Next step"]);
    assert!(reader.picture() == Reader::resume(&reader.0.save().options.to_query(), &reader.stored()).picture());
    assert_eq!(reader.0.poster(Layout::Wide).caption, "Home");
}
