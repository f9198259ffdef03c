//! Grammar, scripts and typing in other languages, and every translation in `words`.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use fluent_bundle::FluentResource;
use hats_and_coins::figure::options::Options;
use hats_and_coins::figure::scene::bubble::Bubble;
use hats_and_coins::figure::scene::{Layout, lettering, paint};
use hats_and_coins::figure::{Action, Command};
use hats_and_coins::puzzles::ALL;
use hats_and_coins::teaching::sandbox::local;
use hats_and_coins::words::{self, Voice};
use serde_json::Value;

use crate::reader::{Reader, attribute, text, visible};

/// Loads a few messages of German, Chinese and Arabic, and gives what they must lead to.
fn load_samples() -> Vec<Value> {
    let samples: Value = serde_json::from_str(include_str!("../grammar.json")).unwrap();
    for (language, files) in samples["languages"].as_object().unwrap() {
        for (file, source) in files.as_object().unwrap() {
            words::load(language, file, source.as_str().unwrap());
        }
    }
    samples["cases"].as_array().unwrap().clone()
}

#[test]
fn a_language_has_its_own_grammar_and_numbers() {
    for case in load_samples() {
        let figure = Reader::open(case["query"].as_str().unwrap()).0;
        let said = figure.title() + &figure.poster(Layout::Wide).caption;
        assert!(said.contains(case["says"].as_str().unwrap()), "{}: {said}", case["why"]);
    }
}

#[test]
fn chinese_wraps_without_spaces_and_keeps_its_punctuation_and_numbers_whole() {
    let text = "1号看到了100顶“蓝色”帽子，所以（也许）说红色。";
    for room in 4..20 {
        let lines = lettering::wrap(text, 1.0, room as f32);
        assert_eq!(lines.concat(), text);
        assert!(lines.iter().any(|line| line.contains("100")), "{lines:?}");
        for line in &lines {
            assert!(lettering::width(line, 1.0) <= room as f32, "{lines:?}");
            assert!(!line.starts_with(['，', '。', '”', '）']) && !line.ends_with(['“', '（']), "{lines:?}");
        }
    }
}

#[test]
fn chinese_leaves_no_character_alone_on_the_last_line() {
    assert_eq!(lettering::wrap("假币藏在哪里？", 1.0, 6.0), ["假币藏在", "哪里？"]);
    assert_eq!(lettering::wrap("假币藏在哪里", 1.0, 5.0), ["假币藏在", "哪里"]);
    assert_eq!(lettering::wrap("假币藏在哪里？", 1.0, 7.0), ["假币藏在哪里？"]);
}

#[test]
fn arabic_in_a_picture_runs_leftwards_but_arrows_and_sums_do_not() {
    let drawn = |text| lettering::label(0.0, 0.0, 1.0, paint::INK, text).element().text.clone().unwrap();
    assert_eq!(&*drawn("← 5 آخرون"), "← \u{202b}5 آخرون\u{202c}");
    assert_eq!(&*drawn("2 + 16"), "2 + 16");
}

#[test]
fn a_field_takes_and_shows_a_languages_own_colours_and_numbers() {
    load_samples();
    // What is typed, the option's value, and what the field then shows.
    for (language, puzzle, key, typed, value, shown) in [
        ("de", "hats", "hats", "Rot, grün rote blue", "red, green red blue", "rot, grün rot blue"),
        ("de", "hats", "hats", "rotate brot", "rotate brot", "rotate brot"),
        ("de", "hats", "prisoners", "1.200", "1200", "1200"),
        ("de", "hats", "slips", "3,7", "3,7", "3,7"),
        ("de", "hats", "label", "rot oder 1.200", "rot oder 1.200", "rot oder 1.200"),
        ("de", "coins", "fake-weight", "9,125 oder 1.000,5", "9.125 or 1000.5", "9,125 oder 1000,5"),
        ("de", "coins", "fake-weight", "0.125 g leichter", "0.125 g lighter", "0,125 g leichter"),
        ("de", "coins", "genuine-weight", "1,000.5", "1,000.5", "1000,5"),
        ("de", "coins", "genuine-weight", "10.125", "10,125", "10.125"),
        ("de", "coins", "genuine-weight", "1.000.000", "1000000", "1000000"),
        ("zh", "coins", "genuine-weight", "1,000", "1,000", "1,000"),
        ("de", "coins", "take", "1,2,300", "1,2,300", "1,2,300"),
        ("zh", "hats", "hats", "红蓝色蓝，红", "red blue blue,red", "红色 蓝色 蓝色,红色"),
        ("zh", "coins", "take", "1,200", "1,200", "1,200"),
        ("en", "coins", "fake-weight", "9,125", "9,125", "9,125"),
    ] {
        let _speaking = Voice::new(language, "").speak();
        let puzzle = ALL.puzzle_of(&Options::from_query(&format!("puzzle={puzzle}")));
        let field = puzzle.all_fields().find(|field| field.name.key() == key).unwrap();
        assert_eq!(local::in_english(puzzle, field, typed), value);
        assert_eq!(local::as_shown(puzzle, field, value), shown);
    }
}

#[test]
fn a_fields_refusal_is_in_the_pages_own_notation() {
    words::load_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("words")).unwrap();
    for (language, puzzle, key, typed, parts) in [
        ("de", "coins", "fake-weight", "schwerlich", &["etwa 10,5", "9 oder 11", "1 g leichter"][..]),
        ("de", "coins", "genuine-weight", "10.125", &["\"10.125\"", "10125 oder 10,125"]),
        ("de", "coins", "fake-weight", "9 oder 10.125", &["\"9 oder 10.125\"", "10125 oder 10,125"]),
        ("de", "coins", "stacks", "viel", &["10.000"]),
        ("de", "coins", "speed", "17,5", &["\"17,5\"", "0,25"]),
        ("de", "hats", "hats", "rot gelb", &["\"rot gelb\"", "„gelb“", "rot oder blau"]),
        ("de", "hats", "rule", "say rot", &["red"]),
        ("pt", "coins", "fake-weight", "9, 11", &["9,11", "9 ou 11"]),
        ("zh", "coins", "genuine-weight", "1,000", &["1000", "1.000"]),
        ("ar", "coins", "fake-weight", "x", &["\u{2068}9 أو 11"]),
        ("en", "coins", "fake-weight", "x", &["10.5", "9 or 11"]),
    ] {
        let _speaking = Voice::new(language, "").speak();
        let options = Options::from_query(&format!("puzzle={puzzle}"));
        let puzzle = ALL.puzzle_of(&options);
        let field = puzzle.all_fields().find(|field| field.name.key() == key).unwrap();
        let error =
            ALL.catalog.read(&options.with(field.name, &local::in_english(puzzle, field, typed))).err().unwrap();
        let refusal = local::refusal(puzzle, &error);
        assert!(parts.iter().all(|part| refusal.contains(part)), "{refusal}");
    }
}

#[test]
fn sums_and_ordinals_are_written_as_each_countrys_schools_write_them() {
    words::load_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("words")).unwrap();
    let german = Reader::open("lang=de&fake-stacks=7&step=1").text();
    assert!(german.contains('·') && !german.contains('×'), "{german}");
    Reader::open("lang=zh&fake-weight=9+or+11&fake-stacks=3:9&step=end").sees("第3摞（9 g）是假的");
}

#[test]
fn a_game_takes_thousands_as_its_language_marks_them() {
    load_samples();
    for (language, typed, answer) in
        [("de", "1.200", "12.000"), ("de", "1.2", "whole number"), ("en", "1.200", "whole number")]
    {
        let mut reader = Reader::open(&format!("puzzle=coins&mode=try&coins=2000&fake-stacks=2&lang={language}"));
        reader.enter("Coins from stack 1", typed).reload().press(&["Weigh"]).sees(answer);
    }
}

#[cfg(feature = "web")]
#[test]
fn a_language_travels_with_links_and_snippets() {
    use hats_and_coins::site::share::{AppAddress, Snippets, SolvedFigure, hugo_template};

    load_samples();
    let _speaking = Voice::new("ar", "").speak();
    let (app, options) = (AppAddress("https://example.org/ar/ar/".into()), Options::from_query("prisoners=2"));
    let snippets = Snippets { app: &app, options: &options, solved: &SolvedFigure::of(&options).finish() };
    assert_eq!(app.link(&options), "https://example.org/ar/ar/index.html?puzzle=hats&prisoners=2");
    for (text, part) in [
        (
            snippets.iframe(),
            "https://example.org/ar/embed.html?puzzle=hats&amp;prisoners=2&amp;lang=ar\" title=\"سجينان",
        ),
        (snippets.script(), r#"src="https://example.org/ar/lang/ar.js""#),
        (snippets.script(), r#"src="https://example.org/ar/hats-watch.js""#),
        (snippets.script(), r#"<hats-puzzle prisoners="2" lang="ar">"#),
        (snippets.script(), r#"<p lang="ar" dir="rtl">"#),
        (snippets.hugo(), r#" lang="ar" >"#),
        (hugo_template(&app), "/lang/ar.js"),
        (snippets.offline_page("", ""), r#"<html lang="ar" dir="rtl">"#),
    ] {
        assert!(text.contains(part), "no {part} in {text}");
    }
}

/// Whatever a figure says while it is stepped through and its buttons are pressed.
fn all_said(query: &str) -> BTreeSet<String> {
    let (mut figure, mut said) = (Reader::open(query).0, BTreeSet::new());
    for turn in 0..8 {
        let view = figure.view();
        let elements = visible(&view);
        let texts = elements.iter().flat_map(|element| [element.text.as_deref(), attribute(element, "aria-label")]);
        said.extend(texts.flatten().map(String::from));
        let buttons: Vec<_> = elements.iter().filter(|it| it.tag == "button").flat_map(|it| &it.action).collect();
        let pressed = buttons.iter().rev().cycle().nth(turn).filter(|_| query.contains("mode="));
        figure.act(pressed.map_or(&Action::Playback(Command::Next), |action| action), "");
    }
    said
}

#[test]
fn no_translation_shows_an_english_sentence() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("words");
    let languages = words::load_folder(&folder).unwrap();
    for file in languages.iter().flat_map(|language| fs::read_dir(folder.join(language)).unwrap()) {
        let path = file.unwrap().path();
        let is_fluent = path.extension().is_some_and(|extension| extension == "ftl");
        assert!(
            !is_fluent || FluentResource::try_new(fs::read_to_string(&path).unwrap()).is_ok(),
            "{}",
            path.display()
        );
    }
    for query in [
        "puzzle=hats&prisoners=4&slips=2&telling=gnomes",
        "puzzle=hats&prisoners=4&colors=3&reasoning=ask",
        "puzzle=hats&prisoners=4&mode=try",
        "puzzle=hats&prisoners=4&mode=invent",
        "puzzle=hats&prisoners=0",
        "puzzle=coins&stacks=4&telling=pills",
        "puzzle=coins&stacks=3&fake-count=any&telling=bags",
        "puzzle=coins&stacks=4&mode=try",
        "puzzle=coins&stacks=4&mode=compare",
        "puzzle=silence",
        "puzzle=silence&mode=try&turns=together",
        "puzzle=bits",
        "puzzle=bits&mode=try",
        "puzzle=bits&plan=grid",
        "puzzle=bits&plan=grid&mode=try&received=any",
        "puzzle=bits&plan=parity&parity=odd&received=10110",
        "puzzle=balance&coins=4",
        "puzzle=balance&coins=4&mode=try",
    ] {
        let is_sentence =
            |text: &&String| text.split(' ').filter(|word| word.contains(char::is_alphabetic)).count() > 2;
        let english = all_said(query);
        for language in &languages {
            let said = all_said(&format!("{query}&lang={language}"));
            let shared: Vec<_> = said.intersection(&english).filter(is_sentence).collect();
            assert!(shared.is_empty(), "{language}, {query}: {shared:?}");
        }
    }
}

#[test]
fn a_remark_shrinks_rather_than_break_a_word() {
    let bubble = Bubble::remarking("Keine Abweichung.", 60.0);
    let lines: Vec<String> = visible(&bubble.contents).into_iter().filter(|it| it.tag == "text").map(text).collect();
    assert!(lines == ["Keine", "Abweichung."] && bubble.width < 60.1, "{lines:?}");
}
