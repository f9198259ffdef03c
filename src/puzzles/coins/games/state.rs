//! The state that both games share: all that is drawn and said.

use super::{Move, Pan};
use crate::figure::options::Layers;
use crate::figure::words::sentences;
use crate::figure::{Notes, Passage, Reveal};
use crate::puzzles::coins::options::CoinsPuzzle;
use crate::puzzles::coins::story::{CoinsStory, games};
use crate::solver::Meter;
use crate::solver::coins::{Amount, Plan, Possibility, Take};
use crate::words::say;

/// How long coins fly, and how long the scale takes to settle.
const SECONDS: (f32, f32) = (0.5, 1.0);

pub struct GameState {
    pub puzzle: CoinsPuzzle,
    /// The best known plan, for hints and scores.
    pub best: CoinsStory,
    pub layers: Layers,
    pub pan: Pan,
    /// What was on the pan before the last move, and the stack that the move touched.
    pub before: Take,
    pub touched: Option<usize>,
    /// How far the last move has been played out, from 0 to 1.
    pub t: f32,
    /// How many stacks are out of the picture on the left, and what was typed to find one.
    pub passed: usize,
    pub sought: String,
    pub reading: Option<Amount>,
    /// The stacks that are picked out, ascending.
    pub chosen: Vec<usize>,
    /// The fakes, once they are proven or asked for.
    pub exposed: Option<Possibility>,
    pub won: bool,
    /// What the assayer says.
    pub remark: String,
    pub passage: Passage,
    /// How many hints have been given towards the present task.
    pub hints: usize,
    /// For the activity to pass on: what to speak, and an answer and whether it was right.
    pub announcement: String,
    pub answer: Option<(String, bool)>,
}

impl GameState {
    pub async fn new(puzzle: &CoinsPuzzle, meter: &Meter) -> Self {
        let setup = puzzle.setup.with_plan(Plan::Fewest).unwrap_or_else(|_| puzzle.setup.clone());
        Self {
            puzzle: puzzle.clone(),
            best: CoinsStory::new(&CoinsPuzzle { setup, ..puzzle.clone() }, meter).await,
            layers: Layers::default(),
            pan: Pan::holding(&puzzle.setup, Take::default()),
            before: Take::default(),
            touched: None,
            t: 1.0,
            passed: 0,
            sought: String::new(),
            reading: None,
            chosen: Vec::new(),
            exposed: None,
            won: false,
            remark: String::new(),
            passage: Passage::default(),
            hints: 0,
            announcement: String::new(),
            answer: None,
        }
    }

    /// What both games save in the same way.
    pub(super) fn save(&self) -> Notes {
        Notes::default()
            .with_number("hints", self.hints)
            .with_number("passed", self.passed)
            .with_any("sought", &self.sought)
    }

    pub(super) fn restore(&mut self, notes: &Notes) {
        (self.hints, self.passed) = (notes.number("hints"), notes.number("passed"));
        self.sought = notes.text("sought").unwrap_or_default().into();
    }

    pub fn tick(&mut self, seconds: f32) {
        self.t = (self.t + seconds / if self.reading.is_some() { SECONDS.1 } else { SECONDS.0 }).min(1.0);
    }

    /// Makes a move, and returns whether it changed the pan.
    pub(super) fn edit(&mut self, play: Move, typed: &str) -> bool {
        let mut pan = self.pan.clone();
        let edited = pan.edit(play, typed);
        if edited {
            self.replace(pan);
            self.touched = if let Move::Shift(stack, _) | Move::Type(stack) = play { Some(stack) } else { None };
        }
        edited
    }

    /// Sends coins flying until the pan is as given.
    pub(super) fn replace(&mut self, pan: Pan) {
        self.before = std::mem::replace(&mut self.pan, pan).take;
        (self.t, self.reading, self.touched) = (0.0, None, None);
        self.chosen.clear();
    }

    /// Lets the scale settle on a reading.
    pub(super) fn read(&mut self, reading: Amount) {
        (self.before, self.t, self.reading, self.touched) = (self.pan.take.clone(), 0.0, Some(reading), None);
    }

    /// Shows and announces a passage. An `aside` replaces its sentences, but not its quantities.
    pub(super) fn say(&mut self, passage: Passage, aside: Option<String>) {
        self.passage = match aside {
            Some(facts) => Passage { facts, quantities: passage.quantities, ..Passage::default() },
            None => passage,
        };
        self.announcement = self.passage.caption(Reveal::All);
    }

    /// Begins the announcement with what the touched stack now gives.
    pub(super) fn announce_touch(&mut self) {
        if let Some(stack) = self.touched.filter(|_| self.pan.fault().is_none()) {
            self.announcement =
                sentences(&[&say!(coins.gives, stack, coins = self.pan.take.count(stack)), &self.announcement]);
        }
    }

    /// What is wrong with a count that was typed for `pan`, if anything is.
    pub(super) fn refusal(&self, pan: &Pan) -> Option<String> {
        pan.fault().map(|stack| games::faulty_count(&self.puzzle, stack))
    }

    /// The latest of `hints` to be asked for. They start again after the last.
    pub(super) fn hint(&self, hints: &[String]) -> String {
        let index = self.hints.saturating_sub(1) % hints.len();
        say!(figure.numbered_hint, stage = index + 1, stages = hints.len(), text = hints[index])
    }
}
