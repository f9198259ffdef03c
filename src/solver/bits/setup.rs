//! One message, one plan and what the wire does.

use std::fmt;

use super::{Parity, Plan, Run, readable, side};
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
    parity: Parity,
    noise: Noise,
}

impl Default for Setup {
    /// The message 1011 under Hamming's code, with the flip that seed 1 deals.
    fn default() -> Self {
        Self::quiet(vec![true, false, true, true], Plan::default()).with_seed(1)
    }
}

impl Setup {
    fn quiet(message: Vec<bool>, plan: Plan) -> Self {
        Self { message, plan, parity: Parity::Even, noise: Noise::Flips(Vec::new()) }
    }

    /// A message with even check bits, on a wire with no noise.
    pub fn new(message: Vec<bool>, plan: Plan) -> Result<Self, SetupError> {
        match message.len() {
            count if plan == Plan::Grid && (side(count).pow(2) != count || !(4..=MAX_BITS).contains(&count)) => {
                Err(SetupError::Square)
            }
            1..=MAX_BITS => Ok(Self::quiet(message, plan)),
            _ => Err(SetupError::Bits),
        }
    }

    /// One of the setups in which `word` is what arrives: its message is the one that the receiver ends with.
    pub fn arriving_as(word: &[Option<bool>], plan: Plan, parity: Parity) -> Result<Self, SetupError> {
        if !Self::lengths(plan).contains(&word.len()) {
            return Err(SetupError::Length);
        }
        let quiet = Self::new(plan.message(&plan.receive_as(parity, word).repaired), plan)?.with_parity(parity)?;
        let changed = (1..).zip(quiet.run().received).filter(|&(position, bit)| bit != word[position - 1]);
        let changed: Vec<usize> = changed.map(|(position, _)| position).collect();
        match changed[..] {
            _ if !word.contains(&None) => quiet.with_noise(Noise::Flips(changed)),
            [position] => quiet.with_noise(Noise::Erased(position)),
            _ if plan == Plan::Parity => Err(SetupError::Gaps),
            _ => Err(SetupError::NeedsParity),
        }
    }

    /// The length of every word that a setup can send under `plan`, ascending.
    pub fn lengths(plan: Plan) -> Vec<usize> {
        (1..=MAX_BITS).filter_map(|count| Some(Self::new(vec![false; count], plan).ok()?.length())).collect()
    }

    /// The same message under another plan, if that can take the same parity and noise.
    pub fn with_plan(&self, plan: Plan) -> Result<Self, SetupError> {
        Self::new(self.message.clone(), plan)?.with_parity(self.parity)?.with_noise(self.noise.clone())
    }

    /// The same message, with check bits of this parity.
    pub fn with_parity(&self, parity: Parity) -> Result<Self, SetupError> {
        let is_allowed = parity == Parity::Even || self.plan != Plan::Grid;
        is_allowed.then(|| Self { parity, ..self.clone() }).ok_or(SetupError::OddGrid)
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

    /// What its check bits make each number of ones.
    pub fn parity(&self) -> Parity {
        self.parity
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
        let sent = self.plan.encode_as(self.parity, &self.message);
        let mut received = readable(&sent);
        for &position in self.noise.positions() {
            received[position - 1] = matches!(self.noise, Noise::Flips(_)).then_some(!sent[position - 1]);
        }
        Run { reception: self.plan.receive_as(self.parity, &received), sent, received }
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
    /// A grid's message does not have 4, 9, 16 or 25 bits.
    Square,
    /// A grid is to have odd parity.
    OddGrid,
    /// The plan sends no word of this length.
    Length,
    /// More than one bit is unreadable.
    Gaps,
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bits => write!(f, "a message holds 1 to {MAX_BITS} bits"),
            Self::Position(position) => write!(f, "the word has no position {position}"),
            Self::Repeated(position) => write!(f, "position {position} is flipped twice"),
            Self::NeedsParity => f.write_str("a bit can be erased only under parity"),
            Self::Square => f.write_str("a grid holds 4, 9, 16 or 25 bits"),
            Self::OddGrid => f.write_str("a grid has even parity"),
            Self::Length => f.write_str("the plan sends no word of this length"),
            Self::Gaps => f.write_str("only one bit can be erased"),
        }
    }
}

impl std::error::Error for SetupError {}
