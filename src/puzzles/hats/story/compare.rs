//! Plans for the hats, side by side.

use super::{invent_game, odds};
use crate::figure::compare::{Entry, Rows, row};
use crate::figure::options::Choice;
use crate::figure::words::{capital, counted, number, rounded};
use crate::puzzles::hats::options::PlanName;
use crate::solver::hats::{Analysis, Setup};

/// How many random deals one run plays.
pub const DEALS: usize = 10_000;
pub const RUN: &str = "Try 10,000 times";
pub const STOP: &str = "Stop trying";
pub const DEALING: &str = "Trying…";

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
        PlanName::of(self.setup.plan()).map_or(invent_game::YOUR_RULE.into(), |name| capital(name.word()))
    }

    pub fn entry(&self) -> Entry {
        let description = format!("{}. {}", self.name(), odds::description(&self.analysis));
        Entry { heading: [self.name(), odds::summary(&self.analysis)], description }
    }

    /// The fewest survivors of any random deal.
    fn fewest(&self) -> String {
        number(self.counts.iter().position(|&count| count > 0).unwrap_or(0))
    }
}

pub fn title(prisoners: usize) -> String {
    format!("The hat puzzle: plans for {}, compared", counted(prisoners, "prisoner"))
}

/// What the charts show, after `dealt` random deals.
pub fn caption(plans: &[ComparedPlan], dealt: usize, running: bool) -> String {
    let deals = counted(dealt, "random line");
    if running {
        format!("{deals} so far. Their results, in gold, are filling the exact outlines.")
    } else if dealt > 0 {
        let fewest: Vec<String> = plans.iter().map(|plan| [plan.name(), plan.fewest()].join("\u{a0}")).collect();
        format!("Gold shows {deals}, inside the exact outlines. The fewest freed: {}.", fewest.join(", "))
    } else {
        "Each chart shows how many prisoners a plan frees. Taller is likelier. The flag marks how many it is \
         sure to free, and ▲ the average."
            .into()
    }
}

/// The exact figures, then those of any random deals.
pub fn tables(plans: &[ComparedPlan], dealt: usize) -> Vec<Rows> {
    let mut exact = vec![row(&["Prisoners freed", "At worst", "Average", "At least 9 times in 10"])];
    let mut tried = vec![row(&[&counted(dealt, "random line"), "Fewest freed", "Average"])];
    for plan in plans {
        let (name, analysis) = (plan.name(), &plan.analysis);
        exact.push(row(&[&name, &number(analysis.guaranteed), &rounded(analysis.mean, 2), &odds::usual(analysis)]));
        let freed: u32 = (0..).zip(&plan.counts).map(|(survivors, count)| survivors * count).sum();
        tried.push(row(&[&name, &plan.fewest(), &rounded(f64::from(freed) / dealt.max(1) as f64, 2)]));
    }
    if dealt > 0 { vec![exact, tried] } else { vec![exact] }
}
