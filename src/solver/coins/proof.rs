//! Reasons why no plan can do better.

use super::adaptive;
use super::digits::{labels, places};
use super::distinct::{self, EFFORT, Single};
use super::space::Space;
use crate::solver::Meter;

/// Why no plan, even one that adapts to its readings, has a smaller worst case than `w` weighings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Proof {
    /// There is one possibility, so `w` is 0.
    NoWeighingNeeded,
    /// There are several possibilities, so one weighing is needed, and `w` is 1.
    AtLeastOne,
    /// One weighing has at most `readings` outcomes, so `w − 1` weighings tell at most `reach`
    /// possibilities apart, which is too few.
    Counting {
        /// How many possibilities there are.
        possibilities: usize,
        /// The most different readings of any one take.
        readings: u64,
        /// `readings` to the power `w − 1`.
        reach: u64,
    },
    /// At most one fake, of uncertain weight. Even if that weight is given, a weighing has at most
    /// `readings` outcomes and `w − 1` weighings at most `reach`. Each stack needs one, and cannot
    /// have the one in which all looks genuine, since that would leave its weight in doubt.
    EveryStackWeighed {
        /// How many stacks there are. This is at least `reach`.
        stacks: usize,
        /// One more than the coins in a stack.
        readings: u64,
        /// `readings` to the power `w − 1`.
        reach: u64,
    },
    /// A complete search found no plan that works in `w − 1` weighings.
    Exhaustive,
}

/// The proof, if there is one, that a sound plan with this worst case cannot be bettered.
/// `shortest` is what a search for a shorter plan has shown, if one has been made.
pub(super) async fn find(space: &Space, worst_case: usize, shortest: Option<bool>, meter: &Meter) -> Option<Proof> {
    let counted = by_counting(space, worst_case);
    // With one fake of known weight, the digits do as well as counting allows, so no search could prove more.
    if counted.is_some() || (space.most == 1 && space.excesses.len() == 1) {
        return counted;
    }
    let shortest = match shortest {
        Some(known) => known,
        None if worst_case == 2 => distinct::find(space, EFFORT, meter).await == Single::Impossible,
        None => adaptive::rules_out(space, worst_case - 1, meter).await,
    };
    shortest.then_some(Proof::Exhaustive)
}

/// The proof, if there is one that needs no search, that `weighings` are needed.
pub(super) fn by_counting(space: &Space, weighings: usize) -> Option<Proof> {
    let reach = |readings: u64| readings.pow(weighings as u32 - 1);
    let (readings, digits) = (space.most_readings(), u64::from(space.rules.coins) + 1);
    match weighings {
        0 => Some(Proof::NoWeighingNeeded),
        1 => Some(Proof::AtLeastOne),
        _ if places(readings, space.size) >= weighings => {
            Some(Proof::Counting { possibilities: space.size, readings, reach: reach(readings) })
        }
        _ if space.most == 1 && places(digits, labels(space)) >= weighings => {
            Some(Proof::EveryStackWeighed { stacks: space.rules.stacks, readings: digits, reach: reach(digits) })
        }
        _ => None,
    }
}
