//! The stacks that the learner says are fake, and what they weigh where that is in doubt too.

use super::Move;
use crate::figure::Notes;
use crate::figure::game::Answer;
use crate::figure::game::controls::move_button;
use crate::figure::options::Value;
use crate::figure::scene::Node;
use crate::figure::widgets::div;
use crate::puzzles::coins::options::{CoinsPuzzle, stacks_text};
use crate::puzzles::coins::story::terms;
use crate::solver::coins::{Fake, Possibility, Scale, Setup, Verdict};
use crate::words::say;

/// Stacks in the order in which they were picked, each with the index of its weight once that is said.
#[derive(Clone, Debug, Default)]
pub struct Accusation(Vec<(usize, Option<usize>)>);

/// The index of a fake's weight, unless it has to be asked for.
fn only_weight(setup: &Setup) -> Option<usize> {
    (setup.fake_weights().len() == 1).then_some(0)
}

impl Accusation {
    pub fn restored(setup: &Setup, stacks: &[usize], notes: &Notes) -> Self {
        let (mut accusation, weights) = (Self::default(), notes.numbers("weights"));
        for (place, &stack) in stacks.iter().enumerate().filter(|it| (1..=setup.stacks()).contains(it.1)) {
            let weight = weights.get(place).and_then(|number| number.checked_sub(1));
            accusation.0.retain(|picked| picked.0 != stack);
            accusation.0.push((stack, only_weight(setup).or(weight.filter(|&it| it < setup.fake_weights().len()))));
        }
        accusation
    }

    pub fn write(&self, notes: Notes) -> Notes {
        let numbered = |&(stack, weight): &(usize, Option<usize>)| (stack, weight.map_or(0, |index| index + 1));
        let (stacks, weights): (Vec<_>, Vec<_>) = self.0.iter().map(numbered).unzip();
        notes.with_numbers("chosen", &stacks).with_numbers("weights", &weights)
    }

    /// Ascending.
    pub fn stacks(&self) -> Vec<usize> {
        let mut stacks: Vec<usize> = Vec::new();
        self.0.iter().for_each(|&(stack, _)| stacks.insert(stacks.partition_point(|&other| other < stack), stack));
        stacks
    }

    pub fn pick(&mut self, setup: &Setup, stack: usize) {
        let (was_picked, allows_several) = (self.0.iter().any(|it| it.0 == stack), *setup.fake_count().end() > 1);
        self.0.retain(|picked| allows_several && picked.0 != stack);
        self.0.extend((!was_picked).then_some((stack, only_weight(setup))));
    }

    /// The first stack whose weight is yet to be said.
    pub fn unweighed(&self) -> Option<usize> {
        self.0.iter().find(|picked| picked.1.is_none()).map(|picked| picked.0)
    }

    /// The place of the stack that the buttons for weights are about.
    fn in_question(&self) -> Option<usize> {
        self.0.iter().position(|picked| picked.1.is_none()).or(self.0.len().checked_sub(1))
    }

    pub fn choose(&mut self, weight: usize) {
        self.in_question().into_iter().for_each(|place| self.0[place].1 = Some(weight));
    }

    /// What it claims, once it is complete.
    pub fn claim(&self, setup: &Setup) -> Option<Possibility> {
        let fake =
            |&(stack, weight): &(usize, Option<usize>)| Some(Fake { stack, weight: setup.fake_weights()[weight?] });
        let fakes: Vec<Fake> = self.0.iter().map(fake).collect::<Option<_>>()?;
        setup.fake_count().contains(&fakes.len()).then(|| Possibility::new(&fakes))
    }

    /// A button for each weight that a fake may have, if it may have several.
    pub fn weights(&self, puzzle: &CoinsPuzzle) -> Option<Node> {
        let chosen = self.in_question().and_then(|place| self.0[place].1);
        let mut row = div("coin-weights").attr("role", "group").attr("aria-label", &say!(coins.label_fake));
        for (index, &weight) in puzzle.setup.fake_weights().iter().enumerate() {
            let button = move_button("choice", &terms::weight(puzzle, weight), Move::Choose(index));
            row.push(button.state("aria-pressed", chosen == Some(index)).state("aria-disabled", self.0.is_empty()));
        }
        only_weight(&puzzle.setup).is_none().then_some(row)
    }
}

/// Unlike [`Scale::accuse`], this holds a `claim` to its weights too, as the plans and their proofs do.
pub fn judge(scale: &Scale, claim: &Possibility) -> Verdict {
    let fits = scale.weighings().iter().all(|it| scale.setup().rules().reading(&it.take, claim) == it.reading);
    match scale.examples(2).into_iter().find(|other| other != claim) {
        Some(other) if fits => Verdict::Premature(other),
        Some(other) => Verdict::Contradicted(other),
        None => Verdict::Proven(claim.clone()),
    }
}

pub fn answer(setup: &Setup, claim: &Possibility, is_proven: bool) -> Answer {
    let mut answer = Answer::new(stacks_text(&claim.stacks(), ","), is_proven);
    if only_weight(setup).is_none() {
        let weights: Vec<String> = claim.fakes().iter().map(|fake| fake.weight.to_string()).collect();
        answer.details.push(("weight", Value::Text(weights.join(","))));
    }
    answer
}
