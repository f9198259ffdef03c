//! Finding one odd stack by weighing the digits of each stack's number.

use super::Method;
use super::census::Census;
use super::space::{Key, Space, gcd};
use crate::solver::Meter;

/// The least number of digits in `base` that gives `labels` different numbers.
pub fn places(base: u64, labels: usize) -> usize {
    let (mut places, mut reach) = (0, 1);
    while reach < labels as u64 {
        (places, reach) = (places + 1, reach.saturating_mul(base));
    }
    places
}

/// How many numbers the stacks need. Zero can go to a stack only if a stack that is never weighed
/// can be convicted, weight and all, by elimination.
pub fn labels(space: &Space) -> usize {
    space.rules.stacks + usize::from(space.least == 0 || space.excesses.len() > 1)
}

/// The plan for a space with one odd stack at most: its method, its weighings and their census.
pub async fn plan(space: &Space, meter: &Meter) -> (Method, Vec<Vec<u32>>, Census) {
    let (stacks, coins) = (space.rules.stacks, space.rules.coins);
    let usable = usable_counts(space, meter).await;
    let base = usable.len();
    let places = places(base as u64, labels(space));
    let mut weighings = Vec::new();
    for place in 0..places {
        let unit = base.pow(place as u32);
        weighings.push((1..=stacks).map(|stack| usable[stack / unit % base]).collect());
        meter.spend(stacks).await;
    }
    let census = census(space, base, places);
    let plain = !space.mirrored && base == stacks.min(coins as usize) + 1 && usable[base - 1] as usize == base - 1;
    let (last_is_zero, base) = ((base as u64).pow(places as u32) == stacks as u64, base as u32);
    let method = match (plain, places, last_is_zero) {
        (false, ..) => Method::Labels { base, places },
        (true, 1, false) => Method::Numbered,
        (true, 1, true) => Method::NumberedWithZero,
        (true, ..) => Method::Digits { base, places, last_is_zero },
    };
    (method, weighings, census)
}

/// The last digit is spared for the stacks whose other digits no other number shares.
fn census(space: &Space, base: usize, places: usize) -> Census {
    let spared = (2 * base.pow(places as u32 - 1)).saturating_sub(labels(space)) * space.excesses.len();
    let mut census = Census::default();
    census.count(places - 1, spared, 0);
    census.count(places, space.size - spared, space.with(0, space.rules.stacks - 1, 0));
    census
}

/// Zero, then the smallest counts whose readings cannot be confused, one for each stack at most.
/// With fakes 1 g or 2 g heavy, 2 is skipped: two coins of the first weigh as one of the second.
async fn usable_counts(space: &Space, meter: &Meter) -> Vec<u32> {
    let mut ratios = Vec::new();
    for &small in &space.excesses {
        for &large in space.excesses.iter().filter(|&&large| (large > 0) == (small > 0) && large.abs() > small.abs()) {
            let common = gcd(small, large);
            ratios.push((small.abs() / common, large.abs() / common));
        }
    }
    let (mut usable, mut used) = (vec![0], vec![true]);
    while usable.len() <= space.rules.stacks && used.len() <= space.rules.coins as usize {
        let count = used.len() as Key;
        let free = !ratios.iter().any(|&(small, large)| count % large == 0 && used[(count / large * small) as usize]);
        used.push(free);
        usable.extend(free.then_some(count as u32));
        meter.spend(2).await;
    }
    usable
}
