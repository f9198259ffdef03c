//! The possibilities that some readings leave, as a puzzle of their own.

use crate::solver::coins::space::{Code, Space};

/// Some possibilities, without the stacks on which they all agree. Many series of readings leave the
/// same remainder, so it need be solved only once.
pub struct Remainder {
    /// In the order of their listing.
    pub codes: Vec<Code>,
    /// Where each stack that is kept stood before.
    pub stacks: Vec<usize>,
    /// The bits that a stack has in a code.
    width: usize,
}

impl Remainder {
    pub fn new(space: &Space, alive: &[Code]) -> Self {
        let differing = alive.iter().fold(0, |bits, code| bits | code ^ alive[0]);
        let mut remainder = Self { codes: vec![0; alive.len()], stacks: Vec::new(), width: space.excesses.len() };
        // Neighbours that are kept move down together.
        let (mut moving, mut dropped) = (0, 0);
        for stack in 0..space.rules.stacks {
            let bits = remainder.bits(stack);
            if differing & bits == 0 {
                remainder.gather(alive, std::mem::take(&mut moving), dropped);
                dropped += remainder.width;
            } else {
                remainder.stacks.push(stack);
                moving |= bits;
            }
        }
        remainder.gather(alive, moving, dropped);
        remainder
    }

    fn gather(&mut self, alive: &[Code], bits: Code, shift: usize) {
        let (codes, mut index) = (&mut self.codes[..], 0);
        while bits != 0 && index < alive.len() {
            codes[index] |= (alive[index] & bits) >> shift;
            index += 1;
        }
    }

    /// The bits of one stack.
    fn bits(&self, stack: usize) -> Code {
        ((1 << self.width) - 1) << (stack * self.width)
    }

    /// The bits of the stacks after this one.
    pub fn bits_after(&self, stack: usize) -> Code {
        (Code::MAX << (stack * self.width)) << self.width
    }

    /// A bound on the different readings of one take.
    pub fn most_readings(&self, space: &Space) -> u64 {
        let range = (space.span() * u64::from(space.rules.coins)).saturating_mul(self.stacks.len() as u64);
        space.most_readings().min(range.saturating_add(1))
    }

    /// The nearest earlier stack that could change places with this one and leave the same possibilities.
    /// What that costs is taken from `effort`.
    pub fn twin(&self, stack: usize, effort: &mut usize) -> Option<usize> {
        let place_in_listing = |code: &Code| (code.count_ones(), !code.reverse_bits());
        (0..stack).rfind(|&earlier| {
            let apart = (stack - earlier) * self.width;
            self.codes.iter().all(|code| {
                let unlike = (code ^ code >> apart) & self.bits(earlier);
                let swapped = code ^ unlike ^ unlike << apart;
                *effort = effort.saturating_sub(if unlike == 0 { 1 } else { 12 });
                unlike == 0 || self.codes.binary_search_by_key(&place_in_listing(&swapped), place_in_listing).is_ok()
            })
        })
    }
}
