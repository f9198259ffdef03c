//! `mode=compare`: the plans side by side, and the way from each to its worst case.

use super::options::{CoinsPuzzle, PlanName, fake_stacks_text, names};
use super::scene::{growth_chart, weighings_chart};
use super::story::compare::{self as words, ComparedPlan};
use crate::figure::compare::{Charts, Comparison, Rows};
use crate::figure::options::{Choice, watching};
use crate::figure::scene::{Layout, Node, Picture, Poster};
use crate::figure::{Action, Activity, Changes, Notes, Outbox, Showing};
use crate::solver::Meter;
use crate::solver::coins::Plan;
use crate::words::say;

pub struct Compare {
    puzzle: CoinsPuzzle,
    plans: Vec<ComparedPlan>,
    charts: Charts,
}

impl Compare {
    pub async fn new(puzzle: &CoinsPuzzle, notes: &Notes, meter: &Meter) -> Self {
        let (plans, mut charts) = (plans(puzzle, meter).await, Charts::new(notes));
        plans.iter().for_each(|plan| charts.add(plan.entry(), Some(visit(plan))));
        charts.add(words::growth(puzzle), None);
        Self { puzzle: puzzle.clone(), plans, charts }
    }
}

/// Each named plan that suits the puzzle, and then its own `take`.
pub async fn plans(puzzle: &CoinsPuzzle, meter: &Meter) -> Vec<ComparedPlan> {
    let mut named: Vec<_> = PlanName::ALL.iter().map(|name| name.plan()).collect();
    if !named.contains(puzzle.setup.plan()) {
        named.push(puzzle.setup.plan().clone());
    }
    let mut plans = Vec::new();
    for setup in named.into_iter().filter_map(|plan| puzzle.setup.with_plan(plan).ok()) {
        plans.push(ComparedPlan::new(setup, meter).await);
    }
    if let [.., fewest, own] = &mut plans[..]
        && let Plan::Own(_) = own.setup.plan()
    {
        fewest.beaten = own.analysis.works() && own.analysis.worst_case < fewest.analysis.worst_case;
    }
    plans
}

/// The options that open this plan's worst case in the player.
pub fn visit(plan: &ComparedPlan) -> Changes {
    let mut changes = watching(vec![(names::FAKE_STACKS, fake_stacks_text(&plan.setup, &plan.analysis.worst))]);
    if let Some(name) = PlanName::of(plan.setup.plan()) {
        changes.extend([(names::PLAN, name.word().into()), (names::TAKE, String::new())]);
    }
    changes
}

impl Comparison for Compare {
    fn chart(&self, index: usize, layout: Layout) -> Picture {
        match self.plans.get(index) {
            Some(plan) => weighings_chart::draw(&self.puzzle, plan, layout),
            None => growth_chart::draw(&self.puzzle, layout),
        }
    }

    fn caption(&self) -> String {
        words::caption(&self.puzzle, &self.plans)
    }

    fn tables(&self) -> Vec<Rows> {
        words::tables(&self.puzzle, &self.plans)
    }
}

impl Activity for Compare {
    fn act(&mut self, action: &Action, _: &str, _: &mut Outbox) {
        self.charts.act(action);
    }

    fn save(&self) -> Notes {
        self.charts.save(Notes::default())
    }

    fn title(&self) -> String {
        say!(coins.compare_title, stacks = self.puzzle.setup.stacks())
    }

    fn view(&self, showing: &Showing) -> Node {
        self.charts.view(self, showing, None)
    }

    fn poster(&self, _: &Showing, layout: Layout) -> Poster {
        self.charts.poster(self, layout)
    }
}
