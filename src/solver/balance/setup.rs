//! A puzzle that has passed its checks.

use super::{MAX_COINS, MAX_WEIGHINGS, MIN_COINS, Pans, Possibility, Rules, Run, SetupError, Suspects, Way};
use crate::solver::{Dice, Purpose};

/// How to choose the weighings. Every plan stops as soon as the goal is reached.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Plan {
    /// The fewest weighings that are possible.
    #[default]
    Fewest,
    /// These weighings, in order.
    Own(Vec<Pans>),
}

/// The rules, the plan and the truth. Running it cannot fail.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    rules: Rules,
    plan: Plan,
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
        match rules {
            _ if !(MIN_COINS..=MAX_COINS).contains(&rules.coins) => Err(SetupError::Coins),
            Rules { coins: 2, fake: None, spare: false, .. } => Err(SetupError::Unsolvable),
            _ => Ok(Self::dealt(rules)),
        }
    }

    fn dealt(rules: Rules) -> Self {
        Self { rules, plan: Plan::Fewest, truth: deal(&rules, 1) }
    }

    /// The same, with the fake that `seed` deals. That never changes between releases.
    #[must_use]
    pub fn with_seed(&self, seed: u64) -> Self {
        Self { truth: deal(&self.rules, seed), ..self.clone() }
    }

    /// The same puzzle with another fake.
    pub fn with_truth(&self, truth: Possibility) -> Result<Self, SetupError> {
        if self.rules.allows(truth) { Ok(Self { truth, ..self.clone() }) } else { Err(SetupError::Truth) }
    }

    /// The same puzzle under another plan.
    pub fn with_plan(&self, plan: Plan) -> Result<Self, SetupError> {
        if let Plan::Own(weighings) = &plan {
            if weighings.len() > MAX_WEIGHINGS {
                return Err(SetupError::Weighings);
            }
            weighings.iter().try_for_each(|pans| pans.check(&self.rules))?;
        }
        Ok(Self { plan, ..*self })
    }

    /// Everything but the plan and the truth.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The coin that is really fake.
    pub fn truth(&self) -> Possibility {
        self.truth
    }

    /// The plan.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The weighings of a [`Plan::Own`].
    pub fn own_plan(&self) -> Option<&[Pans]> {
        if let Plan::Own(weighings) = &self.plan { Some(weighings) } else { None }
    }

    /// Every possibility.
    pub fn suspects(&self) -> Suspects {
        Suspects::all(self.rules)
    }

    /// What the plan weighs next, when `done` weighings have left `suspects`. It never sees the truth.
    pub fn next_weighing(&self, done: usize, suspects: &Suspects) -> Option<Pans> {
        suspects.doubt()?;
        match &self.plan {
            Plan::Own(weighings) => weighings.get(done).cloned(),
            Plan::Fewest => suspects.best_weighing(),
        }
    }

    /// Follows the plan against the truth.
    pub fn run(&self) -> Run {
        let mut run = Run::new(self);
        while let Some(pans) = self.next_weighing(run.weighings().len(), run.suspects()) {
            let tip = pans.tip(self.truth);
            run.record(pans, tip);
        }
        run
    }
}

fn deal(rules: &Rules, seed: u64) -> Possibility {
    let mut dice = Dice::new(seed, Purpose::Deal);
    let coin = dice.roll(rules.coins as u32) as usize + 1;
    Possibility { coin, way: rules.fake.unwrap_or(Way::BOTH[dice.roll(2) as usize]) }
}
