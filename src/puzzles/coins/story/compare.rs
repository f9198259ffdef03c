//! Plans for the coins, side by side.

use super::terms;
use crate::figure::compare::{Entry, Rows};
use crate::figure::options::Choice;
use crate::figure::words::{listed, number, rounded, sentences};
use crate::puzzles::coins::options::{CoinsPuzzle, PlanName};
use crate::solver::Meter;
use crate::solver::coins::{Amount, Analysis, Outcomes, Plan, Possibility, Run, Setup, Strategy, one_fake_worst_case};
use crate::words::{say, word};

/// The sizes that the chart of growth marks, and its table lists.
pub const SIZES: [usize; 5] = [1, 10, 100, 1000, 10_000];

/// No picture has room for more possibilities, or more weighings, than this.
const MOST_DRAWN: usize = 40;

/// One plan, judged on every possibility.
#[derive(Clone, Debug)]
pub struct ComparedPlan {
    pub setup: Setup,
    pub analysis: Analysis,
    /// What happens in its worst case.
    pub worst: Run,
    /// What its only weighing can read, if it makes just one and there are few possibilities.
    pub outcomes: Option<Outcomes>,
    /// If there are few possibilities and weighings, each one's readings. Those that begin alike are neighbours.
    pub branches: Vec<(Possibility, Vec<Amount>)>,
    /// Whether it is the solver's plan, and the learner's is shorter. That can happen only without a proof.
    pub beaten: bool,
}

impl ComparedPlan {
    /// Works out the setup's plan, and follows it to each of its ends.
    pub async fn new(setup: Setup, meter: &Meter) -> Self {
        let strategy = Strategy::find(&setup, meter).await;
        let analysis = strategy.analyse(meter).await;
        let facing = |truth: &Possibility| strategy.with_truth(truth.clone()).unwrap_or_else(|_| strategy.clone());
        let worst = facing(&analysis.worst).run(meter).await;
        let few = setup.possibilities().max(analysis.worst_case) <= MOST_DRAWN;
        let truths: Vec<Possibility> = if few { setup.each_possibility().collect() } else { Vec::new() };
        let mut branches: Vec<(Possibility, Vec<Amount>)> = Vec::new();
        for truth in truths {
            let run = facing(&truth).run(meter).await;
            let readings: Vec<Amount> = run.weighings().iter().map(|weighing| weighing.reading).collect();
            let shared = |index: &usize| branches[*index].1.iter().zip(&readings).take_while(|(a, b)| a == b).count();
            let nearest = (0..branches.len()).max_by_key(shared);
            branches.insert(nearest.map_or(0, |index| index + 1), (truth, readings));
        }
        let outcomes = (few && analysis.worst_case == 1).then(|| worst.outcomes(0, MOST_DRAWN)).flatten();
        Self { setup, analysis, worst, outcomes, branches, beaten: false }
    }

    pub fn name(&self) -> String {
        if self.beaten { say!(coins.plan_beaten) } else { name(self.setup.plan()) }
    }

    pub fn entry(&self) -> Entry {
        let (plan, analysis) = (self.name(), &self.analysis);
        let summary = match analysis.works() {
            true => say!(figure.worst_and_average, worst = analysis.worst_case, average = rounded(analysis.mean, 2)),
            false => say!(coins.fails_on, count = analysis.unsettled, answers = self.setup.possibilities()),
        };
        let proof = if analysis.proven_fewest() { say!(coins.none_better) } else { String::new() };
        Entry { description: sentences(&[&say!(coins.chart, plan, summary), &proof]), heading: [plan, summary] }
    }
}

pub fn name(plan: &Plan) -> String {
    PlanName::of(plan).map_or(word!(coins.plan_own), |name| PlanName::LABELS[name as usize]).text()
}

pub fn tree_legend(setup: &Setup) -> String {
    if setup.fake_weights().len() == 1 { say!(coins.legend_tree) } else { say!(coins.legend_tree_with_weights) }
}

pub fn caption(puzzle: &CoinsPuzzle, plans: &[ComparedPlan]) -> String {
    let proven = plans.iter().find(|plan| plan.analysis.proven_fewest()).map(|plan| plan.analysis.worst_case);
    let bound = proven.filter(|&least| least > 1).map(|weighings| say!(coins.none_fewer, weighings));
    let beaten = plans.iter().any(|plan| plan.beaten).then(|| say!(coins.yours_is_better));
    let about = say!(coins.compare_caption, stacks = puzzle.setup.stacks(), answers = puzzle.setup.possibilities());
    sentences(&[&about, &beaten.unwrap_or_default(), &bound.unwrap_or_default(), &say!(coins.compare_dots)])
}

/// The chart of weighings against the number of stacks.
pub fn growth(puzzle: &CoinsPuzzle) -> Entry {
    let (size, stacks) = (terms::stack_size(puzzle), SIZES[4]);
    let at_most = |plan: Plan| {
        say!(coins.plan_and_count, plan = name(&plan), count = one_fake_worst_case(&plan, stacks, puzzle.setup.coins()))
    };
    let plans = listed(&PlanName::ALL.iter().map(|name| at_most(name.plan())).collect::<Vec<_>>());
    Entry {
        heading: [say!(coins.growth), say!(coins.growth_terms, size)],
        description: say!(coins.growth_chart, size, stacks, plans),
    }
}

pub fn tables(puzzle: &CoinsPuzzle, plans: &[ComparedPlan]) -> Vec<Rows> {
    let mut exact =
        vec![vec![say!(coins.table_weighings), say!(figure.at_worst), say!(figure.average), say!(coins.table_works)]];
    for plan @ ComparedPlan { analysis, .. } in plans {
        let works = if analysis.works() { say!(figure.yes) } else { say!(figure.no) };
        exact.push(vec![plan.name(), number(analysis.worst_case), rounded(analysis.mean, 2), works]);
    }
    let mut growth = vec![vec![say!(coins.table_growth)]];
    growth.extend(SIZES.map(|stacks| vec![say!(coins.stack_count, stacks)]));
    for plan in PlanName::ALL.iter().map(|name| name.plan()) {
        growth[0].push(name(&plan));
        for (cells, stacks) in growth[1..].iter_mut().zip(SIZES) {
            cells.push(number(one_fake_worst_case(&plan, stacks, puzzle.setup.coins())));
        }
    }
    vec![exact, growth]
}
