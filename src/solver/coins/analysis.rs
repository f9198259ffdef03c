//! How a plan fares over all equally likely possibilities. Exact, never sampled.

use super::census::Census;
use super::digits::places;
use super::space::Space;
use super::{Plan, Possibility, Proof};

/// How a plan fares over all equally likely possibilities.
///
/// ```
/// use hats_and_coins::solver::coins::{Plan, Setup};
///
/// let analysis = Setup::default().with_plan(Plan::Halving)?.analysis();
/// assert_eq!(analysis.needing, [0, 0, 0, 6, 4]);
/// assert_eq!((analysis.worst_case, analysis.mean), (4, 3.4));
/// assert!(analysis.works() && !analysis.proven_fewest());
/// # Ok::<(), hats_and_coins::solver::coins::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// Two possibilities with the same readings, if the plan has any.
    pub clash: Option<[Possibility; 2]>,
    /// The most weighings that any possibility takes.
    pub worst_case: usize,
    /// The mean number of weighings.
    pub mean: f64,
    /// The weighings of all possibilities together, for writing the mean exactly.
    pub total_weighings: u64,
    /// How many possibilities take each number of weighings from 0 to `worst_case`. Those that
    /// are never settled take all of the plan's weighings.
    pub needing: Vec<usize>,
    /// How many possibilities are never settled.
    pub unsettled: usize,
    /// A possibility that takes `worst_case` weighings. If there is a clash, it is part of it.
    pub worst: Possibility,
    /// Why no plan has a smaller worst case, if that is known.
    pub proof: Option<Proof>,
}

impl Analysis {
    pub(super) fn new(space: &Space, census: Census, proof: Option<Proof>) -> Self {
        let total_weighings = (0..).zip(&census.needing).map(|(weighings, &count)| weighings * count as u64).sum();
        Self {
            clash: census.clash.map(|pair| pair.map(|code| space.possibility(code))),
            worst_case: census.worst_case(),
            mean: total_weighings as f64 / space.size as f64,
            total_weighings,
            unsettled: census.unsettled,
            worst: space.possibility(census.clash.map_or(census.worst, |pair| pair[0])),
            needing: census.needing,
            proof,
        }
    }

    /// Whether the plan settles every possibility.
    pub fn works(&self) -> bool {
        self.clash.is_none()
    }

    /// Whether it is proven that no plan has a smaller worst case.
    pub fn proven_fewest(&self) -> bool {
        self.proof.is_some()
    }
}

/// The worst case of a plan when exactly one of `stacks` is fake and its weight is known, by formula.
///
/// ```
/// use hats_and_coins::solver::coins::{Plan, one_fake_worst_case};
///
/// let worst = [Plan::OneByOne, Plan::Halving, Plan::Fewest].map(|plan| one_fake_worst_case(&plan, 100, 10));
/// assert_eq!(worst, [99, 7, 2]);
/// ```
pub fn one_fake_worst_case(plan: &Plan, stacks: usize, coins: u32) -> usize {
    match plan {
        Plan::OneByOne => stacks.saturating_sub(1),
        Plan::Halving => places(2, stacks),
        Plan::Fewest => places(u64::from(coins.max(1)) + 1, stacks),
        Plan::Own(takes) => takes.len(),
    }
}
