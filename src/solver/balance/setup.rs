//! A puzzle that has passed its checks.

use super::{MAX_COINS, MAX_WEIGHINGS, MIN_COINS, Pans, Possibility, Rules, Run, SetupError, Suspects, Way};
use crate::solver::{Dice, Purpose};

/// The rules, the plan and the truth. Running it cannot fail.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    rules: Rules,
    own_plan: Option<Vec<Pans>>,
    truth: Possibility,
}

impl Default for Setup {
    fn default() -> Self {
        Self::dealt(Rules::default())
    }
}

impl Setup {
    /// The plan with the fewest weighings, and the fake that seed 1 deals.
    pub fn new(rules: Rules) -> Result<Self, SetupError> {
        if (MIN_COINS..=MAX_COINS).contains(&rules.coins) { Ok(Self::dealt(rules)) } else { Err(SetupError::Coins) }
    }

    fn dealt(rules: Rules) -> Self {
        Self { rules, own_plan: None, truth: deal(&rules, 1) }
    }

    /// The same, with the fake that `seed` deals. That never changes between releases.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { truth: deal(&self.rules, seed), ..self }
    }

    pub fn with_truth(self, truth: Possibility) -> Result<Self, SetupError> {
        if self.rules.allows(truth) { Ok(Self { truth, ..self }) } else { Err(SetupError::Truth) }
    }

    /// The same with a fixed plan: these weighings in turn, until the goal is reached.
    pub fn with_plan(self, plan: Vec<Pans>) -> Result<Self, SetupError> {
        if plan.len() > MAX_WEIGHINGS {
            return Err(SetupError::Weighings);
        }
        plan.iter().try_for_each(|pans| pans.check(&self.rules))?;
        Ok(Self { own_plan: Some(plan), ..self })
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn truth(&self) -> Possibility {
        self.truth
    }

    pub fn own_plan(&self) -> Option<&[Pans]> {
        self.own_plan.as_deref()
    }

    /// Every possibility.
    pub fn suspects(&self) -> Suspects {
        Suspects::all(self.rules)
    }

    /// What the plan weighs next, when `done` weighings have left `suspects`. It never sees the truth.
    pub fn next_weighing(&self, done: usize, suspects: &Suspects) -> Option<Pans> {
        suspects.doubt()?;
        match &self.own_plan {
            Some(plan) => plan.get(done).cloned(),
            None => suspects.best_weighing(),
        }
    }

    /// Follows the plan against the truth.
    pub fn run(&self) -> Run {
        let mut run = Run::truthful(self);
        while let Some(pans) = self.next_weighing(run.weighings().len(), run.suspects()) {
            run.weigh_checked(pans);
        }
        run
    }
}

fn deal(rules: &Rules, seed: u64) -> Possibility {
    let mut dice = Dice::new(seed, Purpose::Deal);
    let coin = dice.roll(rules.coins as u32) as usize + 1;
    Possibility { coin, way: rules.fake.unwrap_or(Way::BOTH[dice.roll(2) as usize]) }
}
