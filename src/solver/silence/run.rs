//! The answers, and the deals that each leaves.

use super::{Deal, People, Setup};

/// One answer, or a round of answers that are given at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// From 1.
    pub round: usize,
    /// Those who answer. Whoever has named their hat is not asked again, as that could tell nothing new.
    pub asked: People,
    /// Those of them who name their hats.
    pub knowers: People,
    would_know: Vec<People>,
}

/// All that is said. A last round that would add nothing is left out, unless it is the first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// In order. There is at least one.
    pub turns: Vec<Turn>,
    /// Every deal that the supply allows, in colour order from No. 1.
    pub deals: Vec<Deal>,
    dropped_at: Vec<Option<usize>>,
}

impl Turn {
    /// Who would have named their hats, under a deal that was still possible.
    pub fn would_know(&self, deal: Deal) -> People {
        self.would_know.get(deal.index()).copied().unwrap_or_default()
    }
}

impl Run {
    pub(super) fn of(setup: &Setup) -> Self {
        let (rules, truth) = (setup.rules(), setup.deal());
        let mut run = Self { turns: Vec::new(), deals: rules.deals(), dropped_at: vec![None; 1 << rules.people] };
        let (mut possible, mut named) = (run.deals.clone(), People::NOBODY);
        for round in 1.. {
            let (turns_before, possible_before, named_before) = (run.turns.len(), possible.len(), named);
            for asked in rules.round().into_iter().map(|asked| asked - named_before).filter(|asked| !asked.is_empty()) {
                let would_know = rules.knowers(&possible, asked);
                let knowers = would_know[truth.index()];
                possible.retain(|&deal| {
                    let sounds_alike = would_know[deal.index()] == knowers && deal & knowers == truth & knowers;
                    run.dropped_at[deal.index()] = (!sounds_alike).then_some(run.turns.len());
                    sounds_alike
                });
                named = named | knowers;
                run.turns.push(Turn { round, asked, knowers, would_know });
            }
            if possible.len() == possible_before {
                if round > 1 && named == named_before {
                    run.turns.truncate(turns_before);
                }
                break;
            }
        }
        run
    }

    /// The turn, from 0, whose answer rules out one of its `deals`, if any does.
    pub fn dropped_at(&self, deal: Deal) -> Option<usize> {
        self.dropped_at.get(deal.index()).copied().flatten()
    }

    /// Whether one of its `deals` is still possible after this many turns, to someone who only listens.
    pub fn is_left(&self, deal: Deal, turns: usize) -> bool {
        self.dropped_at(deal).is_none_or(|turn| turn >= turns)
    }

    /// How many deals are.
    pub fn left_after(&self, turns: usize) -> usize {
        self.deals.iter().filter(|&&deal| self.is_left(deal, turns)).count()
    }

    /// Those who have named their hats after this many turns.
    pub fn named_after(&self, turns: usize) -> People {
        self.turns.iter().take(turns).fold(People::NOBODY, |named, turn| named | turn.knowers)
    }

    /// The round, from 1, in which the one at `position` names their hat, unless they never can.
    pub fn knows_in(&self, position: usize) -> Option<usize> {
        self.turns.iter().find(|turn| turn.knowers.has(position)).map(|turn| turn.round)
    }

    /// The first to name their hat, and of several at once, the first from No. 1.
    pub fn first_knower(&self) -> Option<usize> {
        self.turns.iter().find_map(|turn| turn.knowers.positions().next())
    }
}
