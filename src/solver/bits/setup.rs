//! One message, one plan and what the wire does.

use std::fmt;

use super::{Plan, Run, readable};
use crate::solver::{Dice, Purpose};

/// The longest message. Under Hamming's code its word has 31 bits.
pub const MAX_BITS: usize = 26;

/// What the wire does to a word.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Noise {
    /// The bits at these positions arrive as their opposites.
    Flips(Vec<usize>),
    /// The bit at this position arrives unreadable.
    Erased(usize),
}

impl Noise {
    /// The positions that it touches.
    pub fn positions(&self) -> &[usize] {
        match self {
            Self::Flips(positions) => positions,
            Self::Erased(position) => std::slice::from_ref(position),
        }
    }
}

/// A puzzle that has passed its checks, so running it cannot fail.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    message: Vec<bool>,
    plan: Plan,
    noise: Noise,
}

impl Default for Setup {
    /// The message 1011 under Hamming's code, with the flip that seed 1 deals.
    fn default() -> Self {
        let message = vec![true, false, true, true];
        Self { message, plan: Plan::default(), noise: Noise::Flips(Vec::new()) }.with_seed(1)
    }
}

impl Setup {
    /// A message on a wire with no noise.
    pub fn new(message: Vec<bool>, plan: Plan) -> Result<Self, SetupError> {
        let is_allowed = (1..=MAX_BITS).contains(&message.len());
        is_allowed.then_some(Self { message, plan, noise: Noise::Flips(Vec::new()) }).ok_or(SetupError::Bits)
    }

    /// The same message under another plan, if that can take the same noise.
    pub fn with_plan(&self, plan: Plan) -> Result<Self, SetupError> {
        Self { plan, ..self.clone() }.with_noise(self.noise.clone())
    }

    /// The same message, with one flip where `seed` puts it.
    #[must_use]
    pub fn with_seed(&self, seed: u64) -> Self {
        Self { noise: Noise::Flips(vec![self.position_from_seed(seed)]), ..self.clone() }
    }

    /// The same message under other noise. Flips may come in any order.
    pub fn with_noise(&self, noise: Noise) -> Result<Self, SetupError> {
        let (touched, word) = (noise.positions(), 1..=self.length());
        for (index, &position) in touched.iter().enumerate() {
            if !word.contains(&position) {
                return Err(SetupError::Position(position));
            } else if touched[..index].contains(&position) {
                return Err(SetupError::Repeated(position));
            }
        }
        let noise = match noise {
            Noise::Flips(_) => Noise::Flips(word.filter(|position| touched.contains(position)).collect()),
            Noise::Erased(_) if self.plan == Plan::Parity => noise,
            Noise::Erased(_) => return Err(SetupError::NeedsParity),
        };
        Ok(Self { noise, ..self.clone() })
    }

    /// The position that a seed picks for the noise. It is the same in every release.
    pub fn position_from_seed(&self, seed: u64) -> usize {
        1 + Dice::new(seed, Purpose::Noise).roll(self.length() as u32) as usize
    }

    /// The bits to send, without check bits.
    pub fn message(&self) -> &[bool] {
        &self.message
    }

    /// The code that guards them.
    pub fn plan(&self) -> Plan {
        self.plan
    }

    /// What the wire does. Its flips are ascending.
    pub fn noise(&self) -> &Noise {
        &self.noise
    }

    /// How many bits are sent, check bits included.
    pub fn length(&self) -> usize {
        self.plan.length(self.message.len())
    }

    /// Sends the message.
    pub fn run(&self) -> Run {
        let sent = self.plan.encode(&self.message);
        let mut received = readable(&sent);
        for &position in self.noise.positions() {
            received[position - 1] = matches!(self.noise, Noise::Flips(_)).then_some(!sent[position - 1]);
        }
        Run { reception: self.plan.receive(&received), sent, received }
    }
}

/// Why a [`Setup`] cannot be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// The message is empty or longer than [`MAX_BITS`].
    Bits,
    /// The word has no such position.
    Position(usize),
    /// This position is flipped twice.
    Repeated(usize),
    /// A bit is erased under a plan other than parity.
    NeedsParity,
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bits => write!(f, "a message holds 1 to {MAX_BITS} bits"),
            Self::Position(position) => write!(f, "the word has no position {position}"),
            Self::Repeated(position) => write!(f, "position {position} is flipped twice"),
            Self::NeedsParity => f.write_str("a bit can be erased only under parity"),
        }
    }
}

impl std::error::Error for SetupError {}
