//! `mode=compare`: plans side by side, and the way from each to its worst case.

mod race;

pub use race::Race;

use super::Changes;
use super::edit::{clear, watching};
use crate::options::coins::{self, CoinsPuzzle, fake_stacks_text};
use crate::options::hats::{self, deal_text};
use crate::options::{Choice, Name};
use crate::solver::Meter;
use crate::solver::coins::Plan;
use crate::solver::hats::Analysis;
use crate::story::compare::{coins::Contender as CoinsContender, hats::Contender as HatsContender};

/// Each named plan that suits the puzzle, and then its own `take`.
pub async fn coin_plans(puzzle: &CoinsPuzzle, meter: &Meter) -> Vec<CoinsContender> {
    let mut plans: Vec<_> = coins::PlanName::ALL.iter().map(|name| name.plan()).collect();
    if !plans.contains(puzzle.setup.plan()) {
        plans.push(puzzle.setup.plan().clone());
    }
    let mut contenders = Vec::new();
    for setup in plans.into_iter().filter_map(|plan| puzzle.setup.with_plan(plan).ok()) {
        contenders.push(CoinsContender::new(setup, meter).await);
    }
    if let [.., fewest, own] = &mut contenders[..]
        && let Plan::Own(_) = own.setup.plan()
    {
        fewest.beaten = own.analysis.works() && own.analysis.worst_case < fewest.analysis.worst_case;
    }
    contenders
}

/// The options that open this plan's worst case in the player.
pub fn visit_coins(plan: &CoinsContender) -> Changes {
    let mut changes = watching(vec![(Name::FakeStacks, fake_stacks_text(&plan.setup, &plan.analysis.worst))]);
    if let Some(name) = coins::PlanName::of(plan.setup.plan()) {
        changes.push((Name::Plan, name.word().into()));
        clear(&mut changes, &[Name::Take]);
    }
    changes
}

/// The options that open this plan's worst deal in the player.
pub fn visit_hats(plan: &HatsContender) -> Changes {
    let mut changes = worst_deal(&plan.analysis);
    if let Some(name) = hats::PlanName::of(plan.setup.plan()) {
        changes.push((Name::Plan, name.word().into()));
        clear(&mut changes, &[Name::Rule]);
        if name != hats::PlanName::Parity {
            clear(&mut changes, &[Name::Counted, Name::Even, Name::Listeners]);
        }
    }
    changes
}

/// The options that play an analysis's worst deal, under whatever plan is set.
pub(super) fn worst_deal(analysis: &Analysis) -> Changes {
    let mut changes = watching(vec![(Name::Hats, deal_text(&analysis.worst_deal))]);
    clear(&mut changes, &[Name::Slips]);
    changes
}
