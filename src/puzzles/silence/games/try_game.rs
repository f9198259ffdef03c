//! The state of the game, and the moves in it.

use crate::figure::Notes;
use crate::figure::game::{Answer, Reply};
use crate::figure::options::{Choice, Value};
use crate::puzzles::silence::story::SilenceStory;
use crate::solver::silence::Turn;

const ANSWER_SECONDS: f32 = 1.4;
const SORT_SECONDS: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Cross a pile out, or bring it back.
    Cross(usize),
    /// Sort the cards by what the one at this position might see.
    Look(usize),
    /// Give one of the story's answers.
    Answer(usize),
    /// Go on to the next round, or after a wrong answer, back to the first.
    Onward,
}

pub struct TryGame {
    pub story: SilenceStory,
    /// The steps at which the player is asked.
    steps: Vec<usize>,
    /// How many of those are over.
    pub rounds_over: usize,
    /// What the player has answered in this round.
    pub answer: Option<usize>,
    /// The piles that the player has crossed out, in order.
    pub marks: Vec<usize>,
    /// Whose sight the player has sorted the cards by, and whose before that.
    pub lens: usize,
    pub earlier_lens: usize,
}

impl TryGame {
    /// The game as `notes` left it.
    pub fn new(story: SilenceStory, notes: &Notes) -> Self {
        let steps: Vec<usize> = (1..=story.run.turns.len()).filter(|&step| story.is_viewers(step)).collect();
        let lens = Some(notes.number("lens")).filter(|lens| (1..=story.rules.people).contains(lens));
        let (lens, crossed) = (lens.unwrap_or(story.viewer), notes.numbers("crossed"));
        Self {
            rounds_over: notes.number("rounds").min(steps.len() - 1),
            answer: notes.numbers("answer").first().copied().filter(|&answer| answer <= 2),
            marks: (0..story.piles.len()).filter(|pile| crossed.contains(pile)).collect(),
            lens,
            earlier_lens: lens,
            steps,
            story,
        }
    }

    pub(super) fn notes(&self) -> Notes {
        Notes::default()
            .with_number("rounds", self.rounds_over)
            .with_numbers("answer", self.answer.as_slice())
            .with_numbers("crossed", &self.marks)
            .with_number("lens", if self.lens == self.story.viewer { 0 } else { self.lens })
    }

    pub fn step(&self) -> usize {
        self.steps[self.rounds_over]
    }

    pub fn turn(&self) -> &Turn {
        &self.story.run.turns[self.step() - 1]
    }

    pub fn right_answer(&self) -> usize {
        self.story.answer(self.turn(), self.story.viewer)
    }

    /// The answer that was given, if it did not follow from what the player knew. A lucky guess does not.
    pub fn mistake(&self) -> Option<usize> {
        self.answer.filter(|&answer| answer != self.right_answer())
    }

    pub fn is_finished(&self) -> bool {
        self.answer == Some(self.right_answer()) && self.rounds_over + 1 == self.steps.len()
    }

    /// Makes a move, if it is the time for it. So many `hints` have been seen.
    pub(super) fn make(&mut self, play: Move, hints: usize) -> Option<Reply> {
        match (play, self.answer) {
            (Move::Cross(pile), None) => {
                match self.marks.binary_search(&pile) {
                    Ok(index) => _ = self.marks.remove(index),
                    Err(index) => self.marks.insert(index, pile),
                }
                Some(Reply::edit())
            }
            (Move::Look(position), None) => {
                self.look(position);
                Some(Reply::edit().moving(SORT_SECONDS))
            }
            (Move::Answer(answer), None) => {
                self.answer = Some(answer);
                self.look(self.story.viewer);
                let text = self.story.colors.get(answer).map_or("unknown", |color| color.word()).into();
                let details = vec![("hints", Value::count(hints))];
                let answer = Answer { text, is_correct: self.mistake().is_none(), details };
                Some(Reply::turn().revealing(ANSWER_SECONDS, 0.6).answering(Some(answer)))
            }
            (Move::Onward, Some(_)) => {
                self.rounds_over = if self.mistake().is_some() { 0 } else { self.rounds_over + 1 };
                self.answer = None;
                Some(Reply::turn().moving(0.0))
            }
            _ => None,
        }
    }

    fn look(&mut self, position: usize) {
        self.earlier_lens = std::mem::replace(&mut self.lens, position);
    }
}
