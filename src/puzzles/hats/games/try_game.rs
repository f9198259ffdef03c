//! `mode=try`: the learner calls for one prisoner after another.

use crate::figure::options::Settings;
use crate::figure::scene::motion::mix;
use crate::figure::{HOLD, Moment, Notes, Passage, Reveal};
use crate::puzzles::hats::options::HatsPuzzle;
use crate::puzzles::hats::story::HatsStory;
use crate::puzzles::hats::story::try_game::{SHORT_LINE, Score};
use crate::solver::hats::{Hat, Turn, deal};

/// How many fresh deals are tried in search of one that fits the calls.
const REDEALS: usize = 100;

/// One deal, played by the learner.
#[derive(Clone, Debug)]
pub struct TryGame {
    puzzle: HatsPuzzle,
    /// The deal, with the learner's calls so far.
    story: HatsStory,
    positions: Vec<usize>,
    /// Counts through `positions`, and one further for the score.
    round: usize,
    answered: bool,
    /// Whether this turn began with a fresh deal.
    redealt: bool,
}

/// The positions between the steps `from` and `to`: all of a few, or a few of many.
fn positions(story: &HatsStory, settings: &Settings) -> Vec<usize> {
    let last = settings.to.min(story.prisoners()).max(1);
    let first = settings.from.min(last).max(1);
    let mut positions = vec![first];
    if last - first < SHORT_LINE {
        positions.extend(first + 1..=last);
    } else {
        // The first to use the signal, one in the thick of it who leads a pair, and the last.
        for position in [first.max(story.signallers()) + 1, (first + (last - first) * 3 / 8) | 1, last] {
            if positions.last() < Some(&position) && position <= last {
                positions.push(position);
            }
        }
    }
    positions
}

impl TryGame {
    /// A game in which the calls in `notes` have been made, if they were made at the same positions.
    pub fn new(puzzle: &HatsPuzzle, settings: &Settings, notes: &Notes) -> Self {
        let story = HatsStory::new(puzzle, settings.tone);
        let positions = positions(&story, settings);
        let mut game = Self { puzzle: puzzle.clone(), story, positions, round: 0, answered: false, redealt: false };
        if notes.numbers("positions") == game.positions {
            for call in notes.numbers("calls") {
                game.proceed();
                game.call(call.min(usize::from(puzzle.setup.colors() - 1)) as Hat);
            }
            if !notes.flag("answered") {
                game.proceed();
            }
        }
        game
    }

    /// Starts afresh if `settings` call for other positions.
    pub(super) fn confine(&mut self, settings: &Settings) {
        if positions(&self.story, settings) != self.positions {
            *self = Self::new(&self.puzzle, settings, &Notes::default());
        }
    }

    pub(super) fn notes(&self) -> Notes {
        let played = &self.positions[..self.round + usize::from(self.answered)];
        let calls: Vec<usize> = played.iter().map(|&position| self.story.run.call(position).into()).collect();
        let notes = Notes::default().with_numbers("calls", &calls).with_flag("answered", self.answered);
        if notes.is_empty() { notes } else { notes.with_numbers("positions", &self.positions) }
    }

    pub fn story(&self) -> &HatsStory {
        &self.story
    }

    /// The positions that the learner plays, ascending.
    pub fn positions(&self) -> &[usize] {
        &self.positions
    }

    /// Whose call it is, until the game is over.
    pub fn position(&self) -> Option<usize> {
        self.positions.get(self.round).copied()
    }

    /// The position that the learner plays after this one.
    pub fn next_position(&self) -> Option<usize> {
        self.positions.get(self.round + 1).copied()
    }

    /// Whether it is waiting for a call.
    pub fn is_asking(&self) -> bool {
        self.position().is_some() && !self.answered
    }

    /// The present turn, once the learner has called.
    pub fn answer(&self) -> Option<Turn> {
        self.position().filter(|_| self.answered).map(|position| self.story.run.turn(position))
    }

    /// Makes the call, and returns whether it was the time for one.
    pub fn call(&mut self, call: Hat) -> bool {
        let position = self.position().filter(|_| !self.answered);
        let Some(Ok(setup)) = position.map(|position| self.story.run.setup().with_call(position, call)) else {
            return false;
        };
        (self.story.run, self.answered) = (setup.run(), true);
        true
    }

    /// Goes on from a call, and returns whether there was one to go on from.
    pub fn proceed(&mut self) -> bool {
        let answered = self.answered;
        if answered {
            (self.round, self.answered) = (self.round + 1, false);
            self.redealt = !self.puzzle.hats_given && self.redeal().is_some();
        }
        answered
    }

    /// The learner has seen the hat that he now wears. So the hats from his on are dealt
    /// again, in a way that changes no call or verdict so far.
    fn redeal(&mut self) -> Option<()> {
        let (behind, run) = (self.position()? - 1, &self.story.run);
        let setup = run.setup();
        self.story.run = (0..REDEALS).find_map(|attempt| {
            let seed = setup.seed() ^ (((behind * REDEALS + attempt) as u64) << 32);
            let mut hats = deal(setup.prisoners(), setup.colors(), seed);
            hats[..behind].copy_from_slice(&setup.hats()[..behind]);
            let fresh = setup.with_hats(hats).ok()?.run();
            (1..=behind).all(|position| fresh.call(position) == run.call(position)).then_some(fresh)
        })?;
        Some(())
    }

    /// How the finished turns went.
    pub fn score(&self) -> Score {
        let mut score = Score { calls: self.round, followed: 0, right: 0 };
        for &position in &self.positions[..self.round] {
            let turn = self.story.run.turn(position);
            score.followed += usize::from(!turn.slipped);
            score.right += usize::from(turn.right);
        }
        score
    }

    /// What is said, when so many `hints` have been seen.
    pub fn passage(&self, hints: usize) -> Passage {
        match (self.position(), self.answer()) {
            (_, Some(turn)) => self.story.feedback(&turn),
            (Some(position), None) => {
                let previous = self.round.checked_sub(1).map(|round| self.positions[round]);
                self.story.challenge(position, previous, self.redealt, hints)
            }
            (None, None) => self.story.score(self.score()),
        }
    }

    /// The instant to draw, when the last move has come as far as `t`. Counted hats light up only from the hint that
    /// gives the counts.
    pub fn moment(&self, hints: usize, t: f32) -> Moment {
        let reveal = match self.answer() {
            Some(turn) if self.story.has_plan() && !turn.slipped => Reveal::All,
            _ if self.answered || hints >= 2 => Reveal::Question,
            _ => Reveal::Outcome,
        };
        let t = mix(if self.answered { HOLD } else { 0.0 }, if self.is_asking() { HOLD } else { 1.0 }, t);
        Moment { t, reveal, ..Moment::complete(self.position().unwrap_or(self.story.prisoners() + 1)) }
    }
}
