//! The deals as cards. If there are too many, those that are alike share a pile.

use crate::solver::silence::{Deal, Rules, Sight, Turns};

const MOST_CARDS: usize = 16;
/// Where only counts matter, piles are the clearer picture sooner.
const MOST_CARDS_BY_COUNT: usize = 8;

/// Whether nobody's place differs from anyone else's, so that only the number of each colour matters.
pub fn is_by_count(rules: &Rules) -> bool {
    rules.sight == Sight::Circle && rules.turns == Turns::Together
}

/// Deals are alike if they have as many hats of each colour, where that is all that matters, and elsewhere if the same
/// colour is first named at the same turn. So the piles give nothing of the true deal away.
pub fn of(rules: &Rules) -> Vec<Vec<Deal>> {
    let (namings, by_count) = (rules.first_namings(), is_by_count(rules));
    let is_piled = namings.len() > if by_count { MOST_CARDS_BY_COUNT } else { MOST_CARDS };
    let mut piles: Vec<(usize, Vec<Deal>)> = Vec::new();
    for (deal, naming) in namings {
        let kind = match naming {
            _ if by_count => deal.len(),
            _ if !is_piled => 0,
            Some(turn) if rules.turns == Turns::InOrder => 2 * turn + usize::from(deal.hat(turn % rules.people + 1)),
            _ => naming.unwrap_or(usize::MAX),
        };
        match piles.iter().take_while(|pile| pile.0 <= kind).count() {
            after @ 1.. if is_piled && piles[after - 1].0 == kind => piles[after - 1].1.push(deal),
            after => piles.insert(after, (kind, vec![deal])),
        }
    }
    piles.into_iter().map(|pile| pile.1).collect()
}
