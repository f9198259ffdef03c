//! One line of a plan as books print it, cut into the lists for its two pans.

use crate::figure::options::typed;

/// What may stand between the pans, surest first. The last few count only in a line that has none of the others.
const SIGNS: &[&str] = &[
    "versus", "against", "vs.", "vs", "v/s", "v.", "v", "|", "<->", "<>", "↔", "⚖", "×", "/", "with", "right", "x",
    ":", " - ", "--", "\t",
];
const BULLETS: &[char] = &['-', '*', '•', '|', ' ', '\t'];
/// What may come before a pan's coins. A longer one comes before any that starts it.
const LEADS: [&[&str]; 2] = [&["weigh ", "compare ", "left pan", "left"], &["right pan", "right", "pan"]];
/// A label is no longer than "The second weighing".
const LONGEST_LABEL: usize = 24;

/// Whether the line is for only some results of an earlier weighing.
pub fn is_conditional(line: &str) -> bool {
    line.split(|c: char| !c.is_ascii_alphabetic()).any(|word| typed::is_among(word, "if else otherwise"))
}

/// Whether the line has no weighing of its own, as with "Weighing 2:".
pub fn is_heading(line: &str) -> bool {
    let line = line.trim_matches(BULLETS).trim();
    line.is_empty() || line.strip_suffix(':').is_some_and(is_label)
}

/// The lists for the left and right pans, without any label before them.
pub fn sides(line: &str) -> Option<[&str; 2]> {
    let line = line.trim().trim_start_matches(BULLETS).trim_end_matches(['|', ' ']);
    // The second label is for "1. First weighing:".
    let labelled = |text| at_sign(text).filter(|sides| !sides[0].is_empty());
    let rest = after_label(line);
    rest.and_then(after_label).and_then(labelled).or_else(|| labelled(rest?)).or_else(|| at_sign(line))
}

/// What follows `1)`, `(a)`, `2.` or `Weighing 3:`.
fn after_label(line: &str) -> Option<&str> {
    let is_named = typed::after(line, "weighing").is_some();
    let is_end = |&(at, mark): &(usize, char)| match mark {
        '.' => line[at + 1..].starts_with(char::is_whitespace),
        '-' => is_named,
        _ => matches!(mark, ')' | ']' | ':'),
    };
    let at = line.char_indices().find(is_end)?.0;
    is_label(&line[..at]).then(|| line[at + 1..].trim_start_matches(['.', ':', '*', ' ', '\t']))
}

fn is_label(text: &str) -> bool {
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    text.chars().count() <= LONGEST_LABEL && numbers.count() <= 1 && at_sign(text).is_none()
}

fn at_sign(line: &str) -> Option<[&str; 2]> {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    // A capital V may be a coin, so the small one comes first.
    let find = |sign: &str, is_exact: bool| {
        line.char_indices().filter(|(_, c)| !matches!(c, '0'..='9' | ',')).find_map(|(at, _)| {
            let after = typed::after(&line[at..], sign).filter(|_| !is_exact || line[at..].starts_with(sign))?;
            let is_in_word =
                line[..at].ends_with(is_letter) || (sign.ends_with(is_letter) && after.starts_with(is_letter));
            (!sign.starts_with(is_letter) || !is_in_word).then(|| [&line[..at], after])
        })
    };
    let is_capital_coin = |sign: &str| sign.len() == 1 && !line.contains(|c: char| c.is_ascii_digit());
    let sure = SIGNS.iter().find_map(|sign| find(sign, is_capital_coin(sign)));
    let sides = sure.or_else(|| find("v", false))?;
    Some([0, 1].map(|pan| {
        let list = sides[pan].trim();
        typed::after_any(list, LEADS[pan]).unwrap_or(list).trim_start_matches([':', ' '])
    }))
}
