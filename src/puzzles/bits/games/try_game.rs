//! The state of the game, and the moves in it.

use crate::figure::game::{Answer, Reply};
use crate::figure::options::{Value, choice};
use crate::figure::{HOLD, Notes, VERDICT};
use crate::puzzles::bits::BitsPuzzle;
use crate::puzzles::bits::options::toggled;
use crate::puzzles::bits::story::{BitsStory, Stage};
use crate::solver::bits::Noise;

/// How long a whole stage takes to draw.
const STAGE_SECONDS: f32 = 1.8;

choice!(
    /// The reader strikes bits, sees what the receiver makes of them, looks for other noise, and sees the truth.
    Round { Striking "striking", Sent "sent", Seeking "seeking", Answered "answered" }
);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Strike or spare a position, or pick it as the one to repair.
    Touch(usize),
    Send,
    /// Go back to striking, or to seeking after a wrong answer.
    Retry,
    /// Become the receiver.
    Receive,
    Weigh,
    /// Show the buttons from the position after this one on.
    Page(usize),
    /// The position to repair or 0 for none. Under parity, one of the question's choices.
    Answer(usize),
}

pub struct TryGame {
    /// The message under the author's or the seed's noise, which the reader has to find.
    hidden: BitsStory,
    /// The same under the reader's own noise.
    struck: BitsStory,
    pub round: Round,
    /// How many rounds of checks the reader has been through.
    pub weighed: usize,
    /// The position last struck or picked, or the answer that was given.
    pub picked: usize,
    /// A position whose button is in sight, less one.
    pub page: usize,
    /// How far into its stage the last move began.
    pub from: f32,
}

impl TryGame {
    /// The game as `notes` left it.
    pub fn new(puzzle: &BitsPuzzle, notes: &Notes) -> Self {
        let hidden = BitsStory::new(puzzle);
        let mut game = Self {
            struck: hidden.under(Noise::Flips(Vec::new())),
            round: match notes.choice("round") {
                Round::Striking | Round::Sent if hidden.is_received => Round::Seeking,
                round => round,
            },
            weighed: notes.number("weighed").min(hidden.rounds()),
            picked: notes.number("picked").min(hidden.length()),
            page: notes.number("page").min(hidden.length() - 1),
            from: 0.0,
            hidden,
        };
        notes.numbers("struck").into_iter().for_each(|position| game.strike(position));
        game
    }

    pub(super) fn notes(&self) -> Notes {
        // A game that nobody has touched leaves no notes.
        let is_first = self.hidden.is_received && self.round == Round::Seeking;
        Notes::default()
            .with_choice("round", if is_first { Round::default() } else { self.round })
            .with_numbers("struck", self.struck.setup.noise().positions())
            .with_number("weighed", self.weighed)
            .with_number("picked", self.picked)
            .with_number("page", self.page)
    }

    /// The crossing that this round is about.
    pub fn story(&self) -> &BitsStory {
        if matches!(self.round, Round::Striking | Round::Sent) { &self.struck } else { &self.hidden }
    }

    /// Whether the noise rubs a bit out, rather than flipping any.
    pub fn erases(&self) -> bool {
        self.hidden.erased().is_some()
    }

    /// The round of checks that the reader has yet to go through.
    pub fn next_check(&self) -> Option<usize> {
        Some(self.weighed).filter(|&round| round < self.hidden.rounds() && !self.hidden.is_parity())
    }

    /// Whether a position can be touched just now.
    pub fn takes_touch(&self) -> bool {
        self.round == Round::Striking || (self.round == Round::Seeking && !self.hidden.is_parity())
    }

    /// The answer that follows from the checks.
    pub fn right_answer(&self) -> usize {
        if self.hidden.is_parity() { self.hidden.tell(Stage::Check(0)).choices.right } else { self.hidden.named() }
    }

    /// The answer that was given, if it was wrong.
    pub fn mistake(&self) -> Option<usize> {
        (self.round == Round::Answered && self.picked != self.right_answer()).then_some(self.picked)
    }

    /// Makes a move, if it is the time for it. So many `hints` have been seen.
    pub(super) fn make(&mut self, play: Move, hints: usize) -> Option<Reply> {
        match (self.round, play) {
            (_, Move::Page(page)) => self.page = page,
            (Round::Striking, Move::Touch(position)) => {
                self.strike(position);
                (self.picked, self.page, self.from) = (position, position - 1, HOLD);
                return Some(Reply::edit().moving((1.0 - HOLD) * STAGE_SECONDS).telling(self.outlook()));
            }
            (Round::Striking, Move::Send) => return Some(self.reveal(Round::Sent, 0, 0.3)),
            (Round::Sent, Move::Retry) => return Some(self.cut_to(Round::Striking)),
            (Round::Sent, Move::Receive) | (Round::Answered, Move::Retry) => return Some(self.cut_to(Round::Seeking)),
            (Round::Seeking, Move::Touch(position)) => {
                (self.picked, self.page) = (if self.picked == position { 0 } else { position }, position - 1);
                return Some(Reply::edit().telling(self.outlook()));
            }
            (Round::Seeking, Move::Weigh) if self.next_check().is_some() => {
                self.weighed += 1;
                // A hint is about all the checks, so it outlasts each of them.
                let reply = Reply { ends_turn: false, ..self.reveal(Round::Seeking, self.picked, 0.0) };
                return Some(reply.telling(self.outlook()));
            }
            (Round::Seeking, Move::Answer(answer)) => {
                let from = if self.next_check().is_none() && !self.hidden.is_parity() { 0.0 } else { HOLD };
                return Some(self.reveal(Round::Answered, answer, from).answering(Some(self.answer(hints))));
            }
            _ => {}
        }
        None
    }

    fn cut_to(&mut self, round: Round) -> Reply {
        (self.round, self.picked) = (round, 0);
        Reply::turn().moving(0.0).telling(self.outlook())
    }

    /// Plays a round's stage `from` some way into it, and lets the words wait for its verdict.
    fn reveal(&mut self, round: Round, picked: usize, from: f32) -> Reply {
        (self.round, self.picked, self.from) = (round, picked, from);
        Reply::turn().revealing((1.0 - from) * STAGE_SECONDS, (VERDICT - from) / (1.0 - from))
    }

    fn answer(&self, hints: usize) -> Answer {
        let text = match self.picked {
            picked if self.erases() => picked.to_string(),
            picked if self.hidden.is_parity() => if picked == 0 { "yes" } else { "no" }.into(),
            0 => "none".into(),
            position => position.to_string(),
        };
        Answer { text, is_correct: self.mistake().is_none(), details: vec![("hints", Value::count(hints))] }
    }

    fn strike(&mut self, position: usize) {
        let noise = if self.erases() { Noise::Erased(position) } else { toggled(self.struck.setup.noise(), position) };
        self.struck = self.struck.under(noise);
    }
}
