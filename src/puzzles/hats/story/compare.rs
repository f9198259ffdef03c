//! Plans for the hats, side by side.

use super::odds;
use crate::figure::compare::{Entry, Rows};
use crate::figure::words::{listed, number, rounded};
use crate::puzzles::hats::options::PlanName;
use crate::solver::hats::{Analysis, Setup};
use crate::words::{say, word};

/// How many random deals one run plays.
pub const DEALS: usize = 10_000;

/// One plan, judged exactly and by trial.
#[derive(Clone, Debug)]
pub struct ComparedPlan {
    pub setup: Setup,
    pub analysis: Analysis,
    /// How many random deals have left each number of survivors.
    pub counts: Vec<u32>,
}

impl ComparedPlan {
    fn name(&self) -> String {
        PlanName::of(self.setup.plan()).map_or(word!(hats.your_rule), |name| PlanName::LABELS[name as usize]).text()
    }

    pub fn entry(&self) -> Entry {
        let description = say!(hats.named_chart, plan = self.name(), chart = odds::description(&self.analysis));
        Entry { heading: [self.name(), odds::summary(&self.analysis)], description }
    }

    /// The fewest survivors of any random deal.
    fn fewest(&self) -> String {
        number(self.counts.iter().position(|&count| count > 0).unwrap_or(0))
    }
}

/// What the charts show, after so many random `lines`.
pub fn caption(plans: &[ComparedPlan], lines: usize, running: bool) -> String {
    if running {
        say!(hats.compare_running, lines)
    } else if lines > 0 {
        let fewest = plans.iter().map(|plan| say!(hats.plan_and_count, plan = plan.name(), count = plan.fewest()));
        say!(hats.compare_done, lines, fewest = listed(&fewest.collect::<Vec<_>>()))
    } else {
        say!(hats.compare_caption)
    }
}

/// The exact figures, then those of any random deals.
pub fn tables(plans: &[ComparedPlan], dealt: usize) -> Vec<Rows> {
    let mut exact =
        vec![vec![say!(hats.table_freed), say!(figure.at_worst), say!(figure.average), say!(hats.table_usual)]];
    let mut tried = vec![vec![say!(hats.random_lines, lines = dealt), say!(hats.table_fewest), say!(figure.average)]];
    for plan @ ComparedPlan { analysis, .. } in plans {
        exact.push(vec![plan.name(), number(analysis.guaranteed), rounded(analysis.mean, 2), odds::usual(analysis)]);
        let freed: u32 = (0..).zip(&plan.counts).map(|(survivors, count)| survivors * count).sum();
        tried.push(vec![plan.name(), plan.fewest(), rounded(f64::from(freed) / dealt.max(1) as f64, 2)]);
    }
    if dealt > 0 { vec![exact, tried] } else { vec![exact] }
}
