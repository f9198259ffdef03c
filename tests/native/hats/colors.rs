//! A colour belongs to a hat, never to a person, in every language.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use hats_and_coins::puzzles::hats::options::Color;

use crate::request::HATS;

/// Each language's word for a hat, and the ways in which it would speak of a person's colour.
const LANGUAGES: &[(&str, &[&str], &[&str])] = &[
    ("ar", &["قبع"], &["لونك", "لوني ", "بلون الثاني", "بلون من"]),
    ("de", &["hut", "hüte"], &["deine farbe", "meine farbe", "seine farbe", "eigene farbe"]),
    ("en", &[" hat"], &["your colour", "my colour", "their colour", "own colour"]),
    ("es", &["sombrero"], &["tu color", "mi color", "su color", "propio color"]),
    ("fr", &["chapeau"], &["ta couleur", "ma couleur", "sa couleur", "propre couleur"]),
    ("pt", &["chapéu"], &["sua cor", "minha cor", "própria cor"]),
    ("zh", &["帽"], &["你的颜色", "我的颜色", "自己的颜色", "搭档的颜色"]),
];

/// The variables that hold a colour, or a list of them.
const COLORS: &[&str] = &[
    "color", "colors", "hat", "call", "meant", "one", "zero", "other", "if_even", "if_odd", "first", "second",
    "amounts", "key",
];
const COLOR: &str = "◆";

/// Here the colour is the word that someone calls. So is any colour in quotation marks.
const CALLS: &str = "shout numbered_choice bubble_call pairs_signal fact_heard outcome_slip call_corrected thought_guess \
    thought_tie thought_repeat thought_next thought_alone thought_digit thought_count_wrong thought_signal thought_sum \
    sheet_rule_words sheet_slips_in_order use_supply";
/// These follow words that name a hat or a call.
const FRAGMENTS: &str = "amount color_number menu_is";
/// Here `$colors` is how many there are.
const COUNTS: &str = "rule_needs_two_colors plan_needs_two_colors not_with_colors discover_colors";
/// These ask for a colour, or stand over a list of them.
const HEADINGS: &str = "wondering guard_asks label_ahead known_signallers known_beyond known_next_hat version_classic \
    version_black_and_white version_red_and_black version_three_colors version_ten_colors";

type Messages<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

/// Every text that a pattern can become, with a mark for each colour.
fn texts(pattern: &Pattern<&str>, all: &Messages) -> Vec<String> {
    pattern.elements.iter().fold(vec![String::new()], |starts, element| {
        let ends = match element {
            PatternElement::TextElement { value } => vec![value.to_lowercase()],
            PatternElement::Placeable { expression: Expression::Inline(inline) } => inserted(inline, all),
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                variants.iter().flat_map(|variant| texts(&variant.value, all)).collect()
            }
        };
        starts.iter().flat_map(|start| ends.iter().map(move |end| format!("{start}{end}"))).collect()
    })
}

fn inserted(inline: &InlineExpression<&str>, all: &Messages) -> Vec<String> {
    match inline {
        InlineExpression::VariableReference { id } if COLORS.contains(&id.name) => vec![COLOR.into()],
        InlineExpression::FunctionReference { arguments, .. } => inserted(&arguments.positional[0], all),
        InlineExpression::MessageReference { id, .. } => texts(&all[id.name], all),
        _ => vec!["_".into()],
    }
}

fn messages(source: &str) -> Messages<'_> {
    let entries = fluent_syntax::parser::parse(source).unwrap().body.into_iter();
    let message = |entry| if let Entry::Message(it) = entry { Some((it.id.name, it.value?)) } else { None };
    entries.filter_map(message).collect()
}

/// The sentences of `source` that give a colour to anything but a hat.
fn faults(language: &str, source: &str, english: &str) -> Vec<String> {
    let (_, hat, personal) = LANGUAGES.iter().find(|it| it.0 == language).expect("add the language to LANGUAGES");
    let (all, mut faults) = (messages(source), Vec::new());
    // A language's own messages are judged where they are quoted.
    for (id, pattern) in messages(english).keys().filter_map(|id| all.get_key_value(id)) {
        let is_in = |list: &str| list.split_whitespace().any(|listed| listed == *id);
        for text in texts(pattern, &all) {
            let quoted = ["“◆”", "„◆“", "«◆»", "«\u{a0}◆\u{a0}»"];
            let text = quoted.iter().fold(text, |text, call| text.replace(call, "_"));
            // The stop in “No. 1” ends no sentence.
            for sentence in
                text.replace(".\u{a0}", "").replace(".º", "").split_terminator(['.', '!', '?', '。', '！', '？', '؟'])
            {
                let shows_color = sentence.contains(COLOR) && ![CALLS, FRAGMENTS, COUNTS].into_iter().any(is_in);
                let lacks_hat =
                    (shows_color || is_in(HEADINGS)) && !hat.iter().any(|word| format!(" {sentence}").contains(word));
                if lacks_hat || personal.iter().any(|words| sentence.contains(words)) {
                    faults.push(format!("{language}, {id}: {sentence}"));
                }
            }
        }
    }
    faults
}

#[test]
fn a_colour_belongs_to_a_hat_and_never_to_a_person() {
    let (words, mut found) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("words"), Vec::new());
    for folder in fs::read_dir(&words).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()) {
        let language = folder.file_name().unwrap().to_str().unwrap();
        for file in ["hats.ftl", "hats.gnomes.ftl", "hats_lesson.ftl", "hats_sandbox.ftl", "silence.ftl"] {
            let [own, english] = [&folder, &words.join("en")].map(|it| fs::read_to_string(it.join(file)).unwrap());
            found.extend(faults(language, &own, &english));
        }
    }
    assert!(found.is_empty(), "name the hat, or put a call in quotation marks: {found:#?}");
}

#[test]
fn a_person_with_a_colour_is_noticed_in_a_new_message() {
    for (language, text, count) in [
        ("en", "I’m { $color }.", 1),
        ("en", "I see a hat. So I am { CAPITAL($color) }.", 1),
        ("en", "{ $even ->\n [yes] My hat is { $color }.\n *[no] I am { $color }.\n }", 1),
        ("fr", "Compte les { FORM($color, \"p\") }.", 1),
        ("pt", "Sua cor?", 1),
        ("en", "My hat is { $color }. I call “{ $color }”.", 0),
    ] {
        let source = format!("new = {text}\n");
        assert_eq!(faults(language, &source, &source).len(), count, "{text}");
    }
}

/// To wear one is an insult in Chinese.
#[test]
fn no_well_known_version_has_a_green_hat() {
    let colors = |query| super::puzzle(query).0.colors;
    for version in HATS.pages.sandbox.versions() {
        assert!(!colors(version.query).contains(&Color::Green), "{}", version.query);
    }
    assert_eq!(colors("colors=3"), [Color::Red, Color::Blue, Color::Green], "links keep their meaning");
}
