//! Numbers and lists as people type and read them.

use super::characters;
pub use super::characters::plain;
use crate::figure::words::or;
pub use crate::words::number as grouped;
use crate::words::say;

const QUOTES: &[char] = &['"', '\'', '“', '”', '‘', '’', '„', '″', '«', '»'];

/// `text` without outer spaces or a pair of quotes round the whole of it.
pub fn unquoted(text: &str) -> &str {
    let text = text.trim();
    match text.strip_prefix(QUOTES).and_then(|rest| rest.strip_suffix(QUOTES)) {
        Some(inner) if !inner.contains(QUOTES) => inner.trim(),
        _ => text,
    }
}

/// The items of a list. Commas and spaces always separate.
pub fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c == ',' || c.is_whitespace()).filter(|item| !item.is_empty())
}

/// The items of a list that may be written as prose: "red, blue and green".
pub fn prose_items(text: &str) -> impl Iterator<Item = &str> {
    text.split(';').flat_map(items).filter(|item| !item.eq_ignore_ascii_case("and") && *item != "&")
}

/// What follows `prefix`, in any letter case, at the start of `text`.
pub fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    text.split_at_checked(prefix.len()).filter(|(start, _)| start.eq_ignore_ascii_case(prefix)).map(|parts| parts.1)
}

/// What follows the first of `prefixes` that starts `text`, without the spaces after it.
pub fn after_any<'a>(text: &'a str, prefixes: &[&str]) -> Option<&'a str> {
    prefixes.iter().find_map(|prefix| after(text, prefix)).map(str::trim_start)
}

/// Whether `word`, in any letter case, is in `list`, which has spaces between its words.
pub fn is_among(word: &str, list: &str) -> bool {
    items(list).any(|listed| listed.eq_ignore_ascii_case(word))
}

/// Which of `words` is meant by `text`, which may be one of the `synonyms` for them.
pub fn word_index(text: &str, words: &[&str], synonyms: &[(&str, &str)]) -> Option<usize> {
    let hyphenated = text.replace([' ', '_'], "-");
    let synonym = synonyms.iter().find(|(other, _)| other.eq_ignore_ascii_case(&hyphenated));
    let meant = synonym.map_or(&*hyphenated, |(_, word)| word);
    words.iter().position(|word| word.eq_ignore_ascii_case(meant))
}

/// `text` cut before the first character for which `belongs` is false.
pub fn split_while(text: &str, belongs: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.len() - text.trim_start_matches(belongs).len())
}

/// What comes before the last word of `text`, and that word.
pub fn split_last_word(text: &str) -> (&str, &str) {
    let (before, word) = text.split_at(text.bytes().rposition(|byte| byte == b' ').map_or(0, |at| at + 1));
    (before.trim_end(), word)
}

/// The two sides of the first comma that has a space after it.
pub fn split_at_comma(text: &str) -> Option<(&str, &str)> {
    // Searching for a `&str` would add a kilobyte to the embed script.
    let at = text.as_bytes().windows(2).position(|pair| pair == b", ")?;
    Some((&text[..at], &text[at + 2..]))
}

/// A word without the `s` of a plural or the point of an abbreviation.
pub fn singular(word: &str) -> &str {
    word.trim_end_matches(['.', 's', 'S'])
}

/// Plain digits as a number. One too large for 64 bits reads as the largest.
pub fn digits(text: &str) -> Option<u64> {
    let all_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    all_digits.then(|| text.parse().unwrap_or(u64::MAX))
}

/// A whole number in any script, perhaps grouped in thousands: `1000`, `1,000` or `1 000`.
pub fn whole(text: &str) -> Option<u64> {
    let text = &*plain(text);
    let groups: Vec<&str> = items(text).collect();
    let (first, rest) = groups.split_first()?;
    let in_thousands = rest.is_empty() || (first.len() <= 3 && rest.iter().all(|group| group.len() == 3));
    digits(&groups.concat()).filter(|_| in_thousands && !text.starts_with(','))
}

/// A whole number, perhaps with the name of what it counts: `12 prisoners`, `1 stack`.
pub fn count_of(text: &str, plural: &str) -> Option<u64> {
    let (number, noun) = split_while(text, |c| !c.is_ascii_alphabetic());
    let is_named = after(plural, noun).is_some_and(|rest| rest.is_empty() || rest == "s");
    whole(number).filter(|_| noun.is_empty() || is_named)
}

/// A decimal with a point or a comma, in units of its `places`-th decimal place.
pub fn decimal(text: &str, places: usize) -> Option<u64> {
    let (units, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let significant = fraction.trim_end_matches('0');
    let padding = "0".repeat(places.checked_sub(significant.len())?);
    digits(&[units, significant, &padding].concat()).filter(|_| !(units.is_empty() && fraction.is_empty()))
}

/// A number that ends in a fraction, such as `½`, `9½` or `9 1/2`, in units of its `places`-th decimal
/// place, if that is exact.
pub fn with_fraction(text: &str, places: usize) -> Option<u64> {
    let (units, numerator, denominator) = match text.split_once('/') {
        Some((before, denominator)) => {
            let (units, numerator) = split_last_word(before);
            // Alone, `9/12` is as likely to offer a choice of two numbers.
            let numerator = digits(numerator).filter(|&numerator| numerator == 1 || !units.is_empty())?;
            (units, numerator, digits(denominator)?)
        }
        None => {
            let mut units = text.chars();
            let (numerator, denominator) = characters::fraction(units.next_back()?)?;
            (units.as_str(), numerator.into(), denominator.into())
        }
    };
    let (units, one) = (if units.is_empty() { 0 } else { whole(units)? }, 10_u64.pow(places as u32));
    let parts = numerator.checked_mul(one).filter(|parts| numerator < denominator && parts % denominator == 0)?;
    Some(units.saturating_mul(one).saturating_add(parts / denominator))
}

/// Words that can be typed, as "a, b or c".
pub fn either(words: &[&str]) -> String {
    or(&words.iter().map(|&word| word.into()).collect::<Vec<_>>())
}

/// A word of the user's in quotation marks, cut if it is long, for use within advice.
pub fn quoted(word: &str) -> String {
    say!(figure.quoted, text = shortened(word, 20))
}

/// `text`, or its first `most` characters and an ellipsis.
pub fn shortened(text: &str, most: usize) -> String {
    let shown: String = text.chars().take(most).collect();
    if shown.len() < text.len() { shown + "…" } else { shown }
}

/// Numbers in plain digits, with `joint` between them.
pub fn joined(numbers: &[usize], joint: &str) -> String {
    numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(joint)
}
