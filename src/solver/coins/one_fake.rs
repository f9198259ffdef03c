//! The classic kind of setup, which needs no search. A program that needs no other links much less.

use super::candidates::Candidates;
use super::gauge::Gauge;
use super::{Analysis, Method, Plan, Run, Setup, Take, blocks, digits, halving, proof};
use crate::solver::Meter;

/// The run and analysis that a [`super::Strategy`] would give, if `setup` has one fake of one weight
/// and a named plan.
pub async fn solve_one_fake(setup: &Setup, meter: &Meter) -> Option<(Run, Analysis)> {
    let space = &setup.space;
    let scale = |take: &Take| setup.rules().reading(take, setup.truth());
    let (method, weighings, census) = match setup.plan() {
        _ if !setup.has_one_known_fake() => return None,
        Plan::Own(_) => return None,
        _ if space.size == 1 => (Method::NoWeighing, Vec::new(), blocks::census(space, 1, meter).await),
        Plan::OneByOne => (Method::OneByOne, Vec::new(), blocks::census(space, 1, meter).await),
        Plan::Halving => (Method::Halving, Vec::new(), halving::census(space)),
        Plan::Fewest => digits::plan(space, meter).await,
    };
    let (log, finding) = if method == Method::OneByOne {
        blocks::run(space, &[1], &scale, meter).await
    } else {
        let (mut candidates, mut weighings) = (Candidates::new(space, meter).await, weighings.into_iter());
        while candidates.alive.len() > 1 {
            let counts =
                if method == Method::Halving { halving::counts(space, &candidates.alive) } else { weighings.next()? };
            candidates.weigh(&counts, &Gauge::new(space, &counts), &scale, meter).await;
        }
        candidates.finish()
    };
    let proof = proof::by_counting(space, census.worst_case());
    Some((Run { method, log, finding }, Analysis::new(space, census, proof)))
}
