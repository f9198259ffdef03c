//! A balance for a learner to play against.

use super::{Pans, Possibility, Run, Setup, SetupError, Suspects, Tip, Way, Weighing};

/// The answer to an accusation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Nothing else fits the weighings.
    Proven,
    /// It fits them, but so does this.
    Premature(Possibility),
    /// It stopped fitting at this weighing, counted from 1. With 0, the rules never allowed it.
    Contradicted(usize),
}

/// A balance and its log. Weighing gives a new one, and the old one is still good.
///
/// ```
/// use hats_and_coins::solver::balance::{Pans, Scale, Setup, Verdict};
///
/// let scale = Scale::adversary(&Setup::default()).weigh(&Pans::new(&[1], &[2])?)?;
/// assert_eq!(scale.suspects().count(), 20); // Luck never wins.
/// assert_eq!(scale.accuse(1, None), Verdict::Contradicted(1));
/// # Ok::<(), hats_and_coins::solver::balance::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scale {
    is_adversary: bool,
    run: Run,
}

impl Scale {
    /// A balance that never lies, but gives whichever tip leaves the most to do. The setup's truth only settles ties.
    pub fn adversary(setup: &Setup) -> Self {
        Self { is_adversary: true, ..Self::truthful(setup) }
    }

    /// A balance that weighs the setup's truth.
    pub fn truthful(setup: &Setup) -> Self {
        Self { is_adversary: false, run: Run::new(setup) }
    }

    /// The balance after one more weighing, unless the rules refuse `pans`.
    pub fn weigh(&self, pans: &Pans) -> Result<Self, SetupError> {
        pans.check(self.suspects().rules())?;
        let mut tip = pans.tip(self.run.fake());
        if self.is_adversary {
            let parts = self.suspects().split(pans);
            let trouble = |tip: Tip| (parts[tip as usize].fewest(), parts[tip as usize].count());
            tip = Tip::ALL.into_iter().fold(tip, |worst, tip| if trouble(tip) > trouble(worst) { tip } else { worst });
        }
        let mut scale = self.clone();
        scale.run.record(pans.clone(), tip);
        Ok(scale)
    }

    /// The balance before its last weighing.
    #[must_use]
    pub fn undo(&self) -> Self {
        let mut scale = self.clone();
        scale.run.forget_last();
        scale
    }

    /// Judges the claim that `coin` is the fake, and that it differs in some `way` if one is given.
    pub fn accuse(&self, coin: usize, way: Option<Way>) -> Verdict {
        let is_meant = |fake: &Possibility| fake.coin == coin && way.is_none_or(|way| way == fake.way);
        let rules_out = |&done: &usize| !self.run.suspects_after(done).possibilities().iter().any(is_meant);
        match (0..=self.weighings().len()).find(rules_out) {
            Some(weighing) => Verdict::Contradicted(weighing),
            None => match self.suspects().possibilities().iter().find(|fake| !is_meant(fake)) {
                Some(&rival) => Verdict::Premature(rival),
                None => Verdict::Proven,
            },
        }
    }

    /// The weighings so far.
    pub fn weighings(&self) -> &[Weighing] {
        self.run.weighings()
    }

    /// What is possible now.
    pub fn suspects(&self) -> &Suspects {
        self.run.suspects()
    }

    /// All that has happened on it, in the form that a plan's run has.
    pub fn run(&self) -> &Run {
        &self.run
    }
}
