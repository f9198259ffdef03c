//! Sorting possibilities by the reading that they would give.

use super::Status;
use super::gauge::Gauge;
use super::space::{BATCH, Code, Key, Space};
use crate::solver::Meter;

/// The possibilities that give one reading.
#[derive(Clone, Copy, Default)]
pub struct Class {
    pub key: Key,
    pub size: u32,
    /// Its place in the hash table.
    slot: u32,
}

/// Possibilities in classes, numbered in order of appearance. It can be used many times over, at a
/// cost that follows the size of each use.
///
/// Its loops are the hottest in the solver. They index plain slices, because a build that is
/// optimised for size makes a call of every use of a `Vec`.
pub struct Classes {
    /// The class of each possibility that has been filed.
    pub of: Box<[u32]>,
    pub table: Box<[Class]>,
    /// How many classes of the table are in use.
    pub count: usize,
    filed: usize,
    /// An open hash table of class numbers plus one, of which `2^bits` slots are in use.
    slots: Box<[u32]>,
    bits: u32,
}

/// Where to start looking for `key` in a table of `2^bits` slots.
#[inline(always)]
pub fn slot(key: Key, bits: u32) -> usize {
    ((key as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - bits)) as usize
}

/// A list of zeros. Clearing megabytes at once would take longer than a slice.
pub async fn zeros<T: Copy + Default>(len: usize, meter: &Meter) -> Box<[T]> {
    let (mut list, batch) = (Vec::with_capacity(len), vec![T::default(); BATCH.min(len)]);
    while list.len() < len {
        list.extend_from_slice(&batch[..BATCH.min(len - list.len())]);
        meter.spend(BATCH / 4).await;
    }
    list.into()
}

impl Classes {
    /// Room for this many possibilities, which give at most this many `readings`.
    pub async fn new(room: usize, readings: u64, meter: &Meter) -> Self {
        let most = readings.min(room as u64) as usize;
        let bits = (2 * most).next_power_of_two().ilog2().max(10);
        let (of, slots) = (zeros(room, meter).await, zeros(1 << bits, meter).await);
        Self { of, table: zeros(most, meter).await, count: 0, filed: 0, slots, bits }
    }

    /// The classes so far.
    pub fn list(&self) -> &[Class] {
        &self.table[..self.count]
    }

    /// Empties it, to file this many possibilities.
    #[inline(always)]
    pub fn reset(&mut self, codes: usize) {
        while self.count > 0 {
            self.count -= 1;
            self.slots[self.table[self.count].slot as usize] = 0;
        }
        self.filed = 0;
        self.bits = (usize::BITS + 3 - codes.leading_zeros()).min(self.slots.len().trailing_zeros());
    }

    /// Files some more possibilities.
    pub fn add(&mut self, codes: &[Code], gauge: &Gauge) {
        let Self { of, table, count, filed, slots, bits } = self;
        let (of, table, slots, bits) = (&mut **of, &mut **table, &mut **slots, *bits);
        let (mut index, first) = (0, *filed);
        while index < codes.len() {
            let key = gauge.key(codes[index]);
            let mut at = slot(key, bits);
            of[first + index] = loop {
                if slots[at] == 0 {
                    table[*count] = Class { key, size: 0, slot: at as u32 };
                    *count += 1;
                    slots[at] = *count as u32;
                }
                let number = slots[at] - 1;
                let class = &mut table[number as usize];
                if class.key == key {
                    class.size += 1;
                    break number;
                }
                at = (at + 1) & ((1 << bits) - 1);
            };
            index += 1;
        }
        *filed += codes.len();
    }

    /// Files all of `codes` afresh, a slice at a time.
    pub async fn sort(&mut self, codes: &[Code], gauge: &Gauge, meter: &Meter) {
        self.reset(codes.len());
        for batch in codes.chunks(BATCH) {
            self.add(batch, gauge);
            meter.spend(8 + batch.len()).await;
        }
    }
}

/// The possibilities among `alive` that have `key`.
pub async fn fitting(alive: &[Code], gauge: &Gauge, key: Key, meter: &Meter) -> Vec<Code> {
    let mut kept = Vec::new();
    meter.sweep(alive.len(), &mut |places| keep_fitting(&alive[places], gauge, key, &mut kept)).await;
    kept
}

fn keep_fitting(codes: &[Code], gauge: &Gauge, key: Key, kept: &mut Vec<Code>) {
    let mut index = 0;
    while index < codes.len() {
        if gauge.key(codes[index]) == key {
            kept.push(codes[index]);
        }
        index += 1;
    }
}

/// What `alive` says about each stack.
pub async fn statuses(space: &Space, alive: &[Code], meter: &Meter) -> Vec<Status> {
    let mut odd = vec![0; space.rules.stacks];
    for batch in alive.chunks(BATCH) {
        for &(mut code) in batch {
            while let Some((stack, _)) = space.pop(&mut code) {
                odd[stack] += 1;
            }
        }
        meter.spend(space.effort(batch.len())).await;
    }
    meter.spend(odd.len()).await;
    odd.iter().map(|&odd| space.status(odd, alive.len())).collect()
}
