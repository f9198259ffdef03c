//! Seeded chance that is the same on every platform and in every release.

use rand::Rng;
use rand_pcg::Pcg32;

/// What the numbers are for. Each purpose gets its own stream, so that one seed
/// can deal the hats and make the guesses without the two being related.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Purpose {
    /// Dealing hats or choosing fakes.
    Deal = 1,
    /// A prisoner's guess.
    Guess = 2,
    /// Repeated trials.
    Trial = 3,
    /// Where noise strikes.
    Noise = 4,
}

/// A portable source of chance. Published links depend on its exact output.
#[derive(Clone, Debug)]
pub struct Dice(Pcg32);

impl Dice {
    /// The dice for one seed and purpose.
    pub fn new(seed: u64, purpose: Purpose) -> Self {
        let mut generator = Pcg32::new(seed, purpose as u64);
        // Neighbouring seeds start out alike.
        generator.advance(16);
        Self(generator)
    }

    /// Passes over this many rolls, without making them.
    pub fn skip(&mut self, rolls: u64) {
        self.0.advance(rolls);
    }

    /// A number from 0 to `sides - 1`, made from a raw word because `rand`'s
    /// range sampling may change between its releases.
    pub fn roll(&mut self, sides: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(sides)) >> 32) as u32
    }
}
