//! One weight and its unit. An error is the advice for a refusal.

use super::units;
use crate::figure::options::{characters, typed};
use crate::solver::coins::{Amount, MAX_WEIGHT};

const ADVICE: &str = "Use a number above 0 and up to 1,000,000, with up to 6 decimal places, such as 10.5. \
                      A fake may have alternatives, such as 9 or 11, or a difference, such as 1 g lighter.";

/// A weight and the unit typed after it, which may be empty. The puzzle's own `unit` counts as a known one.
pub fn read<'a>(text: &'a str, unit: &str) -> Result<(Amount, &'a str), String> {
    let in_number = |c: char| matches!(c, '0'..='9' | '.' | ',' | '/') || c.is_whitespace() || is_fraction(c);
    let (number, rest) = typed::split_while(text.trim_end_matches(is_filler), in_number);
    let weight = amount(number.trim())?;
    let typed_unit = ["each", "per coin"].iter().find_map(|words| rest.strip_suffix(words)).unwrap_or(rest).trim_end();
    let is_known = units::symbol(typed_unit).is_some() || (!unit.is_empty() && units::same(typed_unit, unit));
    let is_apart = number.trim_end().len() < number.len();
    let is_number = |c: char| c.is_ascii_digit() || is_fraction(c);
    let quoted = typed::quoted(typed_unit);
    match typed_unit {
        "" => Ok((weight, "")),
        _ if is_known => Ok((weight, typed_unit)),
        _ if typed_unit.contains(is_number) || typed_unit.starts_with(|c: char| c.is_ascii_punctuation()) => {
            Err(ADVICE.into())
        }
        _ if !units::is_plausible(typed_unit) => Err(format!("{quoted} is not a unit. {ADVICE}")),
        _ if !is_apart => {
            Err(format!("{quoted} is not a digit or a known unit. If it is a unit, put a space before it."))
        }
        _ if typed_unit.chars().count() > units::MAX_CHARS => Err("Use a unit of up to 16 characters.".into()),
        _ => Ok((weight, typed_unit)),
    }
}

/// The weight, if a coin can have it.
pub fn checked(weight: Amount) -> Result<Amount, String> {
    if Amount::ZERO < weight && weight <= MAX_WEIGHT { Ok(weight) } else { Err(ADVICE.into()) }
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
        return Err(format!(
            "Its comma could mark thousands or decimals. Use {units}{fraction} or {units}.{fraction}."
        ));
    }
    match (millionths(number), typed::split_at_comma(number)) {
        (Some(millionths), _) => checked(Amount::from_millionths(millionths.into())),
        (None, Some((first, second))) if typed::digits(first).and(typed::digits(second)).is_some() => {
            Err(format!("Use {first}.{second} for one weight. A fake may have two: {first} or {second}."))
        }
        _ => Err(ADVICE.into()),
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
