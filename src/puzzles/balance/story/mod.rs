//! The balance as steps: the question, three steps for each weighing, the answer, and how good the plan is.

mod ending;
pub mod terms;
pub mod weighing;

use crate::figure::{Passage, Story, Timing, pace, words};
use crate::solver::balance::{Analysis, Pans, Run, Setup, Weighing};
use crate::words::say;

/// One truth under one plan.
#[derive(Clone, Debug)]
pub struct BalanceStory {
    pub setup: Setup,
    pub run: Run,
    pub analysis: Analysis,
}

/// What happens in a step. Weighings count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Question,
    Load(usize),
    Tip(usize),
    Reason(usize),
    Answer,
    Ending,
}

impl BalanceStory {
    pub fn new(setup: &Setup) -> Self {
        Self { setup: setup.clone(), run: setup.run(), analysis: setup.analysis() }
    }

    pub fn stage_of(&self, step: usize) -> Stage {
        let index = step.saturating_sub(1) / 3;
        match step % 3 {
            _ if step == 0 => Stage::Question,
            1 if index == self.run.weighings().len() => Stage::Answer,
            _ if index >= self.run.weighings().len() => Stage::Ending,
            1 => Stage::Load(index),
            2 => Stage::Tip(index),
            _ => Stage::Reason(index),
        }
    }

    pub fn weighing(&self, index: usize) -> &Weighing {
        &self.run.weighings()[index]
    }
}

impl Story for BalanceStory {
    fn puzzle(&self) -> &'static str {
        super::WORD
    }

    fn title(&self) -> String {
        say!(balance.title, coins = self.setup.rules().coins)
    }

    fn plan(&self) -> String {
        let Some(plan) = self.setup.own_plan() else { return say!(balance.best_plan) };
        let line = |(index, pans): (usize, _)| say!(balance.numbered, weighing = index + 1, text = terms::weigh(pans));
        plan.iter().enumerate().map(line).collect::<Vec<_>>().join("\n")
    }

    fn step_count(&self) -> usize {
        3 * self.run.weighings().len() + 3
    }

    fn passage(&self, step: usize) -> Passage {
        match self.stage_of(step) {
            Stage::Question => self.opening(),
            Stage::Load(index) => weighing::loading(&self.run, index),
            Stage::Tip(index) => weighing::tipping(&self.run, index),
            Stage::Reason(index) => weighing::reasoning(&self.run, index),
            Stage::Answer => self.answer(),
            Stage::Ending => self.ending(),
        }
    }

    fn counter(&self, step: usize) -> String {
        match self.stage_of(step) {
            Stage::Question => say!(figure.the_puzzle),
            Stage::Load(index) | Stage::Tip(index) | Stage::Reason(index) => terms::weighing(index),
            Stage::Answer => say!(figure.the_result),
            Stage::Ending => say!(balance.the_plan),
        }
    }

    fn description(&self, step: usize) -> String {
        let rules = self.setup.rules();
        match self.stage_of(step) {
            Stage::Question | Stage::Answer => terms::description(rules, &Pans::default(), None),
            Stage::Load(index) => terms::description(rules, &self.weighing(index).pans, None),
            Stage::Tip(index) | Stage::Reason(index) => {
                terms::description(rules, &self.weighing(index).pans, Some(self.weighing(index).tip))
            }
            Stage::Ending if self.analysis.works() => say!(balance.tree_description),
            Stage::Ending => {
                let clash = self.pose(step);
                terms::description(rules, &clash.pans, clash.tip)
            }
        }
    }

    fn timing(&self, step: usize) -> Timing {
        let stage = self.stage_of(step);
        let (motion, rest, index) = match stage {
            Stage::Question => (0.0, 4.5, 0),
            Stage::Load(index) => (2.0, 3.5, index),
            Stage::Tip(index) => (1.8, 1.0, index),
            Stage::Reason(index) => (2.6, 3.5, index),
            Stage::Answer => (1.6, 3.0, 0),
            Stage::Ending => (2.6, 6.0, 0),
        };
        // The best plan is never long enough to need hurrying.
        let count = self.run.weighings().len();
        let pace = if count > 7 { pace(index, count - 1) } else { 1.0 };
        Timing { prelude: 0.0, motion, rest, pace, asks: matches!(stage, Stage::Reason(_)) }
    }

    fn landmarks(&self) -> Vec<usize> {
        let count = self.step_count();
        (0..count.min(21)).chain(count.saturating_sub(5)..count).collect()
    }
}

impl BalanceStory {
    fn opening(&self) -> Passage {
        let rules = self.setup.rules();
        let mut passage = Passage { facts: terms::rules(rules), ..Passage::default() };
        if rules.fake.is_none() {
            passage.given("", &say!(balance.chip_coins), &words::number(rules.coins));
            passage.given("×", &say!(balance.chip_ways), "2");
        }
        let joint = if rules.fake.is_none() { "=" } else { "" };
        passage.derived(joint, &say!(balance.chip_possibilities), &words::number(self.run.suspects_after(0).count()));
        passage
    }

    fn answer(&self) -> Passage {
        let (suspects, weighings) = (self.run.suspects(), self.run.weighings().len());
        let facts = match suspects.doubt() {
            Some([one, other]) => say!(balance.still_in_doubt, one = terms::fake(one), other = terms::fake(other)),
            None => words::sentences(&[&terms::verdict(suspects), &say!(balance.that_took, weighings)]),
        };
        Passage { facts, ..Passage::default() }
    }
}
