//! Ranges of numbered things, however they are spelt.

use super::typed;

/// What may stand between the ends of a range. A longer one comes before any that starts it.
const JOINTS: &[&str] = &["--", "-", "...", "..", "…", "~", "to", "up to", "through", "thru"];

/// `text` with every range spelt as `3-5`, and without any of `labels` before a number:
/// "from No. 3 to No. 5" and "between 3 and 5" are both `3-5`.
pub fn tidy(text: &str, labels: &[&str]) -> String {
    let (mut tidy, mut rest, mut between) = (String::new(), text, false);
    loop {
        if tidy.ends_with(|c: char| c.is_ascii_digit()) {
            let and = typed::after_any(rest.trim_start(), &["and"]).filter(|_| between);
            if let Some(end) = and.or(typed::after_any(rest.trim_start(), JOINTS)).and_then(|end| number(end, labels)) {
                tidy.push('-');
                (rest, between) = (end, false);
            }
        } else if let Some(start) = number(typed::after_any(rest, &["between", "from"]).unwrap_or(rest), labels) {
            (rest, between) = (start, typed::after(rest, "between").is_some());
        }
        let mut characters = rest.chars();
        let Some(next) = characters.next() else { return tidy };
        tidy.push(next);
        rest = characters.as_str();
    }
}

/// `text` from its first digit, if no more than a label comes before that.
fn number<'a>(text: &'a str, labels: &[&str]) -> Option<&'a str> {
    Some(typed::after_any(text, labels).unwrap_or(text)).filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}

/// The ends of `4` or of a rising range such as `3-5`, if they are from 1 to `most`.
pub fn ends(item: &str, most: usize) -> Option<(usize, usize)> {
    let (from, to) = item.split_once('-').unwrap_or((item, item));
    let (from, to) = (typed::digits(from)?, typed::digits(to)?);
    (1 <= from && from <= to && to <= most as u64).then_some((from as usize, to as usize))
}
