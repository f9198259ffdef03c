//! A take that changes a stack at a time, and how it would split the possibilities.
//!
//! These are the search's hottest loops. They index plain slices, for the same reason as `Classes`.

use super::remainder::Remainder;
use crate::solver::coins::MAX_FAKE_WEIGHTS;
use crate::solver::coins::classes::slot;
use crate::solver::coins::space::{Code, Key, Space};

const BITS: u32 = 14;

/// Some possibilities, with the key that each would give.
#[derive(Clone)]
pub struct Pan {
    pub counts: Vec<u32>,
    pub entries: Vec<(Code, Key)>,
}

impl Pan {
    /// With no coins on it.
    pub fn new(remainder: &Remainder) -> Self {
        Self {
            counts: vec![0; remainder.stacks.len()],
            entries: remainder.codes.iter().map(|&code| (code, 0)).collect(),
        }
    }

    /// Makes `stack` give `count` coins.
    pub fn set(&mut self, space: &Space, stack: usize, count: u32) {
        let added = Key::from(count) - Key::from(std::mem::replace(&mut self.counts[stack], count));
        let (width, mut shares) = (space.excesses.len(), [0; 1 << MAX_FAKE_WEIGHTS]);
        for (weight, excess) in space.excesses.iter().enumerate() {
            shares[1 << weight] = added * excess;
        }
        let (entries, mut index, shift, mask) = (&mut self.entries[..], 0, stack * width, (1 << width) - 1);
        while index < entries.len() {
            let (code, key) = &mut entries[index];
            *key = key.wrapping_add(shares[(*code >> shift) as usize & mask]);
            index += 1;
        }
    }

    /// The possibilities that have the key of `like`, and agree with it on the `undecided` bits. They
    /// will read alike whatever those stacks give.
    pub fn class(&self, like: (Code, Key), undecided: Code) -> Vec<Code> {
        let (entries, mut class, mut index) = (&self.entries[..], Vec::new(), 0);
        while index < entries.len() {
            let (code, key) = entries[index];
            if key == like.1 && (code ^ like.0) & undecided == 0 {
                class.push(code);
            }
            index += 1;
        }
        class
    }
}

/// Estimates the sizes of a pan's classes by their hashes alone. That may merge two classes, but
/// never splits one.
pub struct Tally {
    /// How far each slot is above `floor` is its count, so nothing need be cleared between uses.
    slots: Box<[u32]>,
    floor: u32,
}

impl Tally {
    pub fn new() -> Self {
        Self { slots: vec![0; 1 << BITS].into(), floor: 0 }
    }

    /// How crowded the classes are, which is 0 only if each has one member, and a member of the largest.
    pub fn crowding(&mut self, pan: &Pan, undecided: Code) -> (u64, (Code, Key)) {
        let (entries, slots, floor) = (&pan.entries[..], &mut *self.slots, self.floor);
        let (mut crowding, mut most, mut largest, mut index) = (0, 0, 0, 0);
        while index < entries.len() {
            let (code, key) = entries[index];
            let slot = &mut slots[slot(key.wrapping_add((code & undecided).wrapping_mul(1_000_003) as Key), BITS)];
            let before = slot.saturating_sub(floor);
            *slot = floor + before + 1;
            crowding += u64::from(before * before);
            if before > most {
                (most, largest) = (before, index);
            }
            index += 1;
        }
        self.floor += most + 1;
        (crowding, entries[largest])
    }
}
