//! Weighing blocks of stacks that overlap on the pan, by Lindström's construction.
//!
//! Number the weighings and the blocks from 1, and read a number as the set of its binary digits.
//! Block `b` gives to weighing `w` counts that depend only on `b & w`, and none if that has an even
//! number of digits. Now take the readings of the weighings within `b`, adding those with an odd number
//! of digits and subtracting the rest. Every lower block cancels out, and the higher blocks are solved
//! first. What is left is block `b` alone, as if weighed once with its counts added up. So a block with
//! `d` digits may use counts of up to 2^(d − 1) times the coins in a stack, and can be longer.

use super::blocks;
use super::space::Space;
use super::{MAX_COINS, Rules};
use crate::solver::Meter;

/// A count for each stack in each weighing, if fewer weighings than `to_beat` are enough.
pub async fn takes(space: &Space, to_beat: usize, meter: &Meter) -> Option<Vec<Vec<u32>>> {
    let (stacks, coins, to_weigh) = (space.rules.stacks, space.rules.coins, blocks::to_weigh(space));
    // The counts for a block with 1, 2, 3, … digits.
    let mut longest: Vec<Vec<u32>> = Vec::new();
    let (mut takes, mut done) = (vec![vec![0; stacks]; to_beat], 0);
    for block in 1..to_beat {
        let digits = block.count_ones() as usize;
        if digits > longest.len() {
            let rules = Rules { coins: (coins << (digits - 1)).min(MAX_COINS), ..space.rules.clone() };
            longest.push(longest_block(&Space::new(rules), meter).await);
        }
        for &total in longest[digits - 1].iter().take(to_weigh - done) {
            // The weighings within the block share out the total, and the others copy them.
            let mut left = total;
            for weighing in 1..to_beat {
                let shared = weighing & block;
                takes[weighing - 1][done] = if shared.count_ones().is_multiple_of(2) {
                    0
                } else if shared == weighing {
                    let count = left.min(coins);
                    left -= count;
                    count
                } else {
                    takes[shared - 1][done]
                };
            }
            done += 1;
        }
        if done == to_weigh {
            takes.truncate(block);
            return Some(takes);
        }
    }
    None
}

/// Counts that settle as many stacks as can be found in one weighing.
async fn longest_block(space: &Space, meter: &Meter) -> Vec<u32> {
    let mut counts = vec![1];
    while counts.len() < space.rules.stacks
        && let Some(longer) = blocks::counts(space, counts.len() + 1, meter).await
    {
        counts = longer;
    }
    counts
}
