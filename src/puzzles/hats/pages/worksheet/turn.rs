//! One prisoner's turn, for the pupil to take.

use std::cmp::Ordering;

use super::picture::{self, ROW, Shown, Spot};
use crate::figure::Story;
use crate::figure::scene::Node;
use crate::figure::words::sentences;
use crate::puzzles::hats::story::HatsStory;
use crate::solver::hats::deal;
use crate::solver::{Dice, Purpose};
use crate::words::say;

pub struct Turn {
    pub story: HatsStory,
    pub position: usize,
}

impl Turn {
    /// New hats, and someone who can work out their own. They stand in the first row, so that every call is drawn.
    pub fn deal(story: &HatsStory, salt: u64) -> Option<Self> {
        let setup = story.run.setup().without_slips();
        let run = setup.with_hats(deal(setup.prisoners(), setup.colors(), salt)).ok()?.run();
        let row = setup.prisoners().min(ROW);
        let deducing =
            |last| (row / 3 + 1..=last).filter(|&at| run.turn(at).thought.is_deduction()).collect::<Vec<_>>();
        let choices = [row - row / 4, row].map(deducing).into_iter().find(|choices| !choices.is_empty())?;
        let position = choices[Dice::new(salt, Purpose::Trial).roll(choices.len() as u32) as usize];
        Some(Self { story: HatsStory { run, ..story.clone() }, position })
    }

    /// All that this prisoner knows.
    pub fn picture(&self) -> Node {
        let story = &self.story;
        picture::line_of(story, story.prisoners().min(ROW), |position| {
            let (hat, call) = match position.cmp(&self.position) {
                Ordering::Less => (Shown::Hidden, Shown::As(story.color(story.run.call(position)))),
                Ordering::Equal => (Shown::Asked, Shown::Asked),
                Ordering::Greater => (Shown::As(story.color(story.run.hat(position))), Shown::Hidden),
            };
            Spot { position, hat, call }
        })
    }

    pub fn working(&self) -> String {
        let passage = self.story.passage(self.position);
        let sum: Vec<String> =
            passage.quantities.iter().map(|it| say!(hats.outlook_item, label = it.label, value = it.value)).collect();
        sentences(&[&sum.join(" "), &passage.facts, &passage.inference])
    }
}
