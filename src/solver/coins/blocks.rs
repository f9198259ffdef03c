//! Weighing the stacks a block at a time, with counts that settle each block. One by one is blocks
//! of a single stack. A reading says nothing about later blocks, so nothing need be enumerated.

use std::sync::Arc;

use super::candidates::Weigh;
use super::census::Census;
use super::classes::fitting;
use super::distinct::{self, EFFORT, Single};
use super::gauge::Gauge;
use super::run::Log;
use super::space::{Code, Space};
use super::{Finding, MAX_POSSIBILITIES, Rules, Status, Take};
use crate::solver::Meter;

/// The possibilities for a block of `size` stacks on its own, with the odd stacks as its fakes.
fn block_space(space: &Space, size: usize) -> Space {
    Space::new(Rules { stacks: size, fake_count: 0..=space.most.min(size), ..space.rules.clone() })
}

/// Counts that settle a block of `size` stacks in one weighing, if a short search finds any.
pub async fn counts(space: &Space, size: usize, meter: &Meter) -> Option<Vec<u32>> {
    let block = Some(block_space(space, size)).filter(|block| block.size <= MAX_POSSIBILITIES)?;
    let Single::Found(_, counts) = distinct::find(&block, EFFORT / 32, meter).await else { return None };
    Some(counts)
}

/// How many stacks the blocks must cover. If the number of fakes and their weight are known, the last
/// stack follows from the others.
pub fn to_weigh(space: &Space) -> usize {
    space.rules.stacks - usize::from(space.least == space.most && space.excesses.len() == 1)
}

/// Follows the plan, given only the readings of `scale`.
pub async fn run(space: &Arc<Space>, counts: &[u32], scale: &Weigh<'_>, meter: &Meter) -> (Log, Finding) {
    let (stacks, mut block) = (space.rules.stacks, block_space(space, counts.len()));
    let (mut log, mut accused, mut found, mut done) = (Log::new(space), 0, 0, 0);
    let (mut codes, mut gauge) = (block.list(meter).await, Gauge::new(&block, counts));
    let (mut left, mut weights, mut statuses) = (space.size, Vec::new(), Vec::new());
    while left > 1 {
        let size = counts.len().min(stacks - done);
        if size < counts.len() {
            block = block_space(space, size);
            (codes, gauge) = (block.list(meter).await, Gauge::new(&block, counts));
        }
        let take = Take::starting_at(done + 1, &counts[..size]);
        let reading = scale(&take);
        let mut code = fitting(&codes, &gauge, space.key_of(&take, reading), meter).await[0];
        meter.spend(32).await;
        weights.clear();
        weights.resize(size, None);
        while let Some((stack, weight)) = block.pop(&mut code) {
            weights[stack] = Some(weight);
        }
        statuses.clear();
        for (stack, &weight) in (done..).zip(&weights) {
            statuses.push(space.status(weight.is_some().into(), 1));
            if let Some(weight) = weight {
                (accused, found) = (space.with(accused, stack, weight), found + 1);
            }
        }
        let rest = stacks - done - size;
        let later = space.untouched_status(rest, found);
        if later != Status::Suspect {
            statuses.resize(size + rest, later);
        }
        left = space.completions(rest, found);
        log.record(take, reading, left, done, &statuses);
        done += size;
    }
    (log, Finding::Settled(space.possibility(completed(space, accused, found))))
}

/// `code`, which has `found` odd stacks, with as many of the last stacks odd as the rules demand.
fn completed(space: &Space, code: Code, found: usize) -> Code {
    let stacks = space.rules.stacks;
    (stacks - space.least.saturating_sub(found)..stacks).fold(code, |code, stack| space.with(code, stack, 0))
}

/// How many weighings each possibility needs with blocks of `size`.
pub async fn census(space: &Space, size: usize, meter: &Meter) -> Census {
    let stacks = space.rules.stacks;
    let (mut census, mut unsettled, mut worst_found) = (Census::default(), space.size, 0);
    for done in (0..stacks + size).step_by(size).map(|done| done.min(stacks)) {
        let before = unsettled;
        unsettled = 0;
        for found in (0..=space.most.min(done)).rev() {
            let left = space.completions(stacks - done, found);
            if left > 1 {
                (unsettled, worst_found) = (unsettled + space.ways(done, found) * left, found);
            }
        }
        census.needing.push(before - unsettled);
        if unsettled == 0 {
            break;
        }
        meter.spend(8 * (space.most + 1)).await;
    }
    let first_stacks = (0..worst_found).fold(0, |code, stack| space.with(code, stack, 0));
    census.worst = completed(space, first_stacks, worst_found);
    census
}
