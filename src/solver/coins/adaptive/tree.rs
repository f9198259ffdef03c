//! A plan in which each reading decides the next weighing.

use std::sync::Arc;

use super::remainder::Remainder;
use crate::solver::coins::census::Census;
use crate::solver::coins::space::{Code, Space};

/// The plan for one [`Remainder`].
#[derive(Debug, Default, PartialEq)]
pub struct Tree {
    pub(super) codes: Vec<Code>,
    /// The first weighing: a count for each stack of the remainder.
    pub(super) counts: Vec<u32>,
    /// The plan for each remainder that this weighing can leave.
    pub(super) branches: Vec<Arc<Tree>>,
    pub census: Census,
}

impl Tree {
    /// Adds the plan for the `class` of possibilities that give one reading.
    pub(super) fn add(&mut self, class: &[Code], branch: Arc<Self>) {
        let worst = branch.codes.iter().position(|&code| code == branch.census.worst).unwrap_or(0);
        for (weighings, &possibilities) in (1..).zip(&branch.census.needing) {
            self.census.count(weighings, possibilities, class[worst]);
        }
        self.branches.push(branch);
    }

    /// Moves on from `self`, the plan as last weighed or else the whole of it, to the plan for the
    /// possibilities that are `alive`. Gives that, and a count for every stack.
    pub fn next(&self, space: &Space, alive: &[Code]) -> (&Self, Vec<u32>) {
        let remainder = Remainder::new(space, alive);
        let tree = self.branches.iter().find(|branch| branch.codes == remainder.codes).map_or(self, |branch| branch);
        let mut counts = vec![0; space.rules.stacks];
        for (&stack, &count) in remainder.stacks.iter().zip(&tree.counts) {
            counts[stack] = count;
        }
        (tree, counts)
    }
}
