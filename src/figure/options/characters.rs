//! The many ways to write a digit, a dash or a space, brought down to one each.

use std::borrow::Cow;
use std::ops::Range;

// `ZEROS`, `DASHES`, `INVISIBLE` and `FRACTIONS`, from build.rs.
include!(concat!(env!("OUT_DIR"), "/unicode.rs"));

/// `text` with its digits, spaces and punctuation in ASCII, and nothing invisible.
///
/// ```
/// assert_eq!(hats_and_coins::figure::options::typed::plain("٣\u{a0}–\u{a0}５\u{200b}"), "3 - 5");
/// ```
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { Cow::Owned(text.chars().filter_map(plain_character).collect()) }
}

/// The bytes of `text` that became this `span` of its plain form.
pub fn span_as_typed(text: &str, span: Range<usize>) -> Range<usize> {
    let (mut found, mut plain_at) = (0..0, 0);
    for (at, character) in text.char_indices() {
        let Some(plain) = plain_character(character) else { continue };
        if plain_at == span.start {
            found = at..at;
        }
        if span.contains(&plain_at) {
            found.end = at + character.len_utf8();
        }
        plain_at += plain.len_utf8();
    }
    found
}

/// The numerator and denominator of a character such as `¾`.
pub fn fraction(character: char) -> Option<(u8, u8)> {
    FRACTIONS.iter().find(|entry| entry.0 == character).map(|entry| (entry.1, entry.2))
}

/// Raised and lowered digits are left alone, since `10²` is not 102.
fn plain_character(character: char) -> Option<char> {
    let counted_from = |first: char, plain_first: u8| char::from(plain_first + (character as u32 - first as u32) as u8);
    Some(match character {
        '\0'..='\x7f' => character,
        // The full-width forms that East Asian keyboards type.
        '！'..='～' => counted_from('！', b'!'),
        // The punctuation that comes with Arabic and East Asian digits.
        '\u{66b}' | '。' => '.',
        '\u{60c}' | '、' => ',',
        '\u{61b}' => ';',
        '\u{66c}' => ' ',
        // A fraction's slash.
        '\u{2044}' => '/',
        // The other ends of a line.
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        _ if character.is_whitespace() => ' ',
        _ if DASHES.chars().any(|dash| dash == character) => '-',
        _ if INVISIBLE.iter().any(|&(first, last)| (first..=last).contains(&character)) => return None,
        _ => {
            let zero = ZEROS.chars().find(|&zero| (character as u32).wrapping_sub(zero as u32) < 10);
            zero.map_or(character, |zero| counted_from(zero, b'0'))
        }
    })
}
