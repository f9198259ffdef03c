//! How weights, stacks and possibilities are named, in the story and in the games.

use crate::figure::words::{and, listed, number, or, sentences};
use crate::puzzles::coins::options::CoinsPuzzle;
use crate::solver::coins::{Amount, Fake, Take};
use crate::words::{decimal, say};

/// A longer list has ranges where it can, and is then cut short.
const LONGEST_LIST: usize = 12;
/// The most counts of a weighing that are given in full.
pub const MOST_COUNTS: usize = LONGEST_LIST + 1;
/// How many counts come before dots.
const PATTERN_SHOWN: usize = 4;

/// "1,234.5", without sign or unit.
pub fn figure(amount: Amount) -> String {
    let text = amount.abs().to_string();
    let (units, fraction) = text.split_once('.').unwrap_or((&text, ""));
    decimal(units, fraction)
}

/// "557 g", without sign.
pub fn weight(puzzle: &CoinsPuzzle, amount: Amount) -> String {
    say!(coins.weight, number = figure(amount), unit = puzzle.unit)
}

/// What each stack holds: "10 coins", "plenty of coins".
pub fn stack_size(puzzle: &CoinsPuzzle) -> String {
    if puzzle.plenty { say!(coins.plenty) } else { say!(coins.coin_count, coins = puzzle.setup.coins()) }
}

/// "stack 7 is fake", "stacks 1 to 20 and 25 are fake" or "every stack but stack 3 is fake".
/// If `weighed`, and fakes may differ, "stack 7 (9 g) is fake".
pub fn claim(puzzle: &CoinsPuzzle, fakes: &[Fake], weighed: bool) -> String {
    claim_within(puzzle, fakes, weighed, LONGEST_LIST)
}

/// As [`claim`], with up to `longest` stacks or ranges named, or half as many with their weights.
pub fn claim_within(puzzle: &CoinsPuzzle, fakes: &[Fake], weighed: bool, longest: usize) -> String {
    let weighed = weighed && puzzle.setup.fake_weights().len() > 1;
    let (count, longest) = (puzzle.setup.stacks() - fakes.len(), if weighed { longest / 2 } else { longest });
    if !weighed && fakes.len() > 4 && count <= 3 {
        // The real stacks are where the numbering of the fakes skips.
        let real = |skipped| number(1 + skipped + count_before_skip(fakes, skipped));
        return say!(coins.claim_all_but, count, names = and(&(0..count).map(real).collect::<Vec<_>>()));
    }
    let (mut names, mut rest) = (Vec::new(), fakes);
    while let [first @ Fake { stack, .. }, ..] = rest
        && names.len() < longest
    {
        let neighbours = rest.iter().zip(*stack..).take_while(|(fake, stack)| fake.stack == *stack).count();
        let length = if !weighed && fakes.len() > LONGEST_LIST && neighbours > 2 { neighbours } else { 1 };
        names.push(match length {
            1 if weighed => say!(coins.name_with_weight, stack, weight = weight(puzzle, first.weight)),
            1 => number(*stack),
            _ => say!(figure.range, from = stack, to = stack + length - 1),
        });
        rest = &rest[length..];
    }
    if !rest.is_empty() {
        let count = rest.len();
        names.push(if weighed { say!(coins.weights_left_out, count) } else { say!(coins.names_left_out, count) });
    }
    let (count, names) = (fakes.len(), and(&names));
    if weighed { say!(coins.claim_with_weights, count, names) } else { say!(coins.claim, count, names) }
}

/// How many of the ascending `fakes` have no more than `skipped` real stacks before them.
fn count_before_skip(fakes: &[Fake], skipped: usize) -> usize {
    fakes.iter().zip(1..).take_while(|(fake, place)| fake.stack - place <= skipped).count()
}

/// "1, 2, 3 and 4 coins from stacks 1 to 4".
pub fn take(take: &Take) -> String {
    take_within(take, MOST_COUNTS)
}

/// As [`take`], with up to `longest` counts in full.
pub fn take_within(take: &Take, longest: usize) -> String {
    take_in_detail(take, longest).0
}

/// How much of a weighing its words give.
pub enum Detail {
    Whole,
    /// Dots stand for some counts.
    Dotted,
    Total,
}

/// As [`take_within`], and how much that leaves out.
pub fn take_in_detail(take: &Take, longest: usize) -> (String, Detail) {
    let (Some(&(first, _)), Some(&(last, last_count))) = (take.parts().first(), take.parts().last()) else {
        return (say!(coins.coin_count, coins = 0_u32), Detail::Whole);
    };
    let parts = take.parts();
    if parts.len() == 1 || (parts.len() <= 4 && parts.len() <= last - first) {
        let part = |&(stack, coins): &(usize, u32)| match stack == first {
            true => say!(coins.take_first_part, coins, stack),
            false => say!(coins.take_later_part, coins, stack),
        };
        return (and(&parts.iter().map(part).collect::<Vec<_>>()), Detail::Whole);
    }
    let span = say!(coins.span, stacks = last + 1 - first, first, last);
    let unbroken = parts.len() == last + 1 - first;
    if unbroken && parts.iter().all(|part| part.1 == last_count) {
        return (say!(coins.take_equal, coins = last_count, span), Detail::Whole);
    }
    let counts: Vec<u32> = (first..=last).map(|stack| take.count(stack)).collect();
    let (mut items, mut rest) = (Vec::new(), &counts[..]);
    while !rest.is_empty() && items.len() <= longest {
        let mut length = pattern_length(rest);
        if counts.len() > longest && length > PATTERN_SHOWN + 2 {
            items.extend(rest[..PATTERN_SHOWN].iter().map(u32::to_string));
            items.push("…".into());
        } else {
            length = 1;
        }
        items.push(rest[length - 1].to_string());
        rest = &rest[length..];
    }
    if items.len() > longest {
        return (say!(coins.take_total, coins = take.coins(), span), Detail::Total);
    }
    let (counts, detail) =
        if counts.len() > longest { (listed(&items), Detail::Dotted) } else { (and(&items), Detail::Whole) };
    (say!(coins.take_listed, counts, span), detail)
}

/// How far `counts` go on counting up, doubling or tripling. Dots may stand for nothing else.
fn pattern_length(counts: &[u32]) -> usize {
    let mut longest = 0;
    for (times, plus) in [(1, 1), (2, 0), (3, 0)] {
        let follows = |pair: &&[u32]| pair[1] > 0 && pair[1] == pair[0].saturating_mul(times).saturating_add(plus);
        longest = counts.windows(2).take_while(follows).count().max(longest);
    }
    longest + 1
}

/// "11 g", "9 g or 11 g".
pub fn fake_weights(puzzle: &CoinsPuzzle) -> String {
    or(&puzzle.setup.fake_weights().iter().map(|&fake| weight(puzzle, fake)).collect::<Vec<_>>())
}

/// What the person at the scale is told.
pub fn rules(puzzle: &CoinsPuzzle) -> String {
    let (setup, all) = (&puzzle.setup, puzzle.setup.stacks());
    let fakes = match setup.fake_count().into_inner() {
        (_, 0) => say!(coins.rules_none),
        (0, _) if all == 1 => say!(coins.rules_single_maybe),
        _ if all == 1 => say!(coins.rules_single),
        (least, _) if least == all => say!(coins.rules_all),
        (0, most) if most == all => say!(coins.rules_any),
        (0, stacks) => say!(coins.rules_up_to, stacks),
        (least, stacks) if least == stacks => say!(coins.rules_exactly, stacks),
        (least, stacks) if least + 1 == stacks => say!(coins.rules_either, least, stacks),
        (least, stacks) => say!(coins.rules_range, least, stacks),
    };
    let (real, fake) = (weight(puzzle, setup.genuine_weight()), fake_weights(puzzle));
    let weights = match setup.fake_weights().len() > 1 && setup.coins() > 1 {
        true => say!(coins.rules_weights_alike, real, fake),
        false => say!(coins.rules_weights, real, fake),
    };
    sentences(&[&say!(coins.rules_stacks, stacks = all, size = stack_size(puzzle)), &fakes, &weights])
}

/// What the picture shows.
pub fn description(puzzle: &CoinsPuzzle, on_pan: u64, reading: Option<Amount>) -> String {
    let reads = reading.map(|reading| say!(coins.picture_reads, reading = weight(puzzle, reading)));
    sentences(&[&say!(coins.picture, stacks = puzzle.setup.stacks(), coins = on_pan), &reads.unwrap_or_default()])
}
