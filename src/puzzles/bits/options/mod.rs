//! The options of the bits puzzle.

mod edit;
pub mod names;

pub use edit::{Edit, toggled};

use crate::figure::Changes;
use crate::figure::options::{Choice, Name, OptionError, Options, Report, Value, ranges, typed};
use crate::solver::bits::{MAX_BITS, Noise, Plan, Setup, SetupError, readable};
use crate::words::say;

const DEFAULT_MESSAGE: &str = "1011";
const NONE: &str = "none";
const ANY: &str = "any";
/// What people write before a position.
const LABELS: &[&str] = &["bits", "bit", "positions", "position", "nos.", "no.", "#"];

#[derive(Clone, Debug, PartialEq)]
pub struct BitsPuzzle {
    pub setup: Setup,
}

impl Choice for Plan {
    const ALL: &[Self] = &[Self::Parity, Self::Hamming];
    const WORDS: &[&str] = &["parity", "hamming"];
    const SYNONYMS: &[(&str, &str)] = &[("parity-bit", "parity"), ("hamming-code", "hamming")];
}

pub(super) fn read(options: &Options, seed: u64) -> Result<BitsPuzzle, OptionError> {
    let plan = options.choice(names::PLAN)?.unwrap_or_default();
    let quiet = Setup::new(read_message(options)?, plan)
        .map_err(|_| options.refuse(names::BITS, &say!(bits.use_message, most = MAX_BITS)))?;
    let (length, seeded) = (quiet.length(), quiet.position_from_seed(seed));
    let flips = read_positions(options, names::FLIPS, length)?;
    let erased = match options.get(names::ERASED) {
        Some(text) if text.eq_ignore_ascii_case(ANY) => vec![seeded],
        _ => read_positions(options, names::ERASED, length)?.unwrap_or_default(),
    };
    let refuse_erased = |advice: String| options.refuse(names::ERASED, &advice);
    let noise = match erased[..] {
        [] => Noise::Flips(flips.unwrap_or(vec![seeded])),
        [_] if flips.is_some_and(|flips| !flips.is_empty()) => return Err(refuse_erased(say!(bits.erased_and_flips))),
        [position] => Noise::Erased(position),
        _ => return Err(refuse_erased(say!(bits.erased_several))),
    };
    // Every position has been found to be in the word.
    let setup = quiet.with_noise(noise).map_err(|error| match error {
        SetupError::Repeated(position) => options.refuse(names::FLIPS, &say!(bits.flipped_twice, position)),
        _ => refuse_erased(say!(bits.erased_needs_parity)),
    })?;
    Ok(BitsPuzzle { setup })
}

fn read_message(options: &Options) -> Result<Vec<bool>, OptionError> {
    let text = options.get(names::BITS).unwrap_or(DEFAULT_MESSAGE);
    let mut message = Vec::new();
    for character in typed::after(text, "0b").unwrap_or(text).chars() {
        if matches!(character, '0' | '1') {
            message.push(character == '1');
        } else if !character.is_whitespace() && !matches!(character, ',' | '_' | '-') {
            let character = typed::quoted(character.encode_utf8(&mut [0; 4]));
            return Err(options.refuse(names::BITS, &say!(bits.not_a_bit, character, most = MAX_BITS)));
        }
    }
    Ok(message)
}

fn read_positions(options: &Options, name: Name, length: usize) -> Result<Option<Vec<usize>>, OptionError> {
    let (Some(text), mut positions) = (options.get(name), Vec::new()) else { return Ok(None) };
    if text.eq_ignore_ascii_case(NONE) {
        return Ok(Some(positions));
    }
    let refuse = |item| options.refuse(name, &say!(bits.not_a_position, item = typed::quoted(item), length));
    let tidy = ranges::tidy(text, LABELS);
    // One more than the word has is sure to hold a repeat.
    for item in typed::prose_items(&tidy).take(length + 1) {
        let (from, to) = ranges::ends(item, length).ok_or_else(|| refuse(item))?;
        positions.extend(from..=to);
    }
    if positions.is_empty() { Err(refuse(text)) } else { Ok(Some(positions)) }
}

/// The changes that leave the place of the noise to the seed.
pub(super) fn seeded_noise(setup: &Setup) -> Changes {
    let erased = if matches!(setup.noise(), Noise::Erased(_)) { ANY } else { "" };
    vec![(names::FLIPS, String::new()), (names::ERASED, erased.into())]
}

/// A bit as it is written. One that cannot be read is `?`.
pub fn digit(bit: Option<bool>) -> &'static str {
    bit.map_or("?", |bit| if bit { "1" } else { "0" })
}

/// "1011".
pub fn text(bits: &[bool]) -> String {
    spelt(&readable(bits), "")
}

/// Each bit's digit, with `joint` between them.
pub fn spelt(bits: &[Option<bool>], joint: &str) -> String {
    bits.iter().map(|&bit| digit(bit)).collect::<Vec<_>>().join(joint)
}

pub(super) fn report(setup: &Setup) -> Report {
    let run = setup.run();
    vec![
        ("sent", Value::Text(text(&run.sent))),
        ("received", Value::Text(spelt(&run.received, ""))),
        ("repaired", Value::Text(text(&run.reception.repaired))),
        ("recovered", Value::Flag(run.is_recovered())),
    ]
}
