//! How far a learner has come through a lesson.

use super::{Beat, Lesson, Part, Task};
use crate::figure::Notes;

/// Something that a learner does in a beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonAction {
    /// Presses an answer, or a toy's switch.
    Press(usize),
    /// Asks to be shown, or goes back to trying.
    Show(bool),
    /// Comes to the end of what the figure has to do.
    Finish,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BeatState {
    /// The last answer or switch to be pressed.
    pub pressed: Option<usize>,
    pub switches: u32,
    /// Whether the answer is on show. That lies over the learner's own work, and does not count as it.
    pub shown: bool,
    pub done: bool,
}

impl BeatState {
    /// The answer that is playing out.
    pub fn chosen(&self, task: &Task) -> Option<usize> {
        if self.shown { task.answers().iter().position(|answer| answer.right) } else { self.pressed }
    }

    /// Whether there is an answer or a move that the learner has yet to find or see.
    pub fn can_show(&self, task: &Task) -> bool {
        let is_found = match task {
            Task::Play { .. } | Task::Toy { .. } => self.done,
            Task::Ask { answers, .. } | Task::AskDrawn { answers, .. } => {
                self.pressed.is_some_and(|it| answers[it].right)
            }
            _ => true,
        };
        !is_found && !self.shown
    }

    fn apply(&mut self, task: &Task, action: LessonAction) {
        match (action, task) {
            (LessonAction::Press(switch), Task::Toy { toy, .. }) => {
                self.switches = if self.shown { toy.answer } else { self.switches } ^ 1 << switch;
                self.done |= (toy.is_solved)(self.switches);
            }
            (LessonAction::Press(choice), _) => self.done |= task.answers()[choice].right,
            (LessonAction::Show(shown), _) => self.shown = shown,
            (LessonAction::Finish, _) => self.done = true,
        }
        if let LessonAction::Press(pressed) = action {
            (self.pressed, self.shown) = (Some(pressed), false);
        }
    }

    fn to_notes(self) -> Notes {
        let notes = Notes::default().with_numbers("pressed", self.pressed.as_slice());
        notes
            .with_number("switches", self.switches as usize)
            .with_flag("shown", self.shown)
            .with_flag("done", self.done)
    }

    fn from_notes(task: &Task, notes: &Notes) -> Self {
        let choices = if let Task::Toy { toy, .. } = task { toy.switches } else { task.answers().len() };
        Self {
            pressed: notes.numbers("pressed").pop().filter(|&pressed| pressed < choices),
            switches: notes.number("switches") as u32,
            shown: notes.flag("shown"),
            done: notes.flag("done"),
        }
    }
}

/// The state of each beat, under its id.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress(pub Notes);

impl Progress {
    pub fn of(&self, beat: &Beat) -> BeatState {
        BeatState::from_notes(&beat.task, &self.0.part(beat.id))
    }

    pub fn apply(&mut self, beat: &Beat, action: LessonAction) {
        let mut state = self.of(beat);
        state.apply(&beat.task, action);
        self.0.remove(beat.id);
        self.0 = std::mem::take(&mut self.0).with_any_part(beat.id, &state.to_notes());
    }

    pub fn is_done(&self, part: &Part) -> bool {
        part.beats.iter().all(|beat| self.of(beat).done)
    }

    /// Where to go on from, if the learner has begun: after the furthest beat of the core that they have been through.
    pub fn resume(&self, lesson: &'static Lesson) -> Option<&'static Beat> {
        let mut core = lesson.core.iter().flat_map(|part| part.beats);
        let furthest = core.rfind(|beat| self.of(beat) != BeatState::default())?;
        Some(if self.of(furthest).can_show(&furthest.task) { furthest } else { lesson.neighbors(furthest)[1] })
    }
}
