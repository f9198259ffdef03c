//! The first step, which poses the puzzle, and the last, which gives the answer.

use super::{CoinsStory, plans, terms};
use crate::figure::Passage;
use crate::figure::words::sentences;
use crate::solver::coins::{Finding, Method, Plan, Possibility, Proof};
use crate::words::say;

impl CoinsStory {
    pub(super) fn opening(&self) -> Passage {
        let (puzzle, setup) = (&self.puzzle, &self.puzzle.setup);
        let question = match (setup.fake_count().into_inner(), setup.fake_weights().len() > 1) {
            ((least, _), true) if least == setup.stacks() => say!(coins.ask_weights),
            ((1, 1), true) => say!(coins.ask_one_and_weight),
            ((1, 1), false) => say!(coins.ask_one),
            (_, true) => say!(coins.ask_several_and_weights),
            (_, false) => say!(coins.ask_several),
        };
        Passage {
            facts: sentences(&[&terms::rules(puzzle), &say!(coins.scale_is_exact), &question]),
            ..Passage::default()
        }
    }

    pub(super) fn answer(&self) -> Passage {
        let claim = |possibility: &Possibility| terms::claim(&self.puzzle, possibility.fakes(), true);
        let (facts, inference) = match self.run.finding() {
            Finding::Doubt([first, second]) => {
                (say!(coins.doubt, first = claim(first), second = claim(second)), say!(coins.doubt_moral))
            }
            Finding::Settled(accused) => {
                let weighings = self.weighings();
                let cost = if weighings > 0 { say!(coins.it_took, weighings) } else { String::new() };
                let merit = match &self.analysis.clash {
                    Some([first, second]) => say!(coins.lucky, first = claim(first), second = claim(second)),
                    None => sentences(&[&self.merit(), &self.why_not_one()]),
                };
                (sentences(&[&say!(coins.claim_stated, claim = claim(accused)), &cost]), merit)
            }
        };
        Passage { facts, inference, ..Passage::default() }
    }

    /// With enough coins, counts that grow fast enough settle any puzzle in one weighing. So where one
    /// is proven too few, the stacks' size is the only cause.
    fn why_not_one(&self) -> String {
        let (setup, is_proven) = (&self.puzzle.setup, self.analysis.proven_fewest());
        match self.analysis.worst_case {
            ..=1 => String::new(),
            _ if !is_proven && *setup.plan() != Plan::Fewest => String::new(),
            _ if self.puzzle.plenty => say!(coins.one_with_huge_counts),
            _ if is_proven || setup.outnumbers_readings() => say!(coins.one_with_more_coins),
            _ => String::new(),
        }
    }

    /// How good a plan that works is. Only a proof allows the claim that none is better.
    fn merit(&self) -> String {
        let (worst, setup) = (self.analysis.worst_case, &self.puzzle.setup);
        let weighings = worst.saturating_sub(1);
        let why = match self.analysis.proof {
            Some(Proof::NoWeighingNeeded) => return plans::idea(&self.puzzle, Method::NoWeighing),
            Some(Proof::AtLeastOne) => return say!(coins.one_is_enough),
            Some(Proof::Counting { possibilities, readings, reach }) => {
                say!(coins.proof_counting, weighings, readings, reach, answers = possibilities)
            }
            Some(Proof::EveryStackWeighed { stacks, reach, .. }) => {
                say!(coins.proof_every_stack, weighings, reach, stacks)
            }
            Some(Proof::Exhaustive) => say!(coins.proof_search, weighings),
            None if self.run.method() == Method::OneByOne
                && setup.possibilities() == setup.stacks()
                && setup.fake_count() == (1..=1) =>
            {
                say!(coins.needless_last, stacks = setup.stacks(), cleared = worst)
            }
            None => String::new(),
        };
        sentences(&[&say!(coins.at_worst, weighings = worst), &why])
    }
}
