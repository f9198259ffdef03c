//! A search through plans in which each reading decides the next weighing.
//!
//! Given the effort it is complete, so it either finds a plan or proves that there is none.

mod memory;
mod pan;
mod remainder;
mod search;
mod tree;

use std::sync::Arc;

pub use tree::Tree;

use super::space::Space;
use crate::solver::Meter;
use search::Search;

/// The effort allowed for one setup. Published plans depend on it.
pub const EFFORT: usize = 14_000_000;
/// With more possibilities than this, the effort would run out before any plan was whole.
const MAX_SIZE: usize = 1 << 16;
/// With more possibilities than this, going through every take would never finish.
const MAX_EXHAUSTED: usize = 1 << 13;

/// How a search for a plan ended.
pub enum Answer {
    /// This plan is short enough.
    Found(Arc<Tree>),
    /// No plan is.
    Impossible,
    /// The search was cut short.
    Unknown,
}

/// Looks for a plan with at most this many `weighings`, and takes what it spends from `effort`.
pub async fn find(space: &Space, weighings: usize, effort: &mut usize, meter: &Meter) -> Answer {
    if !space.bitwise || space.size > MAX_SIZE {
        return Answer::Unknown;
    }
    let (codes, mut search) = (space.list(meter).await, Search::new(space, *effort, meter));
    loop {
        let answer = Box::pin(search.settle(&codes, weighings)).await;
        *effort = search.effort;
        if *effort == 0 || !matches!(answer, Answer::Unknown) {
            return answer;
        }
        search.round += 1;
    }
}

/// Whether a search shows that this many `weighings` are too few.
pub async fn rules_out(space: &Space, weighings: usize, meter: &Meter) -> bool {
    let mut effort = EFFORT;
    space.size <= MAX_EXHAUSTED && matches!(find(space, weighings, &mut effort, meter).await, Answer::Impossible)
}
