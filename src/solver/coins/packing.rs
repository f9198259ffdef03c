//! A possibility's readings for many turns, packed into one word: its *signature*.
//!
//! A reading depends only on how many odd coins of each weight are on the pan. Written as the digits
//! of one number, those *tallies* add up stack by stack, so a single lookup gives them for many turns.
//! A table then turns each tally into the rank of its reading, which takes fewer bits.

use super::MAX_POSSIBILITIES;
use super::gauge::Gauge;
use super::space::{Code, Key, Space};

/// The low bits of a signature are left free for the possibility's place in the list.
const PLACE_BITS: u32 = MAX_POSSIBILITIES.ilog2();
/// Where tallies go higher, readings vary so much that the decision tree is shallow anyway.
const MOST_TALLIES: Key = 1 << 11;

pub struct Packing {
    gauge: Gauge,
    ranks: Box<[u16]>,
    tally_bits: u32,
    rank_bits: u32,
    pub turns: u32,
    /// The turn, as a bit, that each bit of a signature belongs to, from the highest. Then none.
    turn_of_bit: [u32; 65],
}

impl Packing {
    /// For as many of `takes` as fit. There must be a take, and a possibility with an odd stack.
    pub fn of(space: &Space, takes: &[Vec<u32>]) -> Option<Self> {
        let base = space.most as Key * Key::from(space.rules.coins) + 1;
        let tallies = base.checked_pow(space.excesses.len() as u32).filter(|&tallies| tallies <= MOST_TALLIES)?;
        let (mut readings, mut ranks) = (Vec::new(), Vec::new());
        for tally in 0..=tallies - tallies / base {
            let (mut rest, mut coins, mut reading) = (tally, 0, 0);
            for excess in &space.excesses {
                (rest, coins, reading) = (rest / base, coins + rest % base, reading + rest % base * excess);
            }
            let rank = readings.iter().position(|&known| known == reading).unwrap_or(readings.len());
            if rank == readings.len() && coins < base {
                readings.push(reading);
            }
            ranks.push(rank as u16);
        }
        let [tally_bits, rank_bits] = [ranks.len(), readings.len()].map(|values| (values - 1).ilog2() + 1);
        let turns = (u64::BITS / tally_bits).min((u64::BITS - PLACE_BITS) / rank_bits).min(u32::BITS);
        let turns = turns.min(takes.len() as u32);

        let mut turn_of_bit = [0; _];
        for bit in 0..turns * rank_bits {
            turn_of_bit[bit as usize] = 1 << (bit / rank_bits);
        }
        let mut items = vec![0; space.rules.stacks * space.excesses.len()];
        for (turn, take) in (0..turns).zip(takes) {
            for (item, packed) in items.iter_mut().enumerate() {
                let (stack, weight) = (item / space.excesses.len(), item % space.excesses.len());
                *packed |= (Key::from(take[stack]) * base.pow(weight as u32)) << (turn * tally_bits);
            }
        }
        Some(Self {
            gauge: Gauge::of_items(space, &items),
            ranks: ranks.into(),
            tally_bits,
            rank_bits,
            turns,
            turn_of_bit,
        })
    }

    /// The lowest bit that holds a reading. The first turn's is highest.
    pub fn lowest_bit(&self) -> u32 {
        u64::BITS - self.turns * self.rank_bits
    }

    #[inline(always)]
    pub fn signature(&self, code: Code) -> u64 {
        let (mut tallies, mut signature, mut turn) = (self.gauge.key(code) as u64, 0, 0);
        while turn < self.turns {
            let rank = self.ranks[tallies as usize & ((1 << self.tally_bits) - 1)];
            (signature, tallies, turn) =
                (signature << self.rank_bits | u64::from(rank), tallies >> self.tally_bits, turn + 1);
        }
        signature << (u64::BITS - turn * self.rank_bits)
    }

    /// The turn at which two signatures first differ, as a bit, or 0 if they never do.
    #[inline(always)]
    pub fn parting(&self, one: u64, other: u64) -> u32 {
        self.turn_of_bit[((one ^ other) >> PLACE_BITS << PLACE_BITS).leading_zeros() as usize]
    }
}
