//! `genuine-weight`, `fake-weight` and `unit`.

use crate::options::{Name, OptionError, Options, typed};
use crate::solver::coins::{Amount, MAX_FAKE_WEIGHTS, MAX_WEIGHT, Rules};

const MAX_UNIT_CHARS: usize = 16;
const GRAMS: &[&str] = &["g", "gram", "grams"];

pub struct Weights {
    pub genuine_weight: Amount,
    pub fake_weights: Vec<Amount>,
    pub unit: String,
}

pub fn read(options: &Options, defaults: &Rules) -> Result<Weights, OptionError> {
    let mut unit = options.get(Name::Unit);
    if unit.is_some_and(|unit| unit.chars().count() > MAX_UNIT_CHARS) {
        return Err(options.refuse(Name::Unit, "Use up to 16 characters."));
    }
    let mut weights = [vec![defaults.genuine_weight], defaults.fake_weights.clone()];
    for (name, weights) in [Name::GenuineWeight, Name::FakeWeight].into_iter().zip(&mut weights) {
        let Some(text) = options.get(name) else { continue };
        let alternatives = alternatives(text);
        if name == Name::GenuineWeight && alternatives.len() > 1 {
            return Err(options.refuse(name, "Genuine coins all weigh the same. Use one weight, such as 10."));
        }
        if alternatives.len() > MAX_FAKE_WEIGHTS {
            return Err(options.refuse(name, "Use up to 4 weights, joined by “or”."));
        }
        weights.clear();
        for text in alternatives {
            let (weight, typed_unit) = weight(text).map_err(|advice| options.refuse(name, &advice))?;
            weights.push(weight);
            match unit {
                _ if typed_unit.is_empty() => {}
                None => unit = Some(if typed_unit == "G" { "g" } else { typed_unit }),
                Some(unit) if same_unit(unit, typed_unit) => {}
                Some(unit) => {
                    let advice =
                        format!("The unit is already {unit}, and units are not converted. Use {unit} throughout.");
                    return Err(options.refuse(name, &advice));
                }
            }
        }
    }
    let [genuine, fake_weights] = weights;
    Ok(Weights { genuine_weight: genuine[0], fake_weights, unit: unit.unwrap_or("g").into() })
}

/// Whether two spellings plainly name one unit.
pub fn same_unit(a: &str, b: &str) -> bool {
    let is_grams = |unit: &str| GRAMS.iter().any(|grams| grams.eq_ignore_ascii_case(unit));
    a.eq_ignore_ascii_case(b) || (is_grams(a) && is_grams(b))
}

/// The parts of "9 or 11" or "9, 10.5 or 11". There is always at least one.
fn alternatives(text: &str) -> Vec<&str> {
    let bytes = text.as_bytes();
    let is_letter = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_alphabetic);
    let (mut parts, mut start) = (Vec::new(), 0);
    for (at, pair) in bytes.windows(2).enumerate() {
        if pair.eq_ignore_ascii_case(b"or") && !is_letter(at.wrapping_sub(1)) && !is_letter(at + 2) {
            parts.push(&text[start..at]);
            start = at + 2;
        }
    }
    if parts.is_empty() || !text[start..].trim().is_empty() {
        parts.push(&text[start..]);
    }
    if parts.len() == 1 {
        return parts;
    }
    // With an "or" it is plainly a list, so a comma and a space cannot be a decimal mark.
    let mut listed = Vec::new();
    for part in parts {
        let mut rest = part.trim_end();
        while let Some(at) = rest.as_bytes().windows(2).position(|pair| pair == b", ") {
            listed.push(&rest[..at]);
            rest = &rest[at + 2..];
        }
        listed.push(rest);
    }
    listed
}

/// A weight and the unit typed after it, or advice.
pub fn weight(text: &str) -> Result<(Amount, &str), String> {
    let text = text.trim_end_matches(|c: char| c == ',' || c == ';' || c.is_whitespace());
    let in_number = |c: char| c.is_ascii_digit() || c == '.' || c == ',' || c.is_whitespace();
    let (number, unit) = text.split_at(text.find(|c| !in_number(c)).unwrap_or(text.len()));
    let number = number.trim();
    if let Some((units, fraction)) = number.split_once(',')
        && matches!(typed::digits(units), Some(1..=999))
        && fraction.len() == 3
        && typed::digits(fraction).is_some()
    {
        return Err(format!(
            "Its comma could mark thousands or decimals. Use {units}{fraction} or {units}.{fraction}."
        ));
    }
    if let Some((first, second)) = number.split_once(", ")
        && millionths(number).is_none()
        && typed::digits(first).and(typed::digits(second)).is_some()
    {
        return Err(format!("Use {first}.{second} for one weight. A fake may have two: {first} or {second}."));
    }
    let plain_unit =
        !unit.contains(|c: char| c.is_ascii_digit()) && !unit.starts_with(|c: char| c.is_ascii_punctuation());
    match millionths(number).map(|millionths| Amount::from_millionths(millionths.into())) {
        _ if plain_unit && unit.chars().count() > MAX_UNIT_CHARS => Err("Use a unit of up to 16 characters.".into()),
        Some(weight) if plain_unit && Amount::ZERO < weight && weight <= MAX_WEIGHT => Ok((weight, unit)),
        _ => Err("Use a number above 0 and up to 1,000,000, with up to 6 decimal places, such as 10.5. \
                  A fake may have alternatives, such as 9 or 11."
            .into()),
    }
}

/// A decimal whose whole part may be grouped in thousands, as in `1 000,5` or `1,000.5`.
fn millionths(number: &str) -> Option<u64> {
    typed::decimal(number, Amount::PLACES).or_else(|| {
        let one_comma = || number.split_once(',').filter(|_| number.split(',').count() == 2);
        let (units, fraction) = number.split_once('.').or_else(one_comma).unwrap_or((number, ""));
        typed::decimal(&format!("{}.{fraction}", typed::whole(units)?), Amount::PLACES)
    })
}
