//! How a plan fares over every possible deal.

use super::run::Line;
use super::{Hat, Plan, Setup, after, rule, signallers};
use crate::solver::{Meter, Work};

/// The survivors under a plan, without slips, over all equally likely deals.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// The fewest on any deal.
    pub guaranteed: usize,
    /// The average.
    pub mean: f64,
    /// The probability of each number from 0 to all. Tiny ones may underflow to 0.
    pub distribution: Vec<f64>,
    /// A deal on which only `guaranteed` survive.
    pub worst_deal: Vec<Hat>,
}

impl Setup {
    /// Judges the plan exactly, pausing at `meter`. Only a rule can take more than one slice.
    pub async fn analyse(&self, meter: &Meter) -> Analysis {
        let prisoners = self.prisoners();
        meter.spend(prisoners).await;
        let guaranteed = self.guaranteed().unwrap_or(0);
        match self.plan() {
            Plan::Majority => self.majority(guaranteed),
            Plan::Pairs => self.with_gamblers(guaranteed, 2),
            Plan::Guess | Plan::Count | Plan::Parity(_) => self.with_gamblers(guaranteed, 1),
            Plan::Rule(rule) => rule::analyse(rule, prisoners, meter).await,
        }
    }

    /// The fewest survivors on any deal, by formula. A rule has none, and must be analysed.
    pub fn guaranteed(&self) -> Option<usize> {
        let prisoners = self.prisoners();
        match self.plan() {
            Plan::Guess => Some(0),
            Plan::Majority | Plan::Pairs => Some(prisoners / 2),
            Plan::Count => Some(prisoners - signallers(prisoners)),
            Plan::Parity(_) => Some(prisoners - 1),
            Plan::Rule(_) => None,
        }
    }

    /// Judges the plan exactly, without pausing.
    ///
    /// ```
    /// use hats_and_coins::solver::hats::{Plan, Setup};
    ///
    /// let setup = Setup::dealt(100, 2, Plan::Count, 1)?;
    /// let analysis = setup.analysis();
    /// assert_eq!((analysis.guaranteed, analysis.mean), (93, 96.5));
    /// assert_eq!(setup.with_hats(analysis.worst_deal)?.run().survivors(), 93);
    /// # Ok::<(), hats_and_coins::solver::hats::SetupError>(())
    /// ```
    pub fn analysis(&self) -> Analysis {
        let setup = self.clone();
        Work::new(|meter| async move { setup.analyse(&meter).await }).finish()
    }

    /// For a plan that saves `guaranteed`. The others gamble, and stand `stride` apart from position 1.
    /// No gambler's call depends on any gambler's hat, so their fates are independent.
    fn with_gamblers(&self, guaranteed: usize, stride: usize) -> Analysis {
        let gamblers = self.prisoners() - guaranteed;
        let mut distribution = vec![0.0; guaranteed];
        distribution.extend(binomial(gamblers, self.colors()));
        let mean = guaranteed as f64 + gamblers as f64 / f64::from(self.colors());
        Analysis { guaranteed, mean, distribution, worst_deal: self.defeat(gamblers, stride) }
    }

    /// Position 1 gambles, and saves the larger group of the others.
    fn majority(&self, guaranteed: usize) -> Analysis {
        let others = self.prisoners() - 1;
        let (mut distribution, mut mean) = (vec![0.0; others + 2], 0.5);
        for (ones, chance) in binomial(others, 2).into_iter().enumerate() {
            let saved = ones.max(others - ones);
            distribution[saved] += chance / 2.0;
            distribution[saved + 1] += chance / 2.0;
            mean += chance * saved as f64;
        }
        Analysis { guaranteed, mean, distribution, worst_deal: self.defeat(1, 1) }
    }

    /// The most even deal, but with each gambler wearing other than he will call.
    fn defeat(&self, gamblers: usize, stride: usize) -> Vec<Hat> {
        let mut hats: Vec<Hat> = (0..self.colors()).cycle().take(self.prisoners()).collect();
        let mut line = Line::new(self);
        line.play(self, &hats, &[]);
        for (hat, call) in hats.iter_mut().zip(line.calls()).step_by(stride).take(gamblers) {
            *hat = after(call, self.colors());
        }
        hats
    }
}

/// The chance that 0, 1, … of `tries` succeed, each one time in `colors`.
fn binomial(tries: usize, colors: u8) -> Vec<f64> {
    let misses = f64::from(colors - 1);
    let one_fewer = |ways: f64, hits: usize| ways * hits as f64 * misses / (tries - hits + 1) as f64;
    let one_more = |ways: f64, hits: usize| ways * (tries - hits) as f64 / ((hits + 1) as f64 * misses);

    // Working outwards from the peak cannot overflow, and any height will do for it.
    // Its true number of ways, where that is small, keeps short lines free of rounding.
    let peak = (tries + 1) / usize::from(colors);
    let mut ways = vec![0.0; tries + 1];
    ways[peak] = (peak + 1..=tries).rfold(1.0, |ways, hits| one_fewer(ways, hits).min(1e18));
    for hits in (1..=peak).rev() {
        ways[hits - 1] = one_fewer(ways[hits], hits);
    }
    for hits in peak..tries {
        ways[hits + 1] = one_more(ways[hits], hits);
    }
    let total: f64 = ways.iter().sum();
    ways.iter().map(|ways| ways / total).collect()
}
