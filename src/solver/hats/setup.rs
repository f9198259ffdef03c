//! One deal under one plan, checked when it is built.

use super::{Hat, Plan, SetupError};
use crate::solver::{Dice, Purpose};

/// The longest line.
pub const MAX_PRISONERS: usize = 10_000;
/// The longest line under a [`Rule`](super::Rule).
pub const MAX_RULE_PRISONERS: usize = 200;
/// The most colours.
pub const MAX_COLORS: u8 = 10;

/// A line of hats, the agreed plan and who slips. Running it cannot fail.
///
/// ```
/// use hats_and_coins::solver::hats::{Plan, Setup, SetupError};
///
/// let setup = Setup::dealt(10, 3, Plan::default(), 7)?.with_slips(vec![4])?;
/// assert!(setup.run().wrong().ends_with(&[4, 5]));
/// assert_eq!(setup.with_plan(Plan::Majority), Err(SetupError::NeedsTwoColors));
/// # Ok::<(), SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    hats: Vec<Hat>,
    colors: u8,
    plan: Plan,
    slips: Vec<usize>,
    /// The slips that land further round than the next colour, and how far.
    far_slips: Vec<(usize, Hat)>,
    seed: u64,
}

/// The hats that `seed` deals, from position 1. They never change between releases.
pub fn deal(prisoners: usize, colors: u8, seed: u64) -> Vec<Hat> {
    let mut dice = Dice::new(seed, Purpose::Deal);
    (0..prisoners).map(|_| dice.roll(colors.into()) as Hat).collect()
}

impl Default for Setup {
    /// The classic puzzle: 100 prisoners in two colours, dealt from seed 1.
    fn default() -> Self {
        let (hats, plan) = (deal(100, 2, 1), Plan::default());
        Self { hats, colors: 2, plan, slips: Vec::new(), far_slips: Vec::new(), seed: 1 }
    }
}

impl Setup {
    /// The given hats, from position 1, with no slips and seed 1 for any guesses.
    pub fn new(hats: Vec<Hat>, colors: u8, plan: Plan) -> Result<Self, SetupError> {
        Self { hats, colors, plan, slips: Vec::new(), far_slips: Vec::new(), seed: 1 }.checked()
    }

    /// The hats and guesses that `seed` gives, with no slips.
    pub fn dealt(prisoners: usize, colors: u8, plan: Plan, seed: u64) -> Result<Self, SetupError> {
        if prisoners > MAX_PRISONERS {
            return Err(SetupError::Prisoners);
        }
        Ok(Self::new(deal(prisoners, colors, seed), colors, plan)?.with_seed(seed))
    }

    /// A copy under another plan.
    pub fn with_plan(&self, plan: Plan) -> Result<Self, SetupError> {
        Self { plan, ..self.clone() }.checked()
    }

    /// A copy with another deal, which may be of another length.
    pub fn with_hats(&self, hats: Vec<Hat>) -> Result<Self, SetupError> {
        Self { hats, ..self.clone() }.checked()
    }

    /// A copy in which just these positions, in any order, call the colour after the one they mean.
    pub fn with_slips(&self, positions: Vec<usize>) -> Result<Self, SetupError> {
        let mut slipping = vec![false; self.prisoners()];
        for position in positions {
            *slipping.get_mut(position.wrapping_sub(1)).ok_or(SetupError::Slip(position))? = true;
        }
        let slips = (1..=self.prisoners()).filter(|position| slipping[position - 1]).collect();
        Ok(Self { slips, ..self.without_slips() })
    }

    /// A copy in which `position` makes this call. It is a slip unless it is the one that he means.
    ///
    /// ```
    /// use hats_and_coins::solver::hats::{Plan, Setup};
    ///
    /// let setup = Setup::new(vec![0, 1, 2], 4, Plan::default())?;
    /// assert!(setup.with_call(2, 1)?.slips().is_empty());
    /// assert_eq!(setup.with_call(2, 0)?.run().call(2), 0);
    /// # Ok::<(), hats_and_coins::solver::hats::SetupError>(())
    /// ```
    pub fn with_call(&self, position: usize, call: Hat) -> Result<Self, SetupError> {
        if !(1..=self.prisoners()).contains(&position) {
            return Err(SetupError::Slip(position));
        }
        if call >= self.colors {
            return Err(SetupError::Hat(position));
        }
        let distance = (call + self.colors - self.run().turn(position).meant) % self.colors;
        let mut setup = self.clone();
        setup.slips.retain(|&slip| slip != position);
        setup.far_slips.retain(|slip| slip.0 != position);
        if distance > 0 {
            setup.slips.insert(setup.slips.partition_point(|&slip| slip < position), position);
        }
        if distance > 1 {
            setup.far_slips.push((position, distance));
        }
        Ok(setup)
    }

    /// What `position` calls if he slips when he means `meant`.
    pub(super) fn slip(&self, position: usize, meant: Hat) -> Hat {
        let distance = self.far_slips.iter().find(|slip| slip.0 == position).map_or(1, |slip| slip.1);
        (meant + distance) % self.colors
    }

    /// A copy in which nobody slips.
    #[must_use]
    pub fn without_slips(&self) -> Self {
        Self { slips: Vec::new(), far_slips: Vec::new(), ..self.clone() }
    }

    /// The same hats, with another seed for guesses and trials.
    #[must_use]
    pub fn with_seed(&self, seed: u64) -> Self {
        Self { seed, ..self.clone() }
    }

    /// How many stand in the line.
    pub fn prisoners(&self) -> usize {
        self.hats.len()
    }

    /// How many colours a hat can have.
    pub fn colors(&self) -> u8 {
        self.colors
    }

    /// The deal, from position 1.
    pub fn hats(&self) -> &[Hat] {
        &self.hats
    }

    /// The agreed plan.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The positions that slip, ascending.
    pub fn slips(&self) -> &[usize] {
        &self.slips
    }

    /// The seed for guesses and trials.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    fn checked(self) -> Result<Self, SetupError> {
        let prisoners = self.prisoners();
        let stray_hat = self.hats.iter().position(|&hat| hat >= self.colors);
        Err(match (&self.plan, stray_hat, self.slips.last()) {
            _ if !(1..=MAX_PRISONERS).contains(&prisoners) => SetupError::Prisoners,
            _ if !(2..=MAX_COLORS).contains(&self.colors) => SetupError::Colors,
            (_, Some(index), _) => SetupError::Hat(index + 1),
            (_, _, Some(&slip)) if slip > prisoners => SetupError::Slip(slip),
            (plan, ..) if plan.needs_two_colors() && self.colors != 2 => SetupError::NeedsTwoColors,
            (Plan::Parity(agreed), ..) if agreed.counted.max(agreed.even) > 1 => SetupError::Convention,
            (Plan::Rule(_), ..) if prisoners > MAX_RULE_PRISONERS => SetupError::RulePrisoners,
            (Plan::Rule(rule), ..) if !rule.is_well_formed() => SetupError::Rule,
            _ => return Ok(self),
        })
    }
}
