//! A plan, worked out for one setup.

use std::sync::Arc;

use super::census::Census;
use super::procedure::{Procedure, Series};
use super::space::Space;
use super::{Analysis, Method, Plan, Possibility, Run, Setup, SetupError, Take, blocks, fewest, halving, proof};
use crate::solver::Meter;

/// A setup whose plan has been worked out. Finding one may take a search, so keep it to run
/// other truths. Cloning is cheap.
///
/// ```
/// use hats_and_coins::solver::Work;
/// use hats_and_coins::solver::coins::{Method, Setup, Strategy};
///
/// let work = Work::new(|meter| async move {
///     let strategy = Strategy::find(&Setup::default(), &meter).await;
///     (strategy.run(&meter).await, strategy.analyse(&meter).await)
/// });
/// let (run, analysis) = work.finish(); // Or `advance`, one slice at a time.
/// assert_eq!(run.method(), Method::Numbered);
/// assert!(analysis.proven_fewest());
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Strategy {
    setup: Setup,
    design: Arc<Design>,
}

/// A plan as made from the rules alone.
#[derive(Debug, PartialEq)]
pub(super) struct Design {
    pub method: Method,
    pub steps: Steps,
    /// Its census, if that came with finding it.
    pub census: Option<Census>,
    /// Whether a search has ruled out every shorter plan, if one was made.
    pub shortest: Option<bool>,
}

#[derive(Debug, PartialEq)]
pub(super) enum Steps {
    /// These counts, from each block of stacks in turn.
    Blocks(Vec<u32>),
    /// A procedure that needs the possibilities listed.
    Listed(Procedure),
}

impl Steps {
    /// A count for each stack in each weighing, whatever the readings.
    pub fn fixed(takes: Vec<Vec<u32>>) -> Self {
        Self::Listed(Procedure::Series(Series::fixed(takes)))
    }
}

impl Design {
    pub fn new(method: Method, steps: Steps) -> Self {
        Self { method, steps, census: None, shortest: None }
    }

    pub async fn take_census(&self, space: &Space, meter: &Meter) -> Census {
        match (&self.census, &self.steps) {
            (Some(census), _) => census.clone(),
            (None, Steps::Blocks(counts)) => blocks::census(space, counts.len(), meter).await,
            (None, Steps::Listed(Procedure::Halving)) => halving::census(space),
            (None, Steps::Listed(Procedure::Adaptive(tree))) => tree.census.clone(),
            (None, Steps::Listed(Procedure::Series(series))) => Census::of(series, space, meter).await,
        }
    }
}

impl Strategy {
    /// Works out the setup's plan. The result depends on neither the truth nor the clock.
    pub async fn find(setup: &Setup, meter: &Meter) -> Self {
        let design = match setup.plan() {
            _ if setup.possibilities() == 1 => Design::new(Method::NoWeighing, Steps::Blocks(vec![1])),
            Plan::OneByOne => Design::new(Method::OneByOne, Steps::Blocks(vec![1])),
            Plan::Halving => Design::new(Method::Halving, Steps::Listed(Procedure::Halving)),
            Plan::Fewest => fewest::design(&setup.space, meter).await,
            Plan::Own(takes) => {
                let mut weighings = Vec::new();
                for take in takes {
                    weighings.push(take.counts(setup.stacks()));
                    meter.spend(setup.stacks() / 4).await;
                }
                Design::new(Method::Own, Steps::fixed(weighings))
            }
        };
        Self { setup: setup.clone(), design: Arc::new(design) }
    }

    /// The setup that it was found for.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// How its readings are decoded.
    pub fn method(&self) -> Method {
        self.design.method
    }

    /// The same plan facing other fakes.
    pub fn with_truth(&self, truth: Possibility) -> Result<Self, SetupError> {
        Ok(Self { setup: self.setup.with_truth(truth)?, design: self.design.clone() })
    }

    /// The same plan for `setup`, if that differs in nothing but its truth.
    pub fn for_setup(self, setup: &Setup) -> Option<Self> {
        let alike = self.setup.rules() == setup.rules() && self.setup.plan() == setup.plan();
        alike.then(|| Self { setup: setup.clone(), ..self })
    }

    /// Follows the plan. It learns the truth only through readings.
    pub async fn run(&self, meter: &Meter) -> Run {
        let scale = |take: &Take| self.setup.rules().reading(take, self.setup.truth());
        let (log, finding) = match &self.design.steps {
            Steps::Blocks(counts) => blocks::run(&self.setup.space, counts, &scale, meter).await,
            Steps::Listed(procedure) => procedure.run(&self.setup.space, &scale, meter).await,
        };
        Run { method: self.method(), log, finding }
    }

    /// How the plan fares over every possibility.
    pub async fn analyse(&self, meter: &Meter) -> Analysis {
        let space = &self.setup.space;
        let census = self.design.take_census(space, meter).await;
        let proof = match census.clash {
            None => proof::find(space, census.worst_case(), self.design.shortest, meter).await,
            Some(_) => None,
        };
        Analysis::new(space, census, proof)
    }
}
