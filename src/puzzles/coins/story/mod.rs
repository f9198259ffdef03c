//! The coins puzzle as steps: the question, three steps for each weighing, and the answer.

pub mod compare;
mod decoding;
pub mod first_and_last;
pub mod games;
pub mod invent_game;
pub mod labels;
pub mod plans;
pub mod reasoning;
pub mod terms;
pub mod try_game;

use std::cell::Cell;

use super::options::CoinsPuzzle;
use crate::figure::{Passage, Story, Timing, pace};
use crate::solver::Meter;
use crate::solver::coins::{Analysis, Fake, Method, Outcomes, Possibility, Run, Status, Strategy, Weighing};
use crate::words::say;

/// A reading line of more possibilities or weighings than these would say little.
const MOST_LISTED: (usize, usize) = (256, 32);
/// The most groups that the stacks are gathered into for an overview.
const MOST_GROUPS: usize = 80;

thread_local! {
    /// A new deal, a touched stack and each version of a worksheet change only the fakes, and should
    /// not wait for the same search again.
    static LAST_STRATEGY: Cell<Option<Strategy>> = const { Cell::new(None) };
}

/// One truth under one plan.
#[derive(Clone, Debug)]
pub struct CoinsStory {
    pub puzzle: CoinsPuzzle,
    pub run: Run,
    pub analysis: Analysis,
    /// What each weighing could have read. Empty for a large setup, and where the stage shows that.
    pub outcomes: Vec<Outcomes>,
    /// The stacks in runs of neighbours, so that any number can be seen at once.
    pub groups: Vec<Group>,
    /// The most coins that a stack ever gives.
    pub largest_count: u32,
    /// The stacks that are convicted after just 0, 1, 2, … weighings, each list ascending.
    convictions: Vec<Vec<Fake>>,
}

/// After how many weighings some neighbouring stacks hold no suspect, and hold a convicted stack.
#[derive(Clone, Copy, Debug)]
pub struct Group {
    pub settled: usize,
    pub convicted: usize,
}

/// What happens in a step. Weighings count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Question,
    Take(usize),
    Read(usize),
    Reason(usize),
    Answer,
}

/// A block's reading says nothing of the other stacks, so it is told as just the fakes on the pan.
fn outcomes(run: &Run, index: usize) -> Option<Outcomes> {
    let (mut outcomes, take) = (run.outcomes(index, 40)?, &run.weighings()[index].take);
    if let Method::Blocks { .. } = run.method() {
        for outcome in &mut outcomes.listed {
            let mut fakes = outcome.examples[0].fakes().to_vec();
            fakes.retain(|fake| take.count(fake.stack) > 0);
            (outcome.possibilities, outcome.examples) = (1, vec![Possibility::new(&fakes)]);
        }
    }
    Some(outcomes)
}

impl CoinsStory {
    /// Works out the puzzle's plan, follows it and analyses it.
    pub async fn new(puzzle: &CoinsPuzzle, meter: &Meter) -> Self {
        let strategy = match LAST_STRATEGY.take().and_then(|last| last.for_setup(&puzzle.setup)) {
            Some(strategy) => strategy,
            None => Strategy::find(&puzzle.setup, meter).await,
        };
        LAST_STRATEGY.set(Some(strategy.clone()));
        let story = Self::of(puzzle, strategy.run(meter).await, strategy.analyse(meter).await);
        let listed = puzzle.setup.possibilities() <= MOST_LISTED.0 && story.weighings() <= MOST_LISTED.1;
        let count = if listed && !puzzle.setup.has_one_known_fake() { story.weighings() } else { 0 };
        Self { outcomes: (0..count).map_while(|index| outcomes(&story.run, index)).collect(), ..story }
    }

    /// The story of a puzzle that has been solved.
    pub fn of(puzzle: &CoinsPuzzle, run: Run, analysis: Analysis) -> Self {
        let (stacks, weighings) = (puzzle.setup.stacks(), run.weighings());
        let mut groups = vec![Group { settled: 0, convicted: usize::MAX }; stacks.min(MOST_GROUPS)];
        let mut convictions = vec![Vec::new(); weighings.len() + 1];
        for stack in 1..=stacks {
            let (group, when) = (&mut groups[(stack - 1) * stacks.min(MOST_GROUPS) / stacks], run.settled_after(stack));
            group.settled = group.settled.max(when);
            if let (Status::Convicted, Some(weight)) = (run.status(when, stack), puzzle.setup.truth().weight(stack)) {
                group.convicted = group.convicted.min(when);
                convictions[when].push(Fake { stack, weight });
            }
        }
        let counts = weighings.iter().flat_map(|weighing| weighing.take.parts());
        let largest_count = counts.fold(0, |most, part| part.1.max(most));
        Self { puzzle: puzzle.clone(), run, analysis, outcomes: Vec::new(), groups, largest_count, convictions }
    }

    pub fn stage_of(&self, step: usize) -> Stage {
        let index = step.saturating_sub(1) / 3;
        match step % 3 {
            _ if step == 0 => Stage::Question,
            _ if index >= self.weighings() => Stage::Answer,
            1 => Stage::Take(index),
            2 => Stage::Read(index),
            _ => Stage::Reason(index),
        }
    }

    pub fn weighings(&self) -> usize {
        self.run.weighings().len()
    }

    pub fn weighing(&self, index: usize) -> &Weighing {
        &self.run.weighings()[index]
    }

    /// The stacks that the weighing at `index` convicts, ascending.
    pub fn convicted_by(&self, index: usize) -> &[Fake] {
        &self.convictions[index + 1]
    }
}

impl Story for CoinsStory {
    fn puzzle(&self) -> &'static str {
        super::WORD
    }

    fn title(&self) -> String {
        say!(coins.title, stacks = self.puzzle.setup.stacks())
    }

    fn plan(&self) -> String {
        plans::in_full(&self.puzzle, self.run.method())
    }

    fn step_count(&self) -> usize {
        3 * self.weighings() + 2
    }

    fn passage(&self, step: usize) -> Passage {
        match self.stage_of(step) {
            Stage::Question => self.opening(),
            Stage::Take(index) => self.taking(index),
            Stage::Read(index) => self.reading(index),
            Stage::Reason(index) => self.reasoning(index),
            Stage::Answer => self.answer(),
        }
    }

    fn counter(&self, step: usize) -> String {
        // How many weighings there will be can give the answer away.
        match self.stage_of(step) {
            Stage::Question => say!(figure.the_puzzle),
            Stage::Answer => say!(figure.the_result),
            Stage::Take(index) | Stage::Read(index) | Stage::Reason(index) => {
                say!(coins.weighing, number = index + 1)
            }
        }
    }

    fn description(&self, step: usize) -> String {
        match self.stage_of(step) {
            Stage::Question | Stage::Answer => terms::description(&self.puzzle, 0, None),
            Stage::Take(index) => terms::description(&self.puzzle, self.weighing(index).coins(), None),
            Stage::Read(index) | Stage::Reason(index) => {
                terms::description(&self.puzzle, self.weighing(index).coins(), Some(self.weighing(index).reading))
            }
        }
    }

    fn timing(&self, step: usize) -> Timing {
        let stage = self.stage_of(step);
        let (motion, rest, index) = match stage {
            Stage::Question => (0.0, 4.0, 0),
            Stage::Take(0) => (2.2, 4.0, 0),
            Stage::Take(index) => (2.4, 1.6, index),
            Stage::Read(index) => (1.5, 1.2, index),
            Stage::Reason(index) => (2.0, 4.0, index),
            Stage::Answer => (2.0, 4.0, 0),
        };
        let pace = pace(index, self.weighings().saturating_sub(1));
        Timing { prelude: 0.0, motion, rest, pace, asks: matches!(stage, Stage::Reason(_)) }
    }

    fn landmarks(&self) -> Vec<usize> {
        let spread = (0..8).map(|part| part.max(self.weighings() * part / 8));
        let convicting = (0..self.weighings()).filter(|&index| !self.convicted_by(index).is_empty()).take(4);
        spread.chain(convicting).flat_map(|index| [3 * index + 1, 3 * index + 3]).collect()
    }
}
