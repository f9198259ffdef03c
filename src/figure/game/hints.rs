//! Hints go in stages, and the latest stays in sight while the reader acts on it.

use crate::figure::Notes;
use crate::figure::options::choice;
use crate::words::say;

choice!(
    /// Where the latest hint is: under the game's words, in their place, or put away.
    Place { Under "under", Alone "alone", Away "away" }
);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    /// What they are about.
    task: usize,
    asked: usize,
    place: Place,
    /// Whether the last stage, which gives the answer, is kept from the reader.
    pub(super) keeps_answer: bool,
}

impl Hints {
    /// How many of this many `stages` the reader has seen.
    pub fn seen(self, stages: usize) -> usize {
        self.asked.min(self.offered(stages))
    }

    pub(super) fn offered(self, stages: usize) -> usize {
        stages.saturating_sub(self.keeps_answer.into())
    }

    pub(super) fn from_notes(notes: &Notes, task: usize) -> Self {
        Self { task, asked: notes.number("hints"), place: notes.choice("hint"), keeps_answer: false }
    }

    pub(super) fn write(self, notes: Notes) -> Notes {
        if self.asked == 0 { notes } else { notes.with_number("hints", self.asked).with_choice("hint", self.place) }
    }

    pub(super) fn task(self) -> usize {
        self.task
    }

    /// Starts again if the task is a new one.
    pub(super) fn follow(&mut self, task: usize) {
        if task != self.task {
            *self = Self { task, ..Self::default() };
        }
    }

    pub(super) fn ask(&mut self) {
        (self.asked, self.place) = (self.asked + 1, Place::Alone);
    }

    /// Makes way for the answer to a move. Only one that `ends_turn` puts the hint away.
    pub(super) fn make_way(&mut self, ends_turn: bool) {
        self.place = if ends_turn || self.place == Place::Away { Place::Away } else { Place::Under };
    }

    pub(super) fn is_alone(self) -> bool {
        self.place == Place::Alone
    }

    /// The one of `stages` that is in sight. After the last they go round again.
    pub(super) fn shown(self, stages: &[String]) -> Option<String> {
        let index = self.asked.checked_sub(1)?.checked_rem(stages.len()).filter(|_| self.place != Place::Away)?;
        Some(say!(figure.numbered_hint, stage = index + 1, stages = stages.len(), text = stages[index]))
    }
}
