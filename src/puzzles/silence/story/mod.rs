//! The answers as numbered steps: the puzzle, each turn, and the result.

mod passages;
pub mod piles;

pub use passages::{amounts, rules, who};

use super::{SilencePuzzle, WORD};
use crate::figure::options::Color;
use crate::figure::words::{self, sentences};
use crate::figure::{Passage, Story, Timing};
use crate::solver::silence::{Deal, People, Rules, Run, Turn, Turns};
use crate::words::say;

pub struct SilenceStory {
    pub rules: Rules,
    pub deal: Deal,
    pub colors: [Color; 2],
    pub run: Run,
    /// The position through whose eyes it is told: the first who can know, or else No. 1.
    pub viewer: usize,
    /// The cards. Each pile has just one, unless there are too many.
    pub piles: Vec<Vec<Deal>>,
}

impl SilenceStory {
    pub fn new(&SilencePuzzle { setup, colors }: &SilencePuzzle) -> Self {
        let (rules, run) = (*setup.rules(), setup.run());
        let viewer = run.first_knower().unwrap_or(1);
        Self { rules, deal: setup.deal(), colors, run, viewer, piles: piles::of(&rules) }
    }

    pub fn is_piled(&self) -> bool {
        self.piles.len() < self.run.deals.len()
    }

    /// The colour that a deal gives to `position`.
    pub fn color(&self, deal: Deal, position: usize) -> Color {
        self.colors[usize::from(deal.hat(position))]
    }

    /// The turn that a step tells. Step 1 tells the first.
    pub fn turn_at(&self, step: usize) -> Option<&Turn> {
        self.run.turns.get(step.checked_sub(1)?)
    }

    /// Who answers at a step, if they answer alone.
    pub fn speaker_at(&self, step: usize) -> Option<usize> {
        self.turn_at(step).filter(|_| self.rules.turns == Turns::InOrder)?.asked.positions().next()
    }

    /// Whether the viewer answers at a step. The reader can then think first and hear afterwards.
    pub fn is_viewers(&self, step: usize) -> bool {
        self.turn_at(step).is_some_and(|turn| turn.asked.has(self.viewer))
    }

    /// Whether a deal has the hats that the one at `position` sees.
    pub fn fits(&self, deal: Deal, position: usize) -> bool {
        ((deal ^ self.deal) & self.rules.seen_by(position)).is_empty()
    }

    /// The hats that the viewer has seen or heard named, after this many turns.
    pub fn known_after(&self, turns: usize) -> People {
        self.rules.seen_by(self.viewer) | self.run.named_after(turns)
    }

    /// The hats of a deal, for those who cannot see them: "red, blue, hidden".
    pub fn spelt(&self, deal: Deal, shown: People) -> String {
        let hat = |position| if shown.has(position) { self.color(deal, position).name() } else { say!(silence.hidden) };
        words::listed(&(1..=self.rules.people).map(hat).collect::<Vec<_>>())
    }

    /// What the viewer sees of the people, after this many turns.
    pub fn outlook(&self, turns: usize) -> String {
        say!(silence.picture, hats = self.spelt(self.deal, self.known_after(turns)))
    }
}

impl Story for SilenceStory {
    fn puzzle(&self) -> &'static str {
        WORD
    }

    fn title(&self) -> String {
        say!(silence.title, people = self.rules.people)
    }

    fn plan(&self) -> String {
        say!(silence.method)
    }

    fn step_count(&self) -> usize {
        self.run.turns.len() + 2
    }

    fn passage(&self, step: usize) -> Passage {
        match self.turn_at(step) {
            Some(turn) => self.tell(step, turn),
            None if step == 0 => self.opening(),
            None => self.ending(),
        }
    }

    fn counter(&self, step: usize) -> String {
        match (self.turn_at(step), self.speaker_at(step)) {
            (_, Some(speaker)) => words::capital(&who(People::only(speaker))),
            (Some(turn), _) => say!(silence.round, round = turn.round),
            _ if step == 0 => say!(figure.the_puzzle),
            _ => say!(figure.the_result),
        }
    }

    fn description(&self, step: usize) -> String {
        let turns = step.saturating_sub(1);
        sentences(&[&self.outlook(turns), &say!(silence.cards_left, count = self.run.left_after(turns))])
    }

    fn timing(&self, step: usize) -> Timing {
        let asks = self.turn_at(step).is_some();
        let motion = match step {
            0 => 0.0,
            _ if asks => 4.0,
            _ => 2.0,
        };
        Timing { prelude: 0.0, motion, rest: 4.0, pace: 1.0, asks }
    }

    fn landmarks(&self) -> Vec<usize> {
        (0..self.step_count()).collect()
    }
}
