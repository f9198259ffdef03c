//! A plan tried on one random deal after another.

use super::run::Line;
use super::{Hat, Setup};
use crate::solver::{Dice, Purpose};

/// The survivors of each of an endless series of random deals, without slips.
/// The setup's seed fixes the series.
///
/// ```
/// use hats_and_coins::solver::hats::{Plan, Setup};
///
/// let setup = Setup::dealt(100, 2, Plan::default(), 1)?;
/// assert!(setup.trials().take(50).all(|survivors| survivors >= 99));
/// # Ok::<(), hats_and_coins::solver::hats::SetupError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Trials {
    setup: Setup,
    dice: Dice,
    hats: Vec<Hat>,
    line: Line,
}

impl Setup {
    /// Starts trying this plan on random deals of this size.
    pub fn trials(&self) -> Trials {
        let dice = Dice::new(self.seed(), Purpose::Trial);
        Trials { setup: self.clone(), dice, hats: self.hats().to_vec(), line: Line::new(self) }
    }
}

impl Iterator for Trials {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        self.hats.fill_with(|| self.dice.roll(self.setup.colors().into()) as Hat);
        Some(self.line.play(&self.setup, &self.hats, &[]))
    }

    fn nth(&mut self, skipped: usize) -> Option<usize> {
        self.dice.skip(skipped as u64 * self.hats.len() as u64);
        self.next()
    }
}
