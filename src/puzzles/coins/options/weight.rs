//! One weight and its unit. An error is the advice for a refusal.

use super::units;
use crate::figure::options::{characters, typed};
use crate::figure::words::sentences;
use crate::solver::coins::{Amount, MAX_WEIGHT};
use crate::words::say;

/// A weight and the unit typed after it, which may be empty. The puzzle's own `unit` counts as a known one.
pub fn read<'a>(text: &'a str, unit: &str) -> Result<(Amount, &'a str), String> {
    let in_number = |c: char| matches!(c, '0'..='9' | '.' | ',' | '/') || c.is_whitespace() || is_fraction(c);
    let (number, rest) = typed::split_while(text.trim_end_matches(is_filler), in_number);
    let weight = amount(number.trim())?;
    let typed_unit =
        ["each", "per coin", "per pill"].iter().find_map(|words| rest.strip_suffix(words)).unwrap_or(rest).trim_end();
    let is_known = units::symbol(typed_unit).is_some() || (!unit.is_empty() && units::same(typed_unit, unit));
    let is_apart = number.trim_end().len() < number.len();
    let is_number = |c: char| c.is_ascii_digit() || is_fraction(c);
    let quoted = || typed::quoted(typed_unit);
    match typed_unit {
        "" => Ok((weight, "")),
        _ if is_known => Ok((weight, typed_unit)),
        _ if typed_unit.contains(is_number) || typed_unit.starts_with(|c: char| c.is_ascii_punctuation()) => {
            Err(say!(coins.use_weight))
        }
        _ if !units::is_plausible(typed_unit) => {
            Err(sentences(&[&say!(coins.not_a_unit, typed = quoted()), &say!(coins.use_weight)]))
        }
        _ if !is_apart => Err(say!(coins.unit_needs_space, typed = quoted())),
        _ if typed_unit.chars().count() > units::MAX_CHARS => Err(say!(coins.unit_too_long, most = units::MAX_CHARS)),
        _ => Ok((weight, typed_unit)),
    }
}

/// The weight, if a coin can have it.
pub fn checked(weight: Amount) -> Result<Amount, String> {
    if Amount::ZERO < weight && weight <= MAX_WEIGHT { Ok(weight) } else { Err(say!(coins.use_weight)) }
}

/// Whether a character means nothing at the end of a weight.
pub fn is_filler(c: char) -> bool {
    matches!(c, ',' | ';' | '.') || c.is_whitespace()
}

fn is_fraction(c: char) -> bool {
    characters::fraction(c).is_some()
}

fn amount(number: &str) -> Result<Amount, String> {
    if let Some((units, fraction)) = number.split_once(',')
        && matches!(typed::digits(units), Some(1..=999))
        && fraction.len() == 3
        && typed::digits(fraction).is_some()
    {
        return Err(say!(coins.comma_thousands, before = units, after = fraction));
    }
    match (millionths(number), typed::split_at_comma(number)) {
        (Some(millionths), _) => checked(Amount::from_millionths(millionths.into())),
        (None, Some((first, second))) if typed::digits(first).and(typed::digits(second)).is_some() => {
            Err(say!(coins.comma_and_space, before = first, after = second))
        }
        _ => Err(say!(coins.use_weight)),
    }
}

/// A number whose whole part may be grouped in thousands, as in `1 000,5` or `1,000.5`.
fn millionths(number: &str) -> Option<u64> {
    typed::decimal(number, Amount::PLACES).or(typed::with_fraction(number, Amount::PLACES)).or_else(|| {
        let one_comma = || number.split_once(',').filter(|_| number.split(',').count() == 2);
        let (units, fraction) = number.split_once('.').or_else(one_comma).unwrap_or((number, ""));
        typed::decimal(&format!("{}.{fraction}", typed::whole(units)?), Amount::PLACES)
    })
}
