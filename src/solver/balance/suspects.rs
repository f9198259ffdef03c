//! What is still possible after some weighings.

use super::{Goal, Pans, Possibility, Rules, Tip, Way};

/// The possibilities that fit every tip of the beam so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suspects {
    rules: Rules,
    /// Ascending.
    alive: Vec<Possibility>,
}

impl Suspects {
    /// Before any weighing.
    pub(crate) fn all(rules: Rules) -> Self {
        let each = |index: usize| Possibility { coin: index / 2 + 1, way: Way::BOTH[index % 2] };
        Self { rules, alive: (0..2 * rules.coins).map(each).collect() }.only(&|fake| rules.allows(fake))
    }

    /// Those for which `stays` is true.
    #[must_use]
    pub fn only(&self, stays: &dyn Fn(Possibility) -> bool) -> Self {
        Self { rules: self.rules, alive: self.alive.iter().copied().filter(|&fake| stays(fake)).collect() }
    }

    /// Those that each of [`Tip::ALL`] would leave.
    pub fn split(&self, pans: &Pans) -> [Self; 3] {
        let mut parts = Tip::ALL.map(|_| Self { rules: self.rules, alive: Vec::new() });
        for &fake in &self.alive {
            parts[pans.tip(fake) as usize].alive.push(fake);
        }
        parts
    }

    /// The rules of their puzzle.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// In the order of their coins.
    pub fn possibilities(&self) -> &[Possibility] {
        &self.alive
    }

    /// How many possibilities there are. A coin may have two.
    pub fn count(&self) -> usize {
        self.alive.len()
    }

    /// Whether `fake` is one of them.
    pub fn contains(&self, fake: Possibility) -> bool {
        self.alive.binary_search(&fake).is_ok()
    }

    /// Whether a coin may be heavier, and whether it may be lighter. If neither, it is real.
    pub fn ways_of(&self, coin: usize) -> [bool; 2] {
        Way::BOTH.map(|way| self.contains(Possibility { coin, way }))
    }

    /// Two of them that the goal has to tell apart, if there are any.
    pub fn doubt(&self) -> Option<[Possibility; 2]> {
        let (&first, rest) = self.alive.split_first()?;
        let rival = rest.iter().find(|other| other.coin != first.coin);
        Some([first, *rival.or(rest.first().filter(|_| self.rules.goal == Goal::WhichWay))?])
    }

    /// The fake coin, once the goal is reached.
    pub fn accused(&self) -> Option<usize> {
        self.alive.first().filter(|_| self.doubt().is_none()).map(|fake| fake.coin)
    }

    /// The way that the fake differs, if they all agree on it.
    pub fn way(&self) -> Option<Way> {
        self.alive.first().map(|first| first.way).filter(|&way| self.alive.iter().all(|fake| fake.way == way))
    }
}
