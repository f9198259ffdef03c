//! Digits, spaces, dashes and invisible characters, in every option.

use hats_and_coins::figure::options::{Field, Name, Options, Shape, typed};
use hats_and_coins::puzzles::ALL;
use hats_and_coins::puzzles::coins::options::names as coins_names;
use hats_and_coins::puzzles::hats::options::names as hats_names;
use hats_and_coins::puzzles::hats::options::{Color, parse_rule};

use crate::request::{Puzzle, Request};

/// Options that work only together. The well-known versions and the monkey's values give the other samples.
const CLEAN: [&str; 4] = [
    "puzzle=hats&mode=try&prisoners=4&colors=black, white&hats=0110&counted=0&even=1&slips=1, 3-4&listeners=naive",
    "stacks=3&coins=1 000&genuine-weight=10.5 oz&fake-weight=9 or 1 000&unit=oz&fake-count=1-2&fake-stacks=2-3:9",
    "stacks=3&take=1, 2, 0; 0 0 10&seed=9876543210&speed=1.5&from=1&to=end&step=2&autoplay=1&loop=yes",
    "stacks=3&plan=one by one&view=all&reasoning=ask&controls=steps&theme=dark&tone=gentle&lang=pt-BR&telling=pills&hide=scenery, frame",
];

fn samples() -> Vec<Options> {
    let monkey: serde_json::Value = serde_json::from_str(include_str!("../monkey.json")).unwrap();
    let mut samples = CLEAN.map(Options::from_query).to_vec();
    for puzzle in ALL.puzzles {
        samples.extend(puzzle.pages.sandbox.versions().iter().map(|version| puzzle.options(version.query)));
        for name in puzzle.all_fields().map(|field| field.name) {
            let values = monkey["sound"][name.key()].as_array().into_iter().flatten().rev();
            samples.extend(values.map(|value| puzzle.options("").with(name, value.as_str().unwrap())));
        }
    }
    samples.retain(|options| ALL.catalog.read(options).is_ok());
    samples
}

/// Arabic, Persian, Devanagari, Tamil, Thai, full-width and mathematical zeros.
const ZEROS: [char; 7] = ['٠', '۰', '०', '௦', '๐', '０', '𝟘'];

fn in_script(text: &str, zero: char) -> String {
    text.chars().map(|c| c.to_digit(10).map_or(c, |digit| char::from_u32(zero as u32 + digit).unwrap())).collect()
}

fn untidy_forms(text: &str) -> Vec<String> {
    let mut forms: Vec<String> = ZEROS.iter().map(|&zero| in_script(text, zero)).collect();
    forms.extend(["\u{a0}", "\u{202f}", "\u{3000}"].map(|space| text.replace(' ', space)));
    forms.extend(["‐", "‑", "–", "—", "−", "－"].map(|dash| text.replace('-', dash)));
    forms.extend(["\u{200b}", "\u{feff}", "\u{200f}", "\u{ad}", "\u{2060}"].map(|unseen| text.replace("", unseen)));
    forms.push(text.replace(',', "，").replace('.', "．").replace(';', "；").replace(':', "："));
    forms
}

#[test]
fn every_option_reads_alike_in_any_characters_and_is_kept_as_typed() {
    let (all, fields) = (samples(), ALL.puzzles.iter().flat_map(|it| it.all_fields().map(move |field| (it, field))));
    for (puzzle, &Field { name, .. }) in fields.filter(|(_, field)| field.name.0.shape != Shape::Writing) {
        let sets_it = |options: &&Options| options.get(name).is_some() && ALL.puzzle_of(options) == puzzle;
        let clean = all.iter().find(sets_it).unwrap_or_else(|| panic!("no sample of {name:?} for {}", puzzle.word));
        for form in untidy_forms(clean.raw(name)) {
            let untidy = clean.with(name, &form);
            assert_eq!(Request::read(&untidy), Ok(Request::read(clean).unwrap()), "{name:?} {form:?}");
            assert_eq!(Options::from_query(&untidy.to_query()).raw(name), form);
        }
    }
}

#[test]
fn every_range_spelling_works_in_every_option_with_ranges() {
    let read = |name, text: &str| Request::read(&Options::default().with(name, text));
    for name in [hats_names::SLIPS, coins_names::FAKE_COUNT, coins_names::FAKE_STACKS] {
        for range in
            "2 - 4|2--4|2 TO 4|2to4|2..4|2 ... 4|2…4|2~4|2〜4|2～4|2 through 4|from 2 to 4|between 2 and 4".split('|')
        {
            assert_eq!(read(name, range), Ok(read(name, "2-4").unwrap()), "{name:?} {range}");
        }
    }
}

#[test]
fn a_field_reads_digits_of_any_script_but_no_other_numerals() {
    for form in untidy_forms("1 204") {
        assert_eq!(typed::whole(&form), Some(1204), "{form:?}");
    }
    for other in ["10²", "1½", "௰", "①", "Ⅻ"] {
        assert_eq!(typed::whole(other), None, "{other}");
    }
}

#[test]
fn a_rule_reads_alike_and_its_faults_are_marked_where_they_were_typed() {
    let colors = [Color::Red, Color::Blue];
    let clean = "if seen blue - 12 is less than 3, say next; say last";
    for form in untidy_forms(clean) {
        assert_eq!(parse_rule(&form, &colors), Ok(parse_rule(clean, &colors).unwrap()), "{form:?}");
    }
    let faulty = "\u{feff}if\u{a0}me > ١٢ say\u{200b} ｂlu\u{200b}; say red";
    assert_eq!(&faulty[parse_rule(faulty, &colors).unwrap_err().span], "ｂlu");
}

#[test]
fn a_label_and_a_rule_keep_their_characters() {
    let (label, rule) = ("١٢\u{a0}hats – 👩\u{200d}🏫 ❤\u{fe0f}", "if me > ٣ say red；say blue");
    let request = Request::read(&Options::default().with(Name::LABEL, label).with(hats_names::RULE, rule)).unwrap();
    assert_eq!(request.settings.label.as_deref(), Some(label));
    assert!(matches!(request.puzzle, Puzzle::Hats(puzzle) if puzzle.draft.as_deref() == Some(rule)));
}

#[test]
fn a_value_that_cannot_be_seen_means_the_default() {
    for name in ALL.catalog.names().into_iter() {
        assert_eq!(Options::default().with(name, "\u{200b}\u{a0}").get(name), None, "{name:?}");
    }
}
