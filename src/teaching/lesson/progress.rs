//! How far a learner has come through a lesson.

use super::{Beat, Lesson, Part, Task};
use crate::figure::Notes;

/// The note that names the beat which was last worked in. No beat may have this id.
const LATEST: &str = "latest";

/// Something that a learner does in a beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonAction {
    /// Presses an answer, or a toy's switch.
    Press(usize),
    /// Asks to be shown, or shown more, or goes back to trying.
    Show(bool),
    /// Takes a hint that they had not seen.
    Hint,
    /// Does something in the figure, which keeps its own notes.
    Work,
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
    /// Which of a game's figures is on show.
    pub example: usize,
    pub done: bool,
    /// Whether the answer was ever shown before the beat was done.
    pub was_shown: bool,
    /// How many wrong answers came before the right one.
    pub wrong: usize,
    pub hints: usize,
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

    /// Whether a game's Show me has further figures to come.
    pub fn has_more_examples(&self, task: &Task) -> bool {
        self.shown && self.example + 1 < examples(task)
    }

    fn apply(&mut self, task: &Task, action: LessonAction) {
        match (action, task) {
            (LessonAction::Press(switch), Task::Toy { toy, .. }) => {
                self.switches = (toy.press)(if self.shown { toy.answer } else { self.switches }, switch);
                self.done |= (toy.is_solved)(self.switches);
            }
            (LessonAction::Press(choice), _) => {
                self.done |= task.answers()[choice].right;
                self.wrong += usize::from(!self.done && self.pressed != Some(choice));
            }
            (LessonAction::Show(true), _) if self.has_more_examples(task) => self.example += 1,
            (LessonAction::Show(shown), _) => {
                (self.shown, self.example) = (shown, 0);
                self.was_shown |= shown && !self.done;
            }
            (LessonAction::Hint, _) => self.hints += 1,
            (LessonAction::Work, _) => {}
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
            .with_number("example", self.example)
            .with_flag("done", self.done)
            .with_flag("was-shown", self.was_shown)
            .with_number("wrong", self.wrong)
            .with_number("hints", self.hints)
    }

    fn from_notes(task: &Task, notes: &Notes) -> Self {
        let choices = if let Task::Toy { toy, .. } = task { toy.switches } else { task.answers().len() };
        Self {
            pressed: notes.numbers("pressed").pop().filter(|&pressed| pressed < choices),
            switches: notes.number("switches") as u32,
            shown: notes.flag("shown"),
            example: notes.number("example").min(examples(task) - 1),
            done: notes.flag("done"),
            // Earlier releases noted only what was still on show.
            was_shown: notes.flag("was-shown") || (notes.flag("shown") && !notes.flag("done")),
            wrong: notes.number("wrong"),
            hints: notes.number("hints"),
        }
    }
}

/// How many presses it takes to show a task's answer.
fn examples(task: &Task) -> usize {
    if let Task::Play { shown, .. } = task { shown.len() } else { 1 }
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
        if !matches!(beat.task, Task::Open { .. }) {
            self.0.remove(LATEST);
            self.0 = std::mem::take(&mut self.0).with(LATEST, beat.id);
        }
    }

    pub fn is_done(&self, part: &Part) -> bool {
        part.beats.iter().all(|beat| self.has_done(beat.id))
    }

    pub(super) fn has_done(&self, id: &str) -> bool {
        self.0.part(id).flag("done")
    }

    /// Where to go on from, if the learner has begun: the beat that they last worked in.
    pub fn resume(&self, lesson: &'static Lesson) -> Option<&'static Beat> {
        if let Some(latest) = lesson.beats().into_iter().find(|beat| self.0.text(LATEST) == Some(beat.id)) {
            return Some(latest);
        }
        // Earlier releases did not note that, so their learners go on after the furthest beat that they went through.
        let mut core = lesson.core.iter().flat_map(|part| part.beats);
        let furthest = core.rfind(|beat| self.of(beat) != BeatState::default())?;
        Some(if self.of(furthest).can_show(&furthest.task) { furthest } else { lesson.neighbors(furthest)[1] })
    }
}
