//! The last step: whether the plan always works, and why none can be shorter.

use super::{BalanceStory, terms};
use crate::figure::Passage;
use crate::figure::words::sentences;
use crate::solver::balance::{Analysis, Goal, Proof, Rules};
use crate::words::say;

impl BalanceStory {
    pub(super) fn ending(&self) -> Passage {
        let Analysis { worst_case, fewest, clash, .. } = self.analysis;
        let outcome = match clash {
            Some(clash) => sentences(&[&say!(balance.plan_can_fail), &terms::clash(clash)]),
            None if worst_case > fewest => say!(balance.works_but_longer, worst_case, fewest),
            None => sentences(&[&say!(balance.always_enough, fewest), &why_no_fewer(self.setup.rules(), fewest - 1)]),
        };
        let facts = if clash.is_some() { say!(balance.does_it_always_work) } else { say!(balance.every_way) };
        Passage { facts, outcome, ..Passage::default() }
    }
}

/// Why so many `weighings` cannot do it.
fn why_no_fewer(rules: &Rules, weighings: usize) -> String {
    let (endings, coins) = (3_usize.pow(weighings as u32), rules.coins);
    match rules.proof() {
        _ if weighings == 0 => say!(balance.proof_one),
        Proof::FirstWeighing => {
            let (third, each) = (endings / 3, endings / 6);
            say!(balance.proof_first_weighing, weighings, third, each, more = each + 1)
        }
        Proof::Counting if rules.fake.is_none() && rules.goal == Goal::Coin && coins <= endings => {
            say!(balance.proof_two_endings_each, weighings, endings, needed = 2 * coins - 1)
        }
        Proof::Counting if rules.asks_way() => say!(balance.proof_possibilities, weighings, endings, count = 2 * coins),
        Proof::Counting => say!(balance.proof_coins, weighings, endings, coins),
    }
}
