//! Plans for the coins, side by side.

use super::terms;
use crate::figure::compare::{Entry, Rows, row};
use crate::figure::options::Choice;
use crate::figure::words::{counted, number, rounded};
use crate::puzzles::coins::options::{CoinsPuzzle, PlanName};
use crate::solver::Meter;
use crate::solver::coins::{Amount, Analysis, Outcomes, Plan, Possibility, Run, Setup, Strategy, one_fake_worst_case};

pub const PATH_LEGEND: &str = "possibilities left in its worst case";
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

    pub fn name(&self) -> &'static str {
        if self.beaten { "Solver’s best" } else { name(self.setup.plan()) }
    }

    pub fn entry(&self) -> Entry {
        let (name, analysis) = (self.name(), &self.analysis);
        let summary = match analysis.works() {
            true => format!("{} at worst, {} on average", number(analysis.worst_case), rounded(analysis.mean, 2)),
            false => format!("fails on {} of {}", number(analysis.unsettled), number(self.setup.possibilities())),
        };
        let proof = if analysis.proven_fewest() { " No plan has a better worst case." } else { "" };
        Entry { description: format!("{name}. Chart of weighings: {summary}.{proof}"), heading: [name.into(), summary] }
    }
}

pub fn name(plan: &Plan) -> &'static str {
    PlanName::of(plan).map_or("Your weighings", |name| ["One by one", "Halving", "Fewest"][name as usize])
}

pub fn tree_legend(setup: &Setup) -> &'static str {
    match setup.fake_weights() {
        [_] => "each fork is a weighing; each coin, the fake found",
        _ => "each fork is a weighing; coins show stack:weight",
    }
}

/// Under a step of the worst case.
pub fn after(weighings: usize) -> String {
    if weighings == 0 { "at first".into() } else { format!("after {}", number(weighings)) }
}

pub fn title(puzzle: &CoinsPuzzle) -> String {
    format!("The coin puzzle: plans for {}, compared", counted(puzzle.setup.stacks(), "stack"))
}

pub fn caption(puzzle: &CoinsPuzzle, plans: &[ComparedPlan]) -> String {
    let proven = plans.iter().find(|plan| plan.analysis.proven_fewest()).map(|plan| plan.analysis.worst_case);
    let bound = match proven {
        Some(least @ 2..) => format!(" No plan can promise fewer than {}.", counted(least, "weighing")),
        _ => String::new(),
    };
    let beaten = if plans.iter().any(|plan| plan.beaten) { " Yours beats the best that the solver found!" } else { "" };
    format!(
        "Each plan’s weighings for {}, counted over {}.{beaten}{bound} In the last chart, dots mark that many stacks.",
        counted(puzzle.setup.stacks(), "stack"),
        terms::possibilities(puzzle.setup.possibilities())
    )
}

/// The chart of weighings against the number of stacks.
pub fn growth(puzzle: &CoinsPuzzle) -> Entry {
    let setup = &puzzle.setup;
    let terms = format!("one fake of known weight; {} a stack", terms::stack_size(puzzle));
    let mut description = format!("Chart of weighings at worst against stacks ({terms}). For 10,000 stacks");
    for plan in PlanName::ALL.iter().map(|name| name.plan()) {
        description += &format!(", {}: {}", name(&plan), number(one_fake_worst_case(&plan, SIZES[4], setup.coins())));
    }
    Entry { heading: ["Weighings for more stacks".into(), terms], description }
}

pub fn tables(puzzle: &CoinsPuzzle, plans: &[ComparedPlan]) -> Vec<Rows> {
    let mut exact = vec![row(&["Weighings", "At worst", "Average", "Always settles it"])];
    for plan @ ComparedPlan { analysis, .. } in plans {
        let works = if analysis.works() { "yes" } else { "no" };
        exact.push(row(&[plan.name(), &number(analysis.worst_case), &rounded(analysis.mean, 2), works]));
    }
    let mut growth = vec![row(&["At worst, with one fake"])];
    growth.extend(SIZES.map(|stacks| vec![counted(stacks, "stack")]));
    for plan in PlanName::ALL.iter().map(|name| name.plan()) {
        growth[0].push(name(&plan).into());
        for (cells, stacks) in growth[1..].iter_mut().zip(SIZES) {
            cells.push(number(one_fake_worst_case(&plan, stacks, puzzle.setup.coins())));
        }
    }
    vec![exact, growth]
}
