//! The first turns of a thrifty series, for all possibilities at once.
//!
//! With few coins, a decision tree is deep and has a million tiny branches. But sorted signatures are
//! its leaves in order, and two neighbours part at the turn where their signatures first differ.

use std::ops::Range;

use super::MAX_POSSIBILITIES;
use super::census::{Branch, Census};
use super::classes::zeros;
use super::packing::Packing;
use super::space::{Code, Space};
use crate::solver::Meter;

const RADIX_BITS: usize = 11;
const RADIX: usize = 1 << RADIX_BITS;

/// Counts the possibilities that the packed turns settle. Returns the others, branch by branch.
pub async fn settle(packing: &Packing, space: &Space, census: &mut Census, meter: &Meter) -> (Vec<Code>, Vec<Branch>) {
    let codes = &space.list(meter).await[..];
    let (mut leaves, mut spare) = (zeros(space.size, meter).await, zeros(space.size, meter).await);
    let mut sign = |Range { mut start, end }| {
        while start < end {
            leaves[start] = packing.signature(codes[start]) | start as u64;
            start += 1;
        }
    };
    meter.sweep(space.size, &mut sign).await;
    for shift in (packing.lowest_bit()..u64::BITS).step_by(RADIX_BITS) {
        sort_by_digit(&leaves, shift, &mut spare, meter).await;
        std::mem::swap(&mut leaves, &mut spare);
    }

    let (leaves, later, branches) = (&leaves, &mut spare, Vec::with_capacity(space.size / 2));
    let mut walk = Walk { packing, leaves, codes, later, earlier: 0, tied: 0, tying: 0, branches };
    meter.sweep(space.size - 1, &mut |steps| walk.backwards(steps)).await;
    meter.sweep(space.size, &mut |places| walk.forwards(places, census)).await;
    let Walk { tied, branches, .. } = walk;
    let mut codes = spare.into_vec();
    codes.truncate(tied);
    (codes, branches)
}

/// Moves on to a neighbouring leaf: turns after its `parting` belonged to the other leaf's branch.
#[inline(always)]
fn past(partings: u32, parting: u32) -> u32 {
    partings & parting.wrapping_sub(1) | parting
}

/// One pass of a radix sort. Unlike the standard sorts, it can pause.
async fn sort_by_digit(from: &[u64], shift: u32, to: &mut [u64], meter: &Meter) {
    let mut next = vec![0_u32; RADIX];
    let next = &mut next[..];
    let mut count = |Range { mut start, end }| {
        while start < end {
            next[(from[start] >> shift) as usize % RADIX] += 1;
            start += 1;
        }
    };
    meter.sweep(from.len(), &mut count).await;
    let mut before = 0;
    for count in &mut *next {
        before += std::mem::replace(count, before);
    }
    let mut deal = |Range { mut start, end }| {
        while start < end {
            let place = &mut next[(from[start] >> shift) as usize % RADIX];
            to[*place as usize] = from[start];
            (*place, start) = (*place + 1, start + 1);
        }
    };
    meter.sweep(from.len(), &mut deal).await;
}

/// A turn costs a leaf a weighing if another leaf, earlier or later in the order, parts from it then.
struct Walk<'a> {
    packing: &'a Packing,
    leaves: &'a [u64],
    codes: &'a [Code],
    /// For each leaf, the turns at which later leaves part from it. Once read, its room goes to the tied.
    later: &'a mut [u64],
    /// The turns at which earlier leaves part from the present one.
    earlier: u32,
    /// How many leaves have tied with a neighbour, and how many of them are not yet in a branch.
    tied: usize,
    tying: usize,
    branches: Vec<Branch>,
}

impl Walk<'_> {
    fn backwards(&mut self, Range { mut start, end }: Range<usize>) {
        let (leaves, last) = (self.leaves, self.leaves.len() - 1);
        self.later[last] = 0;
        while start < end {
            let at = last - start;
            self.later[at - 1] = past(self.later[at] as u32, self.packing.parting(leaves[at], leaves[at - 1])).into();
            start += 1;
        }
    }

    fn forwards(&mut self, Range { start: mut at, end }: Range<usize>, census: &mut Census) {
        let (leaves, mut settled) = (self.leaves, [0; u64::BITS as usize]);
        while at < end {
            let leaf = leaves[at];
            let ties_with_next = at + 1 < leaves.len() && self.packing.parting(leaf, leaves[at + 1]) == 0;
            let previous = if at == 0 { leaf } else { leaves[at - 1] };
            self.earlier = past(self.earlier, self.packing.parting(previous, leaf));
            let weighings = (self.earlier | self.later[at] as u32).count_ones() as usize;
            let place = leaf as usize % MAX_POSSIBILITIES;
            if self.tying > 0 || ties_with_next {
                self.later[self.tied] = self.codes[place];
                (self.tied, self.tying) = (self.tied + 1, self.tying + 1);
                if !ties_with_next {
                    let len = std::mem::take(&mut self.tying);
                    self.branches.push(Branch {
                        start: self.tied - len,
                        len,
                        turn: self.packing.turns as usize,
                        weighings,
                    });
                }
            } else {
                if settled[weighings] == 0 {
                    census.count(weighings, 0, self.codes[place]);
                }
                settled[weighings] += 1;
            }
            at += 1;
        }
        for (needing, settled) in census.needing.iter_mut().zip(settled) {
            *needing += settled;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::procedure::Series;
    use super::super::{Amount, Rules};
    use super::*;
    use crate::solver::Work;

    #[test]
    fn the_census_is_that_of_walking_the_tree() {
        let spaces: [(usize, u32, &[u64], _); 5] = [
            (300, 1, &[11], 2..=2),
            (20, 1, &[9, 11], 0..=3),
            (18, 1, &[11], 12..=13),
            (30, 7, &[8, 9], 1..=3),
            (60, 2, &[7, 11, 12, 1000], 0..=2),
        ];
        for (stacks, coins, weights, fake_count) in spaces {
            let fake_weights = weights.iter().copied().map(Amount::whole).collect();
            let space = Space::new(Rules { stacks, coins, fake_weights, fake_count, ..Rules::default() });
            let work = Work::new(|meter| async move {
                let series = Series::sieve(&space, 1, &meter).await;
                let packed =
                    Census::walk(&series, &space, Some(&Packing::of(&space, &series.takes).unwrap()), &meter).await;
                let walked = Census::walk(&series, &space, None, &meter).await;
                assert_eq!((&packed.needing, packed.clash), (&walked.needing, walked.clash));

                let (space, worst) = (std::sync::Arc::new(space), packed.worst);
                let procedure = super::super::procedure::Procedure::Series(series);
                let (log, _) = procedure.run(&space, &|take| space.reading(worst, take), &meter).await;
                assert_eq!(log.weighings.len(), packed.worst_case());
            });
            work.finish();
        }
    }
}
