//! Weighings on the balance, and what they prove.

use super::{Pans, Possibility, Setup, SetupError, Suspects, Tip, Way};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weighing {
    pub pans: Pans,
    pub tip: Tip,
}

/// The answer to an accusation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Nothing else fits the weighings.
    Proven,
    /// It fits them, but so does this.
    Unproven(Possibility),
    /// It stopped fitting at this weighing, counted from 1. With 0, the rules never allowed it.
    Refuted(usize),
}

/// A balance, with the weighings that have been made on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    truth: Possibility,
    is_adversary: bool,
    weighings: Vec<Weighing>,
    /// What was possible after 0, 1, 2, … weighings.
    suspects: Vec<Suspects>,
}

impl Run {
    /// A balance that weighs the setup's truth.
    pub fn truthful(setup: &Setup) -> Self {
        Self { truth: setup.truth(), is_adversary: false, weighings: Vec::new(), suspects: vec![setup.suspects()] }
    }

    /// A balance that never lies, but gives whichever tip leaves the most to do. So luck never wins.
    /// The setup's truth only settles ties.
    pub fn adversary(setup: &Setup) -> Self {
        Self { is_adversary: true, ..Self::truthful(setup) }
    }

    pub fn weighings(&self) -> &[Weighing] {
        &self.weighings
    }

    /// What is possible now.
    pub fn suspects(&self) -> &Suspects {
        self.suspects_after(self.weighings.len())
    }

    /// What was possible after the first `done` weighings, or after all of them if there were fewer.
    pub fn suspects_after(&self, done: usize) -> &Suspects {
        &self.suspects[done.min(self.weighings.len())]
    }

    /// A fake that fits every weighing: the setup's truth, if that still does.
    pub fn fake(&self) -> Possibility {
        if self.suspects().contains(self.truth) { self.truth } else { self.suspects().possibilities()[0] }
    }

    pub fn weigh(&mut self, pans: &Pans) -> Result<Tip, SetupError> {
        pans.check(self.suspects().rules())?;
        Ok(self.weigh_checked(pans.clone()))
    }

    pub(super) fn weigh_checked(&mut self, pans: Pans) -> Tip {
        let (mut tip, parts) = (pans.tip(self.fake()), self.suspects().split(&pans));
        if self.is_adversary {
            let trouble = |tip: Tip| (parts[tip as usize].fewest(), parts[tip as usize].count());
            tip = Tip::ALL.into_iter().fold(tip, |worst, tip| if trouble(tip) > trouble(worst) { tip } else { worst });
        }
        self.suspects.push(parts[tip as usize].clone());
        self.weighings.push(Weighing { pans, tip });
        tip
    }

    /// Takes back the last weighing.
    pub fn undo(&mut self) -> Option<Weighing> {
        let undone = self.weighings.pop()?;
        self.suspects.pop();
        Some(undone)
    }

    /// Judges the claim that `coin` is the fake, and that it differs in some `way` if one is given.
    pub fn accuse(&self, coin: usize, way: Option<Way>) -> Verdict {
        let is_meant = |fake: &Possibility| fake.coin == coin && way.is_none_or(|way| way == fake.way);
        match self.suspects.iter().position(|suspects| !suspects.possibilities().iter().any(is_meant)) {
            Some(weighing) => Verdict::Refuted(weighing),
            None => match self.suspects().possibilities().iter().find(|fake| !is_meant(fake)) {
                Some(&rival) => Verdict::Unproven(rival),
                None => Verdict::Proven,
            },
        }
    }
}
