//! The state of the game, and the moves in it.

use crate::figure::options::choice;
use crate::figure::{HOLD, Notes, OVER};
use crate::puzzles::bits::options::toggled;
use crate::puzzles::bits::story::{BitsStory, Stage};
use crate::solver::bits::{Finding, Noise, Setup};

/// How long a whole stage takes to draw.
const STAGE_SECONDS: f32 = 1.8;
pub const HINTS: usize = 3;

choice!(
    /// The reader strikes bits, sees what the receiver makes of them, looks for other noise, and sees the truth.
    Round { Striking "striking", Sent "sent", Seeking "seeking", Answered "answered" }
);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Strike or spare a position, or pick it as the one to repair.
    Touch(usize),
    Send,
    /// Go back to striking.
    Retry,
    /// Become the receiver.
    Receive,
    Weigh,
    Hint,
    /// Under Hamming's code, the position to repair or 0 for none. Under parity, one of the question's choices.
    Answer(usize),
}

#[derive(Clone)]
pub struct TryGame {
    /// The message under the author's or the seed's noise, which the reader has to find.
    hidden: BitsStory,
    /// The same under the reader's own noise.
    struck: BitsStory,
    pub round: Round,
    /// How many checks the reader has weighed.
    pub weighed: usize,
    pub hints: usize,
    /// Whether the last of them is still to be read.
    pub shows_hint: bool,
    /// The position last struck or picked, or the answer that was given.
    pub picked: usize,
    pub t: f32,
}

impl TryGame {
    /// The game as `notes` left it.
    pub fn new(setup: &Setup, notes: &Notes) -> Self {
        let hidden = BitsStory::new(setup.clone());
        let quiet = setup.with_noise(Noise::Flips(Vec::new())).unwrap_or_else(|_| setup.clone());
        let mut game = Self {
            struck: BitsStory::new(quiet),
            round: notes.choice("round"),
            weighed: notes.number("weighed").min(hidden.checks().len()),
            hints: notes.number("hints").min(HINTS),
            shows_hint: notes.flag("shows-hint"),
            picked: notes.number("picked").min(hidden.length()),
            t: 1.0,
            hidden,
        };
        notes.numbers("struck").into_iter().for_each(|position| game.strike(position));
        game
    }

    pub fn save(&self) -> Notes {
        Notes::default()
            .with_choice("round", self.round)
            .with_numbers("struck", self.struck.setup.noise().positions())
            .with_number("weighed", self.weighed)
            .with_number("hints", self.hints)
            .with_flag("shows-hint", self.shows_hint)
            .with_number("picked", self.picked)
            .with_flag(OVER, self.round == Round::Answered)
    }

    /// The crossing that this round is about.
    pub fn story(&self) -> &BitsStory {
        if matches!(self.round, Round::Striking | Round::Sent) { &self.struck } else { &self.hidden }
    }

    /// Whether the noise rubs a bit out, rather than flipping any.
    pub fn erases(&self) -> bool {
        self.hidden.erased().is_some()
    }

    /// The check that the reader has yet to weigh.
    pub fn next_check(&self) -> Option<usize> {
        let check = self.hidden.checks().get(self.weighed).filter(|_| !self.hidden.is_parity());
        check.map(|check| check.position)
    }

    /// Whether a position can be touched just now.
    pub fn takes_touch(&self) -> bool {
        self.round == Round::Striking || (self.round == Round::Seeking && !self.hidden.is_parity())
    }

    /// The answer that follows from the checks.
    pub fn right_answer(&self) -> usize {
        match self.hidden.run.reception.finding {
            _ if self.hidden.is_parity() => self.hidden.tell(Stage::Check(0)).choices.right,
            Finding::Flipped(position) => position,
            _ => 0,
        }
    }

    /// Makes a move, and returns whether it was the time for it.
    pub fn play(&mut self, play: Move) -> bool {
        match (self.round, play) {
            (Round::Striking, Move::Touch(position)) => {
                self.strike(position);
                (self.picked, self.t) = (position, HOLD);
            }
            (Round::Striking, Move::Send) => (self.round, self.picked, self.t) = (Round::Sent, 0, 0.3),
            (Round::Sent, Move::Retry) => (self.round, self.t) = (Round::Striking, 1.0),
            (Round::Sent, Move::Receive) => (self.round, self.t) = (Round::Seeking, 1.0),
            (Round::Seeking, Move::Touch(position)) => self.picked = if self.picked == position { 0 } else { position },
            (Round::Seeking, Move::Weigh) if self.next_check().is_some() => {
                (self.weighed, self.shows_hint, self.t) = (self.weighed + 1, false, 0.0)
            }
            (Round::Seeking, Move::Hint) if self.hints < HINTS => {
                (self.hints, self.shows_hint) = (self.hints + 1, true)
            }
            (Round::Seeking, Move::Answer(answer)) => {
                let t = if self.next_check().is_none() && !self.hidden.is_parity() { 0.0 } else { HOLD };
                (self.round, self.picked, self.t) = (Round::Answered, answer, t);
            }
            _ => return false,
        }
        true
    }

    fn strike(&mut self, position: usize) {
        let noise = if self.erases() { Noise::Erased(position) } else { toggled(self.struck.setup.noise(), position) };
        if let Ok(setup) = self.struck.setup.with_noise(noise) {
            self.struck = BitsStory::new(setup);
        }
    }

    /// Lets `seconds` pass.
    pub fn tick(&mut self, seconds: f32) {
        self.t = (self.t + seconds / STAGE_SECONDS).min(1.0);
    }
}
