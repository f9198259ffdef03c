//! The value of `supply`, as people type it. An error is the advice for a refusal.

use crate::figure::options::{Choice, Color, colors, typed};
use crate::figure::words::sentences;
use crate::solver::silence::Supply;
use crate::words::say;

const NUMBERS: &[&str] = &["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
/// These make a count a promise.
const FLOORS: &str = "least atleast min minimum more ≥";
const FILLERS: &str = "at or and of hat hats x × & + ; : = _";
const NOTHING: &str = "any anything none nothing unlimited";
/// The picture of the box has room for two digits.
const MOST: u64 = 99;

pub fn read(text: &str, colors: [Color; 2]) -> Result<Supply, String> {
    let [first, second] = colors.map(Color::word);
    let advice = |cause: &str| sentences(&[cause, &say!(silence.use_supply, first, second)]);
    if typed::is_among(text, NOTHING) {
        return Ok(Supply::Any);
    }
    let (mut counts, mut hats, mut is_promise, mut rest) = (Vec::new(), Vec::new(), false, text);
    while !rest.is_empty() {
        let (word, after) = next_word(rest);
        let count = typed::digits(word).or(typed::word_index(word, NUMBERS, &[("zero", "no")]).map(|it| it as u64));
        if let Some(count) = count {
            counts.push(if count <= MOST { count as usize } else { Err(say!(silence.supply_too_large, most = MOST))? });
        } else if typed::is_among(word, FLOORS)
            || (word == ">" && after.starts_with('='))
            || (word == "+" && hats.is_empty())
        {
            is_promise = true;
        } else if word != "," && !typed::is_among(word, FILLERS) {
            let hat = colors::read_deal(word.strip_suffix(['s', 'S']).unwrap_or(word), &colors);
            hats.extend(hat.map_err(|_| advice(&say!(figure.other_color, typed = typed::quoted(word))))?);
        }
        // A hyphen may join two words, but one that stands before a count is a minus sign.
        rest = after.strip_prefix('-').filter(|_| word != ",").unwrap_or(after).trim_start();
    }
    match (is_promise, &counts[..], &hats[..]) {
        (true, &[0], &[_]) => Ok(Supply::Any),
        (true, &[count], &[color]) => Ok(Supply::AtLeast { count, color }),
        (false, &[first, second], [0, 1]) | (false, &[second, first], [1, 0]) => Ok(Supply::Box([first, second])),
        _ => Err(advice("")),
    }
}

/// A run of digits, a run of letters or one mark, and what follows it.
fn next_word(text: &str) -> (&str, &str) {
    match text.chars().next().unwrap_or_default() {
        '0'..='9' => typed::split_while(text, |character| character.is_ascii_digit()),
        'a'..='z' | 'A'..='Z' => typed::split_while(text, |character| character.is_ascii_alphabetic()),
        mark => text.split_at(mark.len_utf8()),
    }
}

/// The value that gives a supply.
pub fn text(supply: Supply, colors: [Color; 2]) -> String {
    let amount = |count: usize, color: Color| [&count.to_string(), " ", color.word()].concat();
    match supply {
        Supply::Box([first, second]) => amount(first, colors[0]) + ", " + &amount(second, colors[1]),
        Supply::AtLeast { count, color } => ["at least ", &amount(count, colors[usize::from(color)])].concat(),
        Supply::Any => "any".into(),
    }
}
