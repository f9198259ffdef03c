//! Changing the puzzle by touching its picture.

use super::{BitsPuzzle, NONE, digit, names};
use crate::figure::options::{cleared, typed};
use crate::figure::{Changes, Touched};
use crate::solver::bits::Noise;
use crate::words::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Change this bit of the message, counted from 1.
    Message(usize),
    /// Have the noise strike this position, or spare it.
    Noise(usize),
}

impl Edit {
    pub fn words(self, BitsPuzzle { setup, order, is_received }: &BitsPuzzle) -> Touched {
        let (position, state) = match self {
            Self::Message(place) => (place, say!(bits.touch_message, message = order.text(setup.message()))),
            Self::Noise(position) if *is_received => {
                let bit = digit(setup.run().received.get(position - 1).copied().flatten());
                (position, say!(bits.touch_received, position, bit))
            }
            Self::Noise(position) => {
                let strikes = setup.noise().positions().contains(&position);
                (position, say!(bits.touch_noise, strikes, position))
            }
        };
        Touched { name: say!(bits.bit, position), state }
    }

    /// The options that make it so.
    pub fn changes(self, BitsPuzzle { setup, order, is_received }: &BitsPuzzle) -> Changes {
        vec![match self {
            Self::Noise(position) if *is_received => {
                let struck = setup.with_noise(toggled(setup.noise(), position));
                let word = struck.as_ref().unwrap_or(setup).run().received;
                return cleared(
                    vec![(names::RECEIVED, order.spelt(&word, ""))],
                    &[names::BITS, names::FLIPS, names::ERASED],
                );
            }
            Self::Message(place) => {
                let bits: Vec<bool> = (1..).zip(setup.message()).map(|(at, &bit)| bit ^ (at == place)).collect();
                (names::BITS, order.text(&bits))
            }
            Self::Noise(position) => match toggled(setup.noise(), position) {
                Noise::Erased(position) => (names::ERASED, position.to_string()),
                Noise::Flips(flips) if flips.is_empty() => (names::FLIPS, NONE.into()),
                Noise::Flips(flips) => (names::FLIPS, typed::joined(&flips, ",")),
            },
        }]
    }
}

/// `noise` with a flip at `position` made or unmade, or with its erasure moved there.
pub fn toggled(noise: &Noise, position: usize) -> Noise {
    let Noise::Flips(mut flips) = noise.clone() else { return Noise::Erased(position) };
    match flips.binary_search(&position) {
        Ok(index) => _ = flips.remove(index),
        Err(index) => flips.insert(index, position),
    }
    Noise::Flips(flips)
}
