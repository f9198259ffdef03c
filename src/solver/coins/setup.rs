//! The puzzle as it is posed, validated once.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::space::Space;
use super::{Amount, Analysis, Possibility, Run, SetupError, Strategy, Take};
use super::{MAX_COINS, MAX_FAKE_WEIGHTS, MAX_POSSIBILITIES, MAX_READINGS, MAX_STACKS, MAX_WEIGHINGS, MAX_WEIGHT};
use crate::solver::{Dice, Meter, Purpose, Work};

/// What the person at the scale is told. The default is the classic puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    /// How many stacks there are.
    pub stacks: usize,
    /// How many coins each holds.
    pub coins: u32,
    /// What a genuine coin weighs.
    pub genuine_weight: Amount,
    /// What the coins of a fake stack may weigh. A setup keeps these ascending.
    pub fake_weights: Vec<Amount>,
    /// How many stacks may be fake. A setup clips the top to `stacks`.
    pub fake_count: RangeInclusive<usize>,
}

impl Default for Rules {
    fn default() -> Self {
        let (genuine_weight, fake_weights) = (Amount::whole(10), vec![Amount::whole(11)]);
        Self { stacks: 10, coins: 10, genuine_weight, fake_weights, fake_count: 1..=1 }
    }
}

impl Rules {
    /// What the scale shows for `take` if `truth` holds.
    pub fn reading(&self, take: &Take, truth: &Possibility) -> Amount {
        let mut reading = self.genuine_weight * take.coins();
        for &(stack, count) in take.parts() {
            if let Some(weight) = truth.weight(stack) {
                reading = reading + (weight - self.genuine_weight) * count.into();
            }
        }
        reading
    }
}

/// How to choose the weighings. Every plan stops as soon as one possibility is left.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Plan {
    /// One coin from each stack in turn.
    OneByOne,
    /// One coin each from half of the suspects. It needs exactly one fake stack.
    Halving,
    /// The fewest weighings that the solver can find.
    #[default]
    Fewest,
    /// These weighings, in order.
    Own(Vec<Take>),
}

/// Valid rules, a plan and the truth. Running it cannot fail, and cloning it is cheap.
///
/// ```
/// use hats_and_coins::solver::coins::{Plan, Rules, Setup};
///
/// let setup = Setup::new(Rules { stacks: 12, ..Rules::default() })?;
/// assert_eq!(setup.analysis().worst_case, 2);
/// assert_eq!(setup.with_plan(Plan::OneByOne)?.analysis().worst_case, 11);
/// # Ok::<(), hats_and_coins::solver::coins::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub(super) space: Arc<Space>,
    plan: Arc<Plan>,
    truth: Arc<Possibility>,
}

impl Default for Setup {
    fn default() -> Self {
        Self::dealt(Space::new(Rules::default()))
    }
}

impl Setup {
    /// Checks the rules. The plan is [`Plan::Fewest`], and the truth is dealt from seed 1.
    pub fn new(mut rules: Rules) -> Result<Self, SetupError> {
        require((1..=MAX_STACKS).contains(&rules.stacks), SetupError::Stacks)?;
        require((1..=MAX_COINS).contains(&rules.coins), SetupError::Coins)?;
        require((1..=MAX_FAKE_WEIGHTS).contains(&rules.fake_weights.len()), SetupError::FakeWeights)?;
        let mut weights: Vec<Amount> = Vec::new();
        for &weight in rules.fake_weights.iter().chain([&rules.genuine_weight]) {
            require(Amount::ZERO < weight && weight <= MAX_WEIGHT, SetupError::Weight)?;
            require(!weights.contains(&weight), SetupError::SameWeight(weight))?;
            weights.insert(weights.partition_point(|&lighter| lighter < weight), weight);
        }
        weights.retain(|&weight| weight != rules.genuine_weight);
        rules.fake_weights = weights;
        rules.fake_count = *rules.fake_count.start()..=rules.stacks.min(*rules.fake_count.end());
        require(!rules.fake_count.is_empty(), SetupError::FakeCount)?;
        let space = Space::new(rules);
        require(space.size <= MAX_POSSIBILITIES, SetupError::Possibilities)?;
        Ok(Self::dealt(space))
    }

    fn dealt(space: Space) -> Self {
        Self { space: Arc::new(space), plan: Arc::default(), truth: Arc::default() }.with_seed(1)
    }

    /// Whether exactly one stack is fake, and its weight is known.
    pub fn has_one_known_fake(&self) -> bool {
        self.fake_count() == (1..=1) && self.fake_weights().len() == 1
    }

    /// The same puzzle under another plan.
    pub fn with_plan(&self, plan: Plan) -> Result<Self, SetupError> {
        match &plan {
            Plan::Halving => require(self.fake_count() == (1..=1), SetupError::Halving)?,
            Plan::Own(takes) => {
                require(takes.len() <= self.most_weighings(), SetupError::Weighings(self.most_weighings()))?;
                takes.iter().try_for_each(|take| self.check(take))?;
            }
            Plan::OneByOne | Plan::Fewest => {}
        }
        Ok(Self { plan: Arc::new(plan), ..self.clone() })
    }

    /// The same puzzle with other fakes.
    pub fn with_truth(&self, truth: Possibility) -> Result<Self, SetupError> {
        let mut previous = 0;
        for fake in truth.fakes() {
            require((1..=self.stacks()).contains(&fake.stack), SetupError::NoSuchStack(fake.stack))?;
            require(fake.stack != previous, SetupError::RepeatedStack(fake.stack))?;
            require(self.fake_weights().contains(&fake.weight), SetupError::TruthWeight(fake.stack))?;
            previous = fake.stack;
        }
        require(self.fake_count().contains(&truth.fakes().len()), SetupError::TruthCount)?;
        Ok(Self { truth: Arc::new(truth), ..self.clone() })
    }

    /// The same puzzle with the truth that `seed` deals. Every possibility is as likely.
    #[must_use]
    pub fn with_seed(&self, seed: u64) -> Self {
        let rank = Dice::new(seed, Purpose::Deal).roll(self.space.size as u32);
        Self { truth: Arc::new(self.space.possibility(self.space.nth(rank as usize))), ..self.clone() }
    }

    /// Whether the stacks can supply `take`.
    pub fn check(&self, take: &Take) -> Result<(), SetupError> {
        take.parts().iter().try_for_each(|&(stack, count)| {
            require(stack <= self.stacks(), SetupError::NoSuchStack(stack))?;
            require(count <= self.coins(), SetupError::TooManyCoins(stack))
        })
    }

    /// The most weighings that a [`Plan::Own`] may have: see [`MAX_WEIGHINGS`] and [`MAX_READINGS`].
    pub fn most_weighings(&self) -> usize {
        MAX_WEIGHINGS.min(MAX_READINGS / self.possibilities())
    }

    /// Everything but the plan and the truth.
    pub fn rules(&self) -> &Rules {
        &self.space.rules
    }

    /// How many stacks there are.
    pub fn stacks(&self) -> usize {
        self.rules().stacks
    }

    /// How many coins each stack holds.
    pub fn coins(&self) -> u32 {
        self.rules().coins
    }

    /// What a genuine coin weighs.
    pub fn genuine_weight(&self) -> Amount {
        self.rules().genuine_weight
    }

    /// What a fake may weigh, ascending.
    pub fn fake_weights(&self) -> &[Amount] {
        &self.rules().fake_weights
    }

    /// How many stacks may be fake.
    pub fn fake_count(&self) -> RangeInclusive<usize> {
        self.rules().fake_count.clone()
    }

    /// How many possibilities there are before any weighing.
    pub fn possibilities(&self) -> usize {
        self.space.size
    }

    /// Whether counting alone shows that one weighing has too few readings for the possibilities.
    pub fn outnumbers_readings(&self) -> bool {
        super::proof::by_counting(&self.space, 2).is_some()
    }

    /// Every possibility.
    pub fn each_possibility(&self) -> impl Iterator<Item = Possibility> {
        self.space.first(usize::MAX).into_iter().map(|code| self.space.possibility(code))
    }

    /// The plan.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The stacks that are really fake.
    pub fn truth(&self) -> &Possibility {
        &self.truth
    }

    /// Works out the plan and follows it, without pausing. See [`Strategy`] for work in slices.
    pub fn run(&self) -> Run {
        let setup = self.clone();
        Work::new(|meter| async move { Strategy::find(&setup, &meter).await.run(&meter).await }).finish()
    }

    /// Works out the plan and analyses it, without pausing.
    pub fn analysis(&self) -> Analysis {
        let setup = self.clone();
        Work::new(|meter| async move { setup.analyse(&meter).await }).finish()
    }

    /// Works out the plan and analyses it, pausing at `meter`.
    pub async fn analyse(&self, meter: &Meter) -> Analysis {
        Strategy::find(self, meter).await.analyse(meter).await
    }
}

fn require(holds: bool, error: SetupError) -> Result<(), SetupError> {
    if holds { Ok(()) } else { Err(error) }
}
