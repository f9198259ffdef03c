//! `fake-count` and `fake-stacks`.

use std::ops::RangeInclusive;

use super::names;
use super::{units, weight};
use crate::figure::options::{OptionError, Options, ranges, typed};
use crate::figure::words::or;
use crate::solver::coins::{Amount, Fake, Possibility, Setup, SetupError};
use crate::solver::{Dice, Purpose};
use crate::words::say;

/// A stack named in `fake-stacks`, with its weight if that was fixed too.
pub(super) type Named = (usize, Option<Amount>);

/// A possibility as the value of `fake-stacks`. Weights appear only if `setup` has a choice of them.
///
/// ```
/// use hats_and_coins::puzzles::coins::options::fake_stacks_text;
/// use hats_and_coins::solver::coins::{Amount, Possibility, Setup};
///
/// assert_eq!(fake_stacks_text(&Setup::default(), &Possibility::of(&[5, 2], Amount::whole(11))), "2,5");
/// assert_eq!(fake_stacks_text(&Setup::default(), &Possibility::default()), "none");
/// ```
pub fn fake_stacks_text(setup: &Setup, possibility: &Possibility) -> String {
    let text = |Fake { stack, weight }: &Fake| match setup.fake_weights() {
        [_] => stack.to_string(),
        _ => format!("{stack}:{weight}"),
    };
    let items: Vec<String> = possibility.fakes().iter().map(text).collect();
    if items.is_empty() { "none".into() } else { items.join(",") }
}

/// Stack numbers with `joint` between them, or `none`.
pub fn stacks_text(stacks: &[usize], joint: &str) -> String {
    if stacks.is_empty() { "none".into() } else { typed::joined(stacks, joint) }
}

pub(super) fn read_stacks(options: &Options, stacks: usize, unit: &str) -> Result<Option<Vec<Named>>, OptionError> {
    let Some(text) = options.get(names::FAKE_STACKS) else { return Ok(None) };
    let refuse = |advice: &str| options.refuse(names::FAKE_STACKS, advice);
    let unreadable = || refuse(&say!(coins.use_stacks, most = stacks.to_string()));
    let text = text.split(':').map(str::trim).collect::<Vec<_>>().join(":");
    let text = ranges::tidy(&text, &["stacks", "stack", "bags", "bag", "bottles", "bottle", "#"]);
    let items: Vec<&str> = typed::prose_items(&text).collect();
    match items[..] {
        [] => return Err(unreadable()),
        [word] if word.eq_ignore_ascii_case("none") => return Ok(Some(Vec::new())),
        _ => {}
    }
    let (mut named, mut seen) = (Vec::<Named>::new(), vec![false; stacks + 1]);
    for item in items {
        let (stack, weight) = item.split_once(':').map_or((item, None), |(stack, weight)| (stack, Some(weight)));
        let (from, to) = match ranges::ends(stack, stacks) {
            Some(range) => range,
            // The unit of the weight before it, as in `3:9 g`.
            None if named.last().is_some_and(|last| last.1.is_some()) && units::same(item, unit) => continue,
            _ => return Err(unreadable()),
        };
        let weight = match weight.map(|text| weight::read(text, unit)) {
            None => None,
            Some(Ok((weight, typed))) if typed.is_empty() || units::same(typed, unit) => Some(weight),
            Some(_) => return Err(refuse(&say!(coins.use_weight_of_stack, stack, unit))),
        };
        for (stack, seen) in (from..).zip(&mut seen[from..=to]) {
            if std::mem::replace(seen, true) {
                return Err(refuse(&say!(coins.stack_twice, stack)));
            }
            named.push((stack, weight));
        }
    }
    Ok(Some(named))
}

pub(super) fn read_count(
    options: &Options,
    stacks: usize,
    named: Option<&[Named]>,
) -> Result<RangeInclusive<usize>, OptionError> {
    let Some(text) = options.get(names::FAKE_COUNT) else {
        let count = named.map_or(1, |named| named.len().max(1));
        return Ok(count..=count);
    };
    let refuse = |advice: String| options.refuse(names::FAKE_COUNT, &advice);
    let text = ranges::tidy(text, &["exactly"]);
    let mut text = text.trim_start().trim_end_matches([',', ';', ' ']);
    while let (count, noun) = typed::split_last_word(text)
        && typed::is_among(noun, "fake fakes stack stacks bag bags bottle bottles")
    {
        text = count;
    }
    let (number, rest) = typed::split_while(text, |c| c.is_ascii_digit() || c == ',' || c == ' ');
    let (after, all) = (|words| typed::after_any(rest, words), Some(stacks as u64));
    let (least, most) = match typed::whole(number) {
        None if !number.is_empty() => (None, None),
        None if after(&["any number", "any"]) == Some("") => (Some(0), all),
        None if let Some(most) = after(&["up to", "at most"]) => (Some(0), typed::whole(most)),
        None if let Some(least) = after(&["at least"]) => (typed::whole(least), all),
        least if after(&["or more"]) == Some("") => (least, all),
        Some(least) if let Some(most) = after(&["or"]).and_then(typed::whole) => {
            if most.saturating_sub(least) > 1 {
                return Err(refuse(say!(coins.count_skips, range = format!("{least}-{most}"))));
            }
            (Some(least), Some(most))
        }
        least => (least, typed::whole(after(&["-"]).unwrap_or(text))),
    };
    match (least, most.min(all)) {
        (Some(least), Some(most)) if least <= most => Ok(least as usize..=most as usize),
        _ => Err(refuse(say!(coins.use_count, most = stacks))),
    }
}

/// The setup with the named stacks as its truth. The seed deals any weight that is not fixed.
pub(super) fn with_named(options: &Options, setup: &Setup, named: &[Named], seed: u64) -> Result<Setup, OptionError> {
    let (weights, mut dice) = (setup.fake_weights(), Dice::new(seed, Purpose::Deal));
    // Dealt by stack, so that the order of the list makes no difference.
    let dealt: Vec<u32> = (0..setup.stacks()).map(|_| dice.roll(weights.len() as u32)).collect();
    let fake = |&(stack, weight): &Named| Fake { stack, weight: weight.unwrap_or(weights[dealt[stack - 1] as usize]) };
    setup.with_truth(Possibility::new(&named.iter().map(fake).collect::<Vec<_>>())).map_err(|error| {
        let advice = if let SetupError::TruthWeight(stack) = error {
            let weights: Vec<String> = weights.iter().map(Amount::to_string).collect();
            say!(coins.not_a_fake_weight, stack, weights = or(&weights))
        } else {
            let (count, (least, most)) = (named.len(), setup.fake_count().into_inner());
            let allowed = if least == most { least.to_string() } else { format!("{least}-{most}") };
            let wider = format!("{}-{}", least.min(count), most.max(count));
            say!(coins.wrong_number_named, count, allowed, wider)
        };
        options.refuse(names::FAKE_STACKS, &advice)
    })
}
