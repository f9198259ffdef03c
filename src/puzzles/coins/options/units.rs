//! Which words after a weight are its unit.

use crate::figure::options::typed::{self, singular};

pub const MAX_CHARS: usize = 16;

/// The spellings of each known unit, with its symbol first. A plural in `s` is understood.
const KNOWN: &[&str] = &[
    "g gm gram gramm gramme gramo г 克 グラム",
    "mg milligram мг",
    "µg μg mcg microgram",
    "kg kilo kilogram кг",
    "t ton tonne",
    "oz ounce",
    "ozt",
    "lb pound",
    "ct carat",
    "gr grain",
    "dwt",
];

/// Words after which the number is not the weight. A plural in `s` is understood.
const CHANGING: &str = "hundred thousand million billion trillion dozen lakh crore k mio half halve third quarter \
                        fifth eighth tenth hundredth thousandth percent per time x point and plus minus to by than \
                        too off light lighter less heavy heavier more lower higher smaller bigger larger \
                        greater fewer below above under over extra short";

/// Those that are also known when mistyped, since no unit resembles them.
const OFTEN_MISTYPED: &str = "light lighter less heavy heavier more underweight overweight hundred thousand million \
                              billion percent";

/// Whether two spellings plainly name one unit.
pub fn same(a: &str, b: &str) -> bool {
    singular(symbol(a).unwrap_or(a)).eq_ignore_ascii_case(singular(symbol(b).unwrap_or(b)))
}

/// `g` for "grams", and so on for each known unit.
pub fn symbol(unit: &str) -> Option<&'static str> {
    typed::items(KNOWN.iter().find(|spellings| typed::is_among(singular(unit), spellings))?).next()
}

/// Whether `text` can be the name of a unit, as "Gramm" and "troy ounces" can, and "million" cannot.
pub fn is_plausible(text: &str) -> bool {
    let changes = |word| typed::items(CHANGING).any(|listed| singular(listed).eq_ignore_ascii_case(singular(word)));
    // What follows a known unit says something about the number, in whatever language: "1 g leichter".
    let says_more = |(first, rest)| symbol(first).is_some() && !typed::is_among(rest, "troy t");
    !(typed::items(text).any(|word| changes(word) || is_mistyped(word)) || text.split_once(' ').is_some_and(says_more))
}

/// "ligher" and "mroe" are no units.
fn is_mistyped(word: &str) -> bool {
    let (word, slips) = (word.to_ascii_lowercase(), 1 + usize::from(word.len() > 5));
    typed::items(OFTEN_MISTYPED)
        .any(|meant| (word.starts_with(&meant[..1]) || word.len() > 6) && strsim::osa_distance(meant, &word) <= slips)
}
