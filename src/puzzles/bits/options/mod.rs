//! The options of the bits puzzle.

mod edit;
pub mod names;
mod word;

pub use edit::{Edit, toggled};
pub use word::{Order, digit};

use crate::figure::Changes;
use crate::figure::options::{Choice, Name, OptionError, Options, Report, Value, ranges, typed};
use crate::figure::words::{number, or};
use crate::solver::bits::{MAX_BITS, Noise, Parity, Plan, Setup, SetupError};
use crate::words::say;

const DEFAULT_MESSAGE: &str = "1011";
const NONE: &str = "none";
const ANY: &str = "any";
/// What people write before a position.
const LABELS: &[&str] = &["bits", "bit", "positions", "position", "nos.", "no.", "#"];

#[derive(Clone, Debug, PartialEq)]
pub struct BitsPuzzle {
    pub setup: Setup,
    pub order: Order,
    /// Whether only the word that arrives is known. Nothing may then tell of the setup's message or noise.
    pub is_received: bool,
}

impl Choice for Plan {
    const ALL: &[Self] = &[Self::Parity, Self::Hamming, Self::Grid];
    const WORDS: &[&str] = &["parity", "hamming", "grid"];
    const SYNONYMS: &[(&str, &str)] = &[
        ("parity-bit", "parity"),
        ("even-parity", "parity"),
        ("odd-parity", "parity"),
        ("even-parity-bit", "parity"),
        ("odd-parity-bit", "parity"),
        ("hamming-code", "hamming"),
        ("even-hamming", "hamming"),
        ("odd-hamming", "hamming"),
        ("2d-parity", "grid"),
        ("two-dimensional-parity", "grid"),
        ("parity-grid", "grid"),
    ];
}

impl Choice for Parity {
    const ALL: &[Self] = &[Self::Even, Self::Odd];
    const WORDS: &[&str] = &["even", "odd"];
    const SYNONYMS: &[(&str, &str)] = &[("even-parity", "even"), ("odd-parity", "odd")];
}

pub(super) fn read(options: &Options, seed: u64) -> Result<BitsPuzzle, OptionError> {
    let (plan, parity) = (options.choice(names::PLAN)?.unwrap_or_default(), read_parity(options)?);
    let order: Order = options.choice(names::ORDER)?.unwrap_or_default();
    if plan == Plan::Grid && order != Order::default() {
        return Err(options.refuse(names::ORDER, &say!(bits.grid_has_order)));
    } else if plan == Plan::Grid && parity != Parity::default() {
        return Err(options.refuse(names::PARITY, &say!(bits.grid_is_even)));
    }
    let setup = match given_word(options) {
        Some(text) => read_received(options, &order.read(options, names::RECEIVED, text, true)?, plan, parity)?,
        None => {
            let text = options.get(names::BITS).unwrap_or(DEFAULT_MESSAGE);
            let message: Vec<bool> = order.read(options, names::BITS, text, false)?.into_iter().flatten().collect();
            let advice = match plan {
                Plan::Grid => say!(bits.use_square, count = message.len()),
                _ => say!(bits.use_message, most = MAX_BITS),
            };
            let quiet = Setup::new(message, plan).and_then(|setup| setup.with_parity(parity));
            read_noise(options, &quiet.map_err(|_| options.refuse(names::BITS, &advice))?, seed)?
        }
    };
    let is_received = options.get(names::RECEIVED).is_some();
    // Two setups that make the same word arrive are then one puzzle.
    let arriving = is_received.then(|| Setup::arriving_as(&setup.run().received, plan, parity).ok()).flatten();
    Ok(BitsPuzzle { setup: arriving.unwrap_or(setup), order, is_received })
}

/// The word that arrives, if the options spell it out.
pub(super) fn given_word(options: &Options) -> Option<&str> {
    options.get(names::RECEIVED).filter(|text| !text.eq_ignore_ascii_case(ANY))
}

/// The parity that the plan's own name gives, as `odd parity` does.
pub(super) fn parity_in_plan(options: &Options) -> Option<Parity> {
    let plan = options.get(names::PLAN)?;
    Parity::ALL.iter().copied().find(|parity| typed::after(plan, parity.word()).is_some())
}

fn read_parity(options: &Options) -> Result<Parity, OptionError> {
    match (options.choice(names::PARITY)?, parity_in_plan(options)) {
        (Some(own), Some(named)) if own != named => Err(options.refuse(names::PARITY, &say!(bits.two_parities))),
        (own, named) => Ok(own.or(named).unwrap_or_default()),
    }
}

fn read_received(options: &Options, word: &[Option<bool>], plan: Plan, parity: Parity) -> Result<Setup, OptionError> {
    let refuse = |advice: String| options.refuse(names::RECEIVED, &advice);
    let is_set =
        |name: &Name| options.get(*name).is_some_and(|text| *name != names::ERASED || !text.eq_ignore_ascii_case(NONE));
    if let Some(other) = [names::BITS, names::FLIPS, names::ERASED].into_iter().find(is_set) {
        return Err(refuse(say!(bits.received_and_other, option = other.key())));
    }
    Setup::arriving_as(word, plan, parity).map_err(|error| match error {
        SetupError::Gaps => refuse(say!(bits.received_gaps)),
        SetupError::NeedsParity => refuse(say!(bits.received_gap_needs_parity)),
        _ => {
            let lengths = Setup::lengths(plan);
            let (shorter, longer) = lengths.split_at(lengths.partition_point(|&length| length < word.len()));
            let nearest: Vec<String> = shorter.last().into_iter().chain(longer.first()).map(|&it| number(it)).collect();
            refuse(say!(bits.never_sent, count = word.len(), nearest = or(&nearest)))
        }
    })
}

fn read_noise(options: &Options, quiet: &Setup, seed: u64) -> Result<Setup, OptionError> {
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
    quiet.with_noise(noise).map_err(|error| match error {
        SetupError::Repeated(position) => options.refuse(names::FLIPS, &say!(bits.flipped_twice, position)),
        _ => refuse_erased(say!(bits.erased_needs_parity)),
    })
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
pub(super) fn seeded_noise(BitsPuzzle { setup, order, is_received }: &BitsPuzzle) -> Changes {
    let erased = if matches!(setup.noise(), Noise::Erased(_)) { ANY } else { "" };
    let mut changes = vec![(names::FLIPS, String::new()), (names::ERASED, erased.into())];
    if *is_received {
        changes.extend([(names::RECEIVED, ANY.into()), (names::BITS, order.text(setup.message()))]);
    }
    changes
}

pub(super) fn report(BitsPuzzle { setup, order, is_received }: &BitsPuzzle) -> Report {
    let run = setup.run();
    let if_known = |value| if *is_received { Value::Null } else { value };
    vec![
        ("sent", if_known(Value::Text(order.text(&run.sent)))),
        ("received", Value::Text(order.spelt(&run.received, ""))),
        ("repaired", Value::Text(order.text(&run.reception.repaired))),
        ("message", Value::Text(order.text(&setup.plan().message(&run.reception.repaired)))),
        ("recovered", if_known(Value::Flag(run.is_recovered()))),
    ]
}
