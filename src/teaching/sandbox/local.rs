//! A field holds colours and numbers as the reader's language writes them, while options stay English.

use crate::figure::options::{Field, OptionError, Options, Shape, Values, typed};
use crate::teaching::PuzzleInfo;
use crate::words::writing::is_wide;
use crate::words::{ENGLISH, Voice, Word, say, word};

/// A word of the options, and a message that lists the ways to type it.
pub type Keyword = (&'static str, Word);

const SHARED: &[Keyword] = &[
    ("and", word!(sandbox.typed_and)),
    ("or", word!(sandbox.typed_or)),
    ("none", word!(sandbox.typed_none)),
    ("any", word!(sandbox.typed_any)),
    ("plenty", word!(sandbox.typed_plenty)),
    ("lighter", word!(sandbox.typed_lighter)),
    ("heavier", word!(sandbox.typed_heavier)),
    ("end", word!(sandbox.typed_end)),
];

/// For a puzzle that has hats.
pub const COLORS: &[Keyword] = &[
    ("red", word!(sandbox.typed_red)),
    ("blue", word!(sandbox.typed_blue)),
    ("green", word!(sandbox.typed_green)),
    ("yellow", word!(sandbox.typed_yellow)),
    ("purple", word!(sandbox.typed_purple)),
    ("orange", word!(sandbox.typed_orange)),
    ("pink", word!(sandbox.typed_pink)),
    ("brown", word!(sandbox.typed_brown)),
    ("black", word!(sandbox.typed_black)),
    ("white", word!(sandbox.typed_white)),
    ("grey", word!(sandbox.typed_grey)),
];

/// The option's value for what was typed in its field.
pub fn in_english(puzzle: &PuzzleInfo, field: &Field, text: &str) -> String {
    if is_kept(field) {
        return text.into();
    }
    let swaps = spellings(puzzle).into_iter().map(|(english, own)| (own, english)).collect::<Vec<_>>();
    let (thousands, mark) = (say!(figure.thousands_mark), say!(figure.decimal_mark));
    let number = |number: &str| {
        // Its mark could stand for thousands or for decimals. The options refuse that, when it is a comma.
        if let Some((before, after)) = two_ways(number, &thousands).filter(|_| field.is_decimal) {
            return [before, ",", after].concat();
        }
        let parts = number.split_once(&*mark).filter(|parts| field.is_decimal && typed::digits(parts.1).is_some());
        let units = parts.map_or(number, |parts| parts.0);
        let groups: Vec<&str> = units.split(&*thousands).collect();
        let is_grouped = (field.is_decimal || thousands != ",")
            && matches!(typed::digits(groups[0]), Some(1..1000))
            && groups[1..].iter().all(|group| group.len() == 3 && typed::digits(group).is_some());
        let units = if is_grouped { groups.concat() } else { units.into() };
        parts.map_or_else(|| units.clone(), |(_, fraction)| [&units, ".", fraction].concat())
    };
    with_numbers(&swapped(field, &typed::plain(text), &swaps), &number)
}

/// What an option's field shows for its value.
pub fn as_shown(puzzle: &PuzzleInfo, field: &Field, value: &str) -> String {
    if is_kept(field) {
        return value.into();
    }
    let number = |number: &str| match (number.split_once('.'), two_ways(number, ",")) {
        _ if !field.is_decimal => number.into(),
        (Some((units, fraction)), _) => [&units.replace(',', ""), &*say!(figure.decimal_mark), fraction].concat(),
        (_, Some((before, after))) if say!(figure.thousands_mark) == "." => [before, ".", after].concat(),
        _ => number.into(),
    };
    with_numbers(&swapped(field, value, &spellings(puzzle)), &number)
}

/// What the form calls a value: the words on its button, or what its field shows.
pub fn as_named(puzzle: &PuzzleInfo, field: &Field, value: &str) -> String {
    let options = Options::default().with(field.name, value);
    let label = match field.values {
        Values::Choice { words, synonyms } => {
            options.word_index(field.name, words, synonyms).ok().flatten().and_then(|at| field.labels.get(at).copied())
        }
        Values::Flag => options.flag(field.name).ok().map(|on| if on { word!(figure.yes) } else { word!(figure.no) }),
        _ => None,
    };
    label.map_or_else(|| as_shown(puzzle, field, value), Word::text)
}

/// A refusal whose value and examples are as its field would take them.
pub fn refusal(puzzle: &PuzzleInfo, error: &OptionError) -> String {
    let field = puzzle.all_fields().find(|field| field.name.key() == error.option);
    let Some(field) = field.filter(|field| !is_kept(field)) else { return error.to_string() };
    let (thousands, mark) = (say!(figure.thousands_mark), say!(figure.decimal_mark));
    let example = |number: &str| match number.split_once('.').filter(|parts| typed::digits(parts.1).is_some()) {
        Some((units, fraction)) if field.is_decimal && two_ways(number, &thousands).is_none() => {
            [units, &mark, fraction].concat()
        }
        _ => number.into(),
    };
    let mut numbers = error.value.split(|character| !matches!(character, '0'..='9' | '.' | ','));
    let advice = match numbers.find_map(|number| two_ways(number, ",")).filter(|_| field.is_decimal) {
        Some((before, after)) => {
            say!(sandbox.two_ways, whole = [before, after].concat(), decimal = [before, &mark, after].concat())
        }
        None => with_numbers(&swapped(field, &error.advice, &spellings(puzzle)), &example),
    };
    let shown = OptionError { option: error.option.clone(), value: as_shown(puzzle, field, &error.value), advice };
    // An example that is no longer English takes its direction from its own words.
    shown.to_string().replace('\u{2066}', "\u{2068}")
}

/// The two sides of a number such as `10.125`, whose one `mark` could part thousands or decimals.
fn two_ways<'a>(number: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    let (before, after) = number.split_once(mark)?;
    let is_group = after.len() == 3 && typed::digits(after).is_some();
    (is_group && matches!(typed::digits(before), Some(1..1000))).then_some((before, after))
}

fn is_kept(field: &Field) -> bool {
    field.name.0.shape == Shape::Writing || Voice::present().language() == ENGLISH
}

/// Each English word with each way to type it, the usual way first.
fn spellings(puzzle: &PuzzleInfo) -> Vec<(String, String)> {
    let mut pairs = Vec::new();
    for &(english, listed) in SHARED.iter().chain(puzzle.pages.sandbox.keywords()) {
        let listed = listed.text();
        let ways = typed::plain(&listed);
        pairs.extend(
            ways.split(',').map(str::trim).filter(|way| !way.is_empty()).map(|way| (english.into(), way.into())),
        );
    }
    pairs
}

/// `text` with whole words swapped, the longest that fits each time. Chinese words need no spaces between them.
fn swapped(field: &Field, text: &str, swaps: &[(String, String)]) -> String {
    let is_mark = |character: char| matches!(character, '\u{a0}'..='\u{bf}' | '،' | '\u{2000}'..='\u{206f}');
    let is_letter = |character: char| {
        character.is_ascii_alphabetic() || !(character.is_ascii() || is_wide(character) || is_mark(character))
    };
    let (mut done, mut rest) = (String::new(), text);
    while let Some(first) = rest.chars().next() {
        // In a plan, a capital E is a coin, though e is Portuguese for "and".
        let may_be_coin = field.name.0.shape == Shape::Lists && first.is_ascii_uppercase();
        let fits = |swap: &&(String, String)| {
            let is_whole = typed::after(rest, &swap.0).is_some_and(|next| !next.starts_with(is_letter));
            is_whole && !(may_be_coin && swap.0.len() == 1)
        };
        let swap =
            swaps.iter().rev().filter(|_| !done.ends_with(is_letter)).filter(fits).max_by_key(|swap| swap.0.len());
        let (old, new) = swap.map_or((first.len_utf8(), &rest[..first.len_utf8()]), |(old, new)| (old.len(), new));
        let is_apart = swap.is_some() && is_wide(first);
        if is_apart && done.ends_with(|last: char| last.is_ascii_alphanumeric()) {
            done.push(' ');
        }
        done += new;
        rest = &rest[old..];
        if is_apart && rest.starts_with(|next: char| !matches!(next, ' ' | ',' | ';')) {
            done.push(' ');
        }
    }
    done
}

/// `text` with each run of digits and marks rewritten.
fn with_numbers(text: &str, rewrite: &dyn Fn(&str) -> String) -> String {
    let (mut done, mut rest) = (String::new(), text);
    while !rest.is_empty() {
        let (words, tail) = typed::split_while(rest, |character| !character.is_ascii_digit());
        let run = typed::split_while(tail, |character| matches!(character, '0'..='9' | '.' | ',')).0;
        let number = run.trim_end_matches(['.', ',']);
        done = done + words + &rewrite(number);
        rest = &tail[number.len()..];
    }
    done
}
