//! The grammar that the sentences share.

use super::options::typed;

/// A count with commas between its thousands.
pub fn number(count: usize) -> String {
    typed::grouped(count as u64)
}

/// "1 hat", "3 hats".
pub fn counted(count: usize, noun: &str) -> String {
    [&*number(count), " ", noun, if count == 1 { "" } else { "s" }].concat()
}

/// A non-negative value rounded to `places` decimal places, without trailing zeros.
pub fn rounded(value: f64, places: u32) -> String {
    let scale = 10_u64.pow(places);
    let scaled = (value * scale as f64 + 0.5) as u64;
    let fraction = (scale + scaled % scale).to_string();
    let fraction = fraction[1..].trim_end_matches('0');
    [&*typed::grouped(scaled / scale), if fraction.is_empty() { "" } else { "." }, fraction].concat()
}

/// "even" or "odd".
pub fn parity(is_even: bool) -> &'static str {
    if is_even { "even" } else { "odd" }
}

/// `text` with a capital first letter.
pub fn capital(text: &str) -> String {
    let mut text = String::from(text);
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// The sentences that are not empty, as one paragraph.
pub fn sentences(parts: &[&str]) -> String {
    let parts: Vec<&str> = parts.iter().copied().filter(|part| !part.is_empty()).collect();
    parts.join(" ")
}

/// The items with commas between them, but `last_joint` before the last.
pub fn series(items: &[String], last_joint: &str) -> String {
    typed::series(&items.iter().map(String::as_str).collect::<Vec<_>>(), last_joint)
}
