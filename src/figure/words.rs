//! The grammar that the sentences share.

use crate::words::{self, say, writing};

/// A count with its thousands marked.
pub fn number(count: usize) -> String {
    words::number(count as u64)
}

/// A non-negative value rounded to `places` decimal places, without trailing zeros.
pub fn rounded(value: f64, places: u32) -> String {
    let scale = 10_u64.pow(places);
    let scaled = (value * scale as f64 + 0.5) as u64;
    let fraction = (scale + scaled % scale).to_string();
    words::decimal(&(scaled / scale).to_string(), fraction[1..].trim_end_matches('0'))
}

/// `text` with a capital first letter.
pub fn capital(text: &str) -> String {
    say!(figure.capital, text)
}

/// The sentences that are not empty, as one paragraph.
pub fn sentences(parts: &[&str]) -> String {
    let mut paragraph = String::new();
    for part in parts.iter().filter(|part| !part.is_empty()) {
        paragraph += writing::gap(&paragraph, part);
        paragraph += part;
    }
    paragraph
}

/// "a, b, c".
pub fn listed(items: &[String]) -> String {
    items.join(&say!(figure.list_separator))
}

/// "a, b and c".
pub fn and(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => say!(figure.list_and, most = listed(most), last),
        _ => listed(items),
    }
}

/// "a, b or c".
pub fn or(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => say!(figure.list_or, most = listed(most), last),
        _ => listed(items),
    }
}

/// "37 of 100".
pub fn place(index: usize, count: usize) -> String {
    say!(figure.place, index, count)
}

/// A sign to those beyond one edge of the picture, or nothing if there are none.
pub fn more(count: usize, to_the_right: bool) -> String {
    match (count, to_the_right) {
        (0, _) => String::new(),
        (_, true) => say!(figure.more_on_the_right, count),
        (_, false) => say!(figure.more_on_the_left, count),
    }
}
