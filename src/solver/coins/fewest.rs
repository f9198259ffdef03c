//! Choosing the plan with the fewest weighings that bounded effort can find.
//!
//! Plans are tried from the easiest to explain to the hardest, and each must be shorter than the last
//! to replace it. Published plans depend on that order.

use super::adaptive::{self, Answer};
use super::census::Census;
use super::distinct::{self, EFFORT, Single};
use super::procedure::{Procedure, Series};
use super::space::Space;
use super::strategy::{Design, Steps};
use super::{MAX_POSSIBILITIES, Method, blocks, digits, overlap, proof};
use crate::solver::Meter;

/// Possibilities times takes tried at each turn of a sieve. Published plans depend on it.
const SIEVE_EFFORT: usize = 1 << 18;
/// Where more blocks than this would be needed, a sieve does better.
const MAX_BLOCKS: usize = 16;

pub async fn design(space: &Space, meter: &Meter) -> Design {
    let mut best =
        Best { space, meter, design: Design::new(Method::OneByOne, Steps::Blocks(vec![1])), worst_case: usize::MAX };
    if space.most == 1 {
        let (method, weighings, census) = digits::plan(space, meter).await;
        best.offer(Design { census: Some(census), ..Design::new(method, Steps::fixed(weighings)) }).await;
        if best.worst_case == 1 {
            return best.design;
        }
    }
    let needs_two = match distinct::find(space, EFFORT, meter).await {
        Single::Found(method, counts) => return single(space, method, counts),
        result => result == Single::Impossible,
    };
    if space.most > 1 {
        best.offer(in_blocks(space, meter).await).await;
    }
    best.offer_series().await;
    let mut effort = adaptive::EFFORT;
    while best.is_worth_beating() {
        match adaptive::find(space, best.worst_case - 1, &mut effort, meter).await {
            Answer::Found(tree) => {
                best.offer(Design::new(Method::Adaptive, Steps::Listed(Procedure::Adaptive(tree)))).await
            }
            answer => return Design { shortest: Some(matches!(answer, Answer::Impossible)), ..best.design },
        }
    }
    Design { shortest: Some(needs_two && best.worst_case == 2), ..best.design }
}

fn single(space: &Space, method: Method, counts: Vec<u32>) -> Design {
    let mut census = Census::default();
    census.count(1, space.size, space.nth(0));
    Design { census: Some(census), ..Design::new(method, Steps::fixed(vec![counts])) }
}

/// The shortest plan so far.
struct Best<'a> {
    space: &'a Space,
    meter: &'a Meter,
    design: Design,
    worst_case: usize,
}

impl Best<'_> {
    /// Takes `design` instead, if it works and has a smaller worst case.
    async fn offer(&mut self, design: Design) {
        let census = design.take_census(self.space, self.meter).await;
        if census.clash.is_none() && census.worst_case() < self.worst_case {
            self.worst_case = census.worst_case();
            self.design = Design { census: Some(census), ..design };
        }
    }

    /// Whether a shorter plan may exist, other than the single weighing that has been looked for.
    fn is_worth_beating(&self) -> bool {
        self.worst_case > 2 && proof::by_counting(self.space, self.worst_case).is_none()
    }

    /// Offers the plans whose takes are prepared before any reading.
    async fn offer_series(&mut self) {
        let Self { space, meter, .. } = *self;
        let series = |method, series| Design::new(method, Steps::Listed(Procedure::Series(series)));
        // Blocks suit many fakes, where a sieve would have a large tree to walk for little gain.
        let large_and_dense = space.size > SIEVE_EFFORT / 4 && 3 * space.most >= space.rules.stacks;
        if self.is_worth_beating() && !large_and_dense {
            let sieve = Series::sieve(space, (SIEVE_EFFORT / space.size).clamp(1, 256), meter).await;
            self.offer(series(Method::Sieve, sieve)).await;
        }
        // The largest setups with several weights leave time for only one census.
        let has_time = large_and_dense || space.size * space.excesses.len() <= MAX_POSSIBILITIES;
        // Blocks suit several fakes, and first overlap in a plan of three weighings.
        if has_time
            && space.most > 1
            && self.worst_case > 3
            && self.is_worth_beating()
            && let Some(takes) = overlap::takes(space, self.worst_case, meter).await
        {
            self.offer(series(Method::Overlapping, Series { takes, tries: 1, thrifty: true })).await;
        }
    }
}

async fn in_blocks(space: &Space, meter: &Meter) -> Design {
    let counts = block_counts(space, meter).await;
    let method = if counts.len() == 1 { Method::OneByOne } else { Method::Blocks { size: counts.len() } };
    Design::new(method, Steps::Blocks(counts))
}

/// The counts for as few blocks as can be found, or else for one stack at a time.
async fn block_counts(space: &Space, meter: &Meter) -> Vec<u32> {
    let mut tried = 0;
    for size in (2..=MAX_BLOCKS).map(|count| blocks::to_weigh(space).div_ceil(count)) {
        if size > 1
            && size != std::mem::replace(&mut tried, size)
            && let Some(counts) = blocks::counts(space, size, meter).await
        {
            return counts;
        }
    }
    vec![1]
}
