//! How weights, stacks and possibilities are named, in the story and in the games.

use crate::figure::options::typed;
use crate::figure::words::series;
use crate::figure::words::{capital, counted, number};
use crate::puzzles::coins::options::CoinsPuzzle;
use crate::solver::coins::{Amount, Fake, Take};

/// The label of what some coins would weigh if all were real.
pub const WITH_NO_FAKES: &str = "with no fakes";

/// A longer list has ranges where it can, and is then cut short.
const LONGEST_LIST: usize = 12;
/// The most counts of a weighing that are given in full.
pub const MOST_COUNTS: usize = LONGEST_LIST + 1;
/// How many counts come before dots.
const PATTERN_SHOWN: usize = 4;

/// "1,234.5", without sign or unit.
pub fn figure(amount: Amount) -> String {
    let text = amount.abs().to_string();
    let (units, fraction) = text.split_at(text.find('.').unwrap_or(text.len()));
    typed::group_thousands(units) + fraction
}

/// "557 g", without sign.
pub fn weight(puzzle: &CoinsPuzzle, amount: Amount) -> String {
    [&*figure(amount), "\u{a0}", &puzzle.unit].concat()
}

/// "no coins", "1 coin", "55 coins".
pub fn coins(count: u64) -> String {
    match count {
        0 => "no coins".into(),
        1 => "1 coin".into(),
        _ => typed::grouped(count) + " coins",
    }
}

/// What each stack holds: "10 coins", "plenty of coins".
pub fn stack_size(puzzle: &CoinsPuzzle) -> String {
    if puzzle.plenty { "plenty of coins".into() } else { coins(puzzle.setup.coins().into()) }
}

/// "1 possibility", "12 possibilities".
pub fn possibilities(count: usize) -> String {
    number(count) + if count == 1 { " possibility" } else { " possibilities" }
}

/// "stack 7", which never breaks across lines.
pub fn stack(stack: usize) -> String {
    ["stack\u{a0}", &number(stack)].concat()
}

/// "no stack", "stack 7", "stacks 2 and 5", "stacks 1 to 20 and 25" or "every stack but stack 3".
/// If `weighed`, and fakes may differ, "stack 7 (9 g)".
pub fn stacks(puzzle: &CoinsPuzzle, fakes: &[Fake], weighed: bool) -> String {
    stacks_within(puzzle, fakes, weighed, LONGEST_LIST)
}

fn stacks_within(puzzle: &CoinsPuzzle, fakes: &[Fake], weighed: bool, longest: usize) -> String {
    let weighed = weighed && puzzle.setup.fake_weights().len() > 1;
    let (all, longest) = (puzzle.setup.stacks(), if weighed { longest / 2 } else { longest });
    if is_all_but_few(puzzle, fakes, weighed) {
        // The real stacks are where the numbering of the fakes skips.
        let real = |skipped| number(1 + skipped + count_before_skip(fakes, skipped));
        let real: Vec<String> = (0..all - fakes.len()).map(real).collect();
        // "Every stack but 3" could be read as a count.
        let but = ["", " but stack\u{a0}", " but stacks "][real.len().min(2)];
        return ["every stack", but, &series(&real, " and ")].concat();
    }
    let (mut names, mut rest) = (Vec::new(), fakes);
    while let [first, ..] = rest
        && names.len() < longest
    {
        let neighbours = rest.iter().zip(first.stack..).take_while(|(fake, stack)| fake.stack == *stack).count();
        let length = if !weighed && fakes.len() > LONGEST_LIST && neighbours > 2 { neighbours } else { 1 };
        names.push(match length {
            1 if weighed => format!("{}\u{a0}({})", number(first.stack), weight(puzzle, first.weight)),
            1 => number(first.stack),
            _ => format!("{} to {}", number(first.stack), number(first.stack + length - 1)),
        });
        rest = &rest[length..];
    }
    if !rest.is_empty() {
        names.push(number(rest.len()) + " more");
    }
    [["no stack", "stack\u{a0}", "stacks "][fakes.len().min(2)], &series(&names, " and ")].concat()
}

/// Whether it is shorter to name the real stacks.
fn is_all_but_few(puzzle: &CoinsPuzzle, fakes: &[Fake], weighed: bool) -> bool {
    !(weighed && puzzle.setup.fake_weights().len() > 1) && fakes.len() > 4 && puzzle.setup.stacks() - fakes.len() <= 3
}

/// How many of the ascending `fakes` have no more than `skipped` real stacks before them.
fn count_before_skip(fakes: &[Fake], skipped: usize) -> usize {
    fakes.iter().zip(1..).take_while(|(fake, place)| fake.stack - place <= skipped).count()
}

/// "stack 7 is fake", "stacks 2 and 5 are fake".
pub fn claim(puzzle: &CoinsPuzzle, fakes: &[Fake], weighed: bool) -> String {
    claim_within(puzzle, fakes, weighed, LONGEST_LIST)
}

/// As [`claim`], with up to `longest` stacks or ranges named, or half as many with their weights.
pub fn claim_within(puzzle: &CoinsPuzzle, fakes: &[Fake], weighed: bool, longest: usize) -> String {
    let is_plural = fakes.len() > 1 && !is_all_but_few(puzzle, fakes, weighed);
    stacks_within(puzzle, fakes, weighed, longest) + if is_plural { " are fake" } else { " is fake" }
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
        return (coins(0), Detail::Whole);
    };
    let parts = take.parts();
    if parts.len() == 1 || (parts.len() <= 4 && parts.len() <= last - first) {
        let part = |&(from, count): &(usize, u32)| {
            let count = if from == first { coins(count.into()) } else { typed::grouped(count.into()) };
            format!("{count} from {}", stack(from))
        };
        return (series(&parts.iter().map(part).collect::<Vec<_>>(), " and "), Detail::Whole);
    }
    let span = format!("stacks {} {} {}", number(first), if last == first + 1 { "and" } else { "to" }, number(last));
    let unbroken = parts.len() == last + 1 - first;
    if unbroken && parts.iter().all(|part| part.1 == last_count) {
        return (format!("{} each from {span}", coins(last_count.into())), Detail::Whole);
    }
    let counts: Vec<u32> = (first..=last).map(|stack| take.count(stack)).collect();
    let (mut listed, mut rest) = (Vec::new(), &counts[..]);
    while !rest.is_empty() && listed.len() <= longest {
        let mut length = pattern_length(rest);
        if counts.len() > longest && length > PATTERN_SHOWN + 2 {
            listed.extend(rest[..PATTERN_SHOWN].iter().map(u32::to_string));
            listed.push("…".into());
        } else {
            length = 1;
        }
        listed.push(rest[length - 1].to_string());
        rest = &rest[length..];
    }
    if listed.len() > longest {
        return (format!("{} in all from {span}", coins(take.coins())), Detail::Total);
    }
    let (joint, detail) = if counts.len() > longest { (", ", Detail::Dotted) } else { (" and ", Detail::Whole) };
    (format!("{} coins from {span}", series(&listed, joint)), detail)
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

/// A title that gives nothing away.
pub fn title(puzzle: &CoinsPuzzle) -> String {
    format!("The coin puzzle, with {}", counted(puzzle.setup.stacks(), "stack"))
}

/// "11 g", "9 g or 11 g".
pub fn fake_weights(puzzle: &CoinsPuzzle) -> String {
    series(&puzzle.setup.fake_weights().iter().map(|&fake| weight(puzzle, fake)).collect::<Vec<_>>(), " or ")
}

/// What the person at the scale is told.
pub fn rules(puzzle: &CoinsPuzzle) -> String {
    let setup = &puzzle.setup;
    let (all, each) = (setup.stacks(), stack_size(puzzle));
    let holding = match all {
        1 => format!("One stack holds {each}."),
        _ => format!("{} stacks hold {each} each.", number(all)),
    };
    let fakes = match setup.fake_count().into_inner() {
        (_, 0) => "no stack is fake".into(),
        (0, _) if all == 1 => "it is either all fakes or all real".into(),
        _ if all == 1 => "it is all fakes".into(),
        (least, _) if least == all => "every stack is all fakes".into(),
        (0, 1) => "one stack may be all fakes, or none".into(),
        (1, 1) => "one stack is all fakes".into(),
        (0, most) if most == all => "any number of stacks may be all fakes, or none".into(),
        (least, most) if least == most => format!("exactly {} stacks are all fakes", number(most)),
        (0, most) => format!("up to {} stacks are all fakes, or none", number(most)),
        (least, most) if least + 1 == most => {
            format!("either {} or {} stacks are all fakes", number(least), number(most))
        }
        (least, most) => format!("from {} to {} stacks are all fakes", number(least), number(most)),
    };
    let (real, fake) = (weight(puzzle, setup.genuine_weight()), fake_weights(puzzle));
    let alike = if setup.fake_weights().len() > 1 && setup.coins() > 1 { ", alike within a stack" } else { "" };
    format!("{holding} {}. A real coin weighs {real} and a fake {fake}{alike}.", capital(&fakes))
}

/// What the picture shows.
pub fn description(puzzle: &CoinsPuzzle, on_pan: u64, reading: Option<Amount>) -> String {
    let reads = reading.map(|reading| [" It reads ", &weight(puzzle, reading), "."].concat()).unwrap_or_default();
    let stacks = counted(puzzle.setup.stacks(), "stack");
    format!("An assayer has {stacks} of coins and a digital scale, with {} on it.{reads}", coins(on_pan))
}
