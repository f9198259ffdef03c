//! `genuine-weight`, `fake-weight` and `unit`.

use super::difference::{self, Direction};
use super::{Scope, names, units, weight};
use crate::figure::options::{OptionError, Options, typed};
use crate::solver::coins::{Amount, MAX_FAKE_WEIGHTS, Rules};
use crate::words::say;

pub struct Weights {
    pub genuine_weight: Amount,
    pub fake_weights: Vec<Amount>,
    pub unit: String,
}

pub fn read(options: &Options, defaults: &Rules, scope: Scope) -> Result<Weights, OptionError> {
    let mut reader = Reader { unit: options.get(names::UNIT) };
    if reader.unit.is_some_and(|unit| unit.chars().count() > units::MAX_CHARS) {
        return Err(options.refuse(names::UNIT, &say!(figure.use_fewer_characters, most = units::MAX_CHARS)));
    }
    let genuine_weight = match options.get(names::GENUINE_WEIGHT) {
        Some(text) => reader.genuine(text).map_err(|advice| options.refuse(names::GENUINE_WEIGHT, &advice))?,
        None => defaults.genuine_weight,
    };
    let fake_weights = match options.get(names::FAKE_WEIGHT) {
        Some(text) => {
            let weights = match scope {
                Scope::All => reader.fakes(text, genuine_weight),
                Scope::OneFake => reader.weight(text).map(|weight| vec![weight]),
            };
            weights.map_err(|advice| options.refuse(names::FAKE_WEIGHT, &advice))?
        }
        None => defaults.fake_weights.clone(),
    };
    Ok(Weights { genuine_weight, fake_weights, unit: reader.unit.unwrap_or("g").into() })
}

/// Reads weights that must share a unit. An error is the advice for a refusal.
struct Reader<'a> {
    /// The first unit that was named.
    unit: Option<&'a str>,
}

impl<'a> Reader<'a> {
    fn genuine(&mut self, text: &'a str) -> Result<Amount, String> {
        match alternatives(text)[..] {
            [only] => self.weight(only),
            _ => Err(say!(coins.one_genuine_weight)),
        }
    }

    fn fakes(&mut self, text: &'a str, genuine: Amount) -> Result<Vec<Amount>, String> {
        let alternatives = alternatives(text);
        if alternatives.len() > MAX_FAKE_WEIGHTS {
            return Err(say!(coins.too_many_weights, most = MAX_FAKE_WEIGHTS));
        }
        if let Some((before, after)) = doubtful_comma(text, &alternatives) {
            return Err(say!(coins.comma_in_list, before, after));
        }
        let differences: Vec<_> = alternatives.iter().filter_map(|text| difference::split(text)).collect();
        let mut weights = Vec::new();
        if differences.is_empty() {
            for text in alternatives {
                weights.push(self.weight(text)?);
            }
            return Ok(weights);
        }
        if differences.len() < alternatives.len() {
            return Err(say!(coins.say_which_way));
        }
        // One size serves both in "1 g lighter or heavier".
        let shared = differences.iter().map(|&(_, size)| size).find(|size| !size.is_empty()).unwrap_or("");
        for (direction, size) in differences {
            weights.push(self.differing(genuine, direction, if size.is_empty() { shared } else { size })?);
        }
        Ok(weights)
    }

    fn differing(&mut self, genuine: Amount, direction: Direction, size: &'a str) -> Result<Amount, String> {
        let had_unit = self.unit.is_some();
        let size = self.weight(size)?;
        // The word in "1 gram more" would not suit the other weights.
        self.unit = self.unit.map(|unit| units::symbol(unit).filter(|_| !had_unit).unwrap_or(unit));
        match direction {
            Direction::Heavier => weight::checked(genuine + size),
            Direction::Lighter if size < genuine => Ok(genuine - size),
            Direction::Lighter => Err(say!(coins.difference_too_large, weight = genuine.to_string())),
        }
    }

    fn weight(&mut self, text: &'a str) -> Result<Amount, String> {
        let (weight, typed_unit) = weight::read(text, self.unit.unwrap_or(""))?;
        match self.unit {
            _ if typed_unit.is_empty() => {}
            None => self.unit = Some(if typed_unit == "G" { "g" } else { typed_unit }),
            Some(unit) if units::same(unit, typed_unit) => {}
            Some(unit) => {
                return Err(say!(coins.other_unit, unit));
            }
        }
        Ok(weight)
    }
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
        while let Some((first, others)) = typed::split_at_comma(rest) {
            listed.push(first);
            rest = others;
        }
        listed.push(rest);
    }
    listed
}

/// The numbers round a comma that could be either a decimal mark or part of the list, as in `9,11 or 12`.
fn doubtful_comma<'a>(text: &str, alternatives: &[&'a str]) -> Option<(&'a str, &'a str)> {
    let round_comma = |text: &'a str| {
        let (first, rest) = text.trim_start().split_once(',')?;
        let second = typed::split_while(rest, |c| c.is_ascii_digit()).0;
        typed::digits(first).and(typed::digits(second)).and(Some((first, second)))
    };
    let (last, others) = alternatives.split_last()?;
    // Either of these shows how its writer uses commas.
    if round_comma(last).is_some()
        || typed::split_at_comma(text).is_some_and(|(_, rest)| typed::after(rest, "or").is_none())
    {
        return None;
    }
    // No weight is 0 or starts with it, and no list of weights falls from 9 to 5 as `9,5 or 11` would.
    let is_decimal = |first, second: &str| {
        first == "0" || second.starts_with('0') || (second == "5" && typed::digits(first) > Some(5))
    };
    others.iter().filter_map(|text| round_comma(text)).find(|&(first, second)| !is_decimal(first, second))
}
