//! The first step, which poses the puzzle, and the last, which gives the answer.

use super::{CoinsStory, plans, terms, weighings};
use crate::figure::Passage;
use crate::figure::options::typed::grouped;
use crate::figure::words::{capital, number, sentences};
use crate::solver::coins::{Finding, Method, Plan, Possibility, Proof};

impl CoinsStory {
    pub(super) fn opening(&self) -> Passage {
        let (puzzle, setup) = (&self.puzzle, &self.puzzle.setup);
        let goal = match (setup.fake_count().into_inner(), setup.fake_weights().len() > 1) {
            ((least, _), true) if least == setup.stacks() => "tell what the fakes weigh",
            ((1, 1), true) => "find the fake stack, weight and all",
            ((1, 1), false) => "find the fake stack",
            (_, true) => "find the fakes, weight and all",
            (_, false) => "tell which stacks are fake",
        };
        let facts = format!("{} The scale is exact. How few weighings can {goal}?", terms::rules(puzzle));
        Passage { facts, ..Passage::default() }
    }

    pub(super) fn answer(&self) -> Passage {
        let (puzzle, analysis) = (&self.puzzle, &self.analysis);
        let both = |pair: &[Possibility; 2], joint: &str| {
            let [first, second] = [0, 1].map(|index| terms::claim(puzzle, pair[index].fakes(), true));
            format!("“{first}” {joint} “{second}”")
        };
        let mut passage = Passage::default();
        let accused = match self.run.finding() {
            Finding::Settled(accused) => accused,
            Finding::Doubt(pair) => {
                passage.facts = format!("The plan leaves a doubt: {} give the same readings.", both(pair, "and"));
                passage.inference = "A plan works only if every possibility reads differently.".into();
                return passage;
            }
        };
        passage.facts = capital(&terms::claim(puzzle, accused.fakes(), true)) + ".";
        if self.weighings() > 0 {
            passage.facts += &format!(" It took {} to be sure.", weighings(self.weighings()));
        }
        if let Some(clash) = &analysis.clash {
            passage.inference = format!("That was luck: this plan cannot tell {}.", both(clash, "from"));
        } else {
            passage.inference = sentences(&[&self.merit(), self.why_not_one()]);
        }
        passage
    }

    /// With enough coins, counts that grow fast enough settle any puzzle in one weighing. So where one
    /// is proven too few, the stacks' size is the only cause.
    fn why_not_one(&self) -> &'static str {
        let (setup, is_proven) = (&self.puzzle.setup, self.analysis.proven_fewest());
        match self.analysis.worst_case {
            ..=1 => "",
            _ if !is_proven && *setup.plan() != Plan::Fewest => "",
            _ if self.puzzle.plenty => "One would do, but with counts too large to work out here.",
            _ if is_proven || setup.outnumbers_readings() => "With more coins, one would do.",
            _ => "",
        }
    }

    /// How good a plan that works is. Only a proof allows the claim that none is better.
    fn merit(&self) -> String {
        let (worst, setup) = (self.analysis.worst_case, &self.puzzle.setup);
        let fewer = weighings(worst.saturating_sub(1));
        let why = match self.analysis.proof {
            Some(Proof::NoWeighingNeeded) => return plans::idea(&self.puzzle, Method::NoWeighing),
            Some(Proof::AtLeastOne) => {
                return "One is always enough: whichever is fake, the reading is different. With none, you could \
                        only guess."
                    .into();
            }
            Some(Proof::Counting { possibilities, readings, reach }) => format!(
                "{} tell at most {} possibilities apart, and there are {}",
                match worst {
                    2 => format!("a weighing’s {} readings", grouped(readings)),
                    _ => format!("{fewer} of {} readings each", grouped(readings)),
                },
                grouped(reach),
                number(possibilities)
            ),
            Some(Proof::EveryStackWeighed { stacks, reach, .. }) => format!(
                "even for one fake weight, {fewer} can end in at most {} ways, one of which shows no fake to \
                 weigh, and that leaves too few for {} stacks",
                grouped(reach),
                number(stacks)
            ),
            Some(Proof::Exhaustive) if worst > 2 => {
                format!("a complete search finds no plan of {fewer} that always works")
            }
            Some(Proof::Exhaustive) => "a complete search finds no single weighing that always works".into(),
            None if self.run.method() == Method::OneByOne
                && setup.possibilities() == setup.stacks()
                && setup.fake_count() == (1..=1) =>
            {
                let which = if setup.stacks() == 10 { "The often-quoted" } else { "To say" };
                let (worst, stacks) = (number(worst), number(setup.stacks()));
                return format!(
                    "At worst this takes {worst}. {which} {stacks} counts a needless last weighing: once \
                     {worst} stacks are cleared, the last must be the fake."
                );
            }
            None => String::new(),
        };
        let proof = if why.is_empty() { why } else { format!("No plan can promise fewer: {why}.") };
        sentences(&[&format!("At worst it takes {}.", number(worst)), &proof])
    }
}
