//! One deal under some rules.

use super::{Deal, People, Rules, Run, SetupError, Sight, Supply, Turns};
use crate::solver::{Dice, Purpose};

/// A puzzle that has passed its checks. The default is the three wise men.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    rules: Rules,
    deal: Deal,
}

impl Setup {
    /// With these `hats`, from No. 1.
    pub fn new(rules: Rules, hats: &[u8]) -> Result<Self, SetupError> {
        if hats.len() != rules.people || hats.iter().any(|&hat| hat > 1) {
            return Err(SetupError::Hats);
        }
        let deal = hats.iter().rev().fold(0, |deal, &hat| deal << 1 | u16::from(hat));
        Self { rules, deal: People::NOBODY }.with_deal(People(deal))
    }

    /// With any deal that the supply allows, each as likely as the next.
    pub fn dealt(rules: Rules, seed: u64) -> Self {
        let deals = rules.deals();
        Self { rules, deal: deals[Dice::new(seed, Purpose::Deal).roll(deals.len() as u32) as usize] }
    }

    /// With the deal in which the first naming comes latest, and of several such, the first in colour order.
    pub fn hardest(rules: Rules) -> Self {
        let latest = rules.first_namings().into_iter().rev().max_by_key(|naming| naming.1);
        Self { rules, deal: latest.unwrap_or_default().0 }
    }

    /// The same rules with another deal.
    pub fn with_deal(self, deal: Deal) -> Result<Self, SetupError> {
        match () {
            () if !(deal - self.rules.everyone()).is_empty() => Err(SetupError::Hats),
            () if !self.rules.allows(deal) => Err(SetupError::NotAllowed),
            () => Ok(Self { deal, ..self }),
        }
    }

    /// All that everyone knows at the start.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Who wears which hat.
    pub fn deal(&self) -> Deal {
        self.deal
    }

    /// The colour of each hat, from No. 1.
    pub fn hats(&self) -> Vec<u8> {
        (1..=self.rules.people).map(|position| self.deal.hat(position)).collect()
    }

    /// Asks them, round after round.
    pub fn run(&self) -> Run {
        Run::of(self)
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self::hardest(Rules { people: 3, sight: Sight::Circle, supply: Supply::classic(3), turns: Turns::InOrder })
    }
}
