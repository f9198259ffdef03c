//! What a learner has done, as a few lines of plain text to hand in.

use super::{Beat, BeatState, Lesson, Part, Progress, Stage, Task};
use crate::figure::options::Options;
use crate::figure::{Catalog, Notes, Platform, Saved, Session, words};
use crate::words::say;

pub struct Results<'a> {
    pub catalog: &'static Catalog,
    /// The lesson's puzzle.
    pub word: &'a str,
    pub lesson: &'static Lesson,
    pub progress: &'a Progress,
    /// Gives the saved work of the figure that has these options.
    pub work: &'a dyn Fn(&Options) -> Notes,
}

impl Results<'_> {
    /// Every beat of the core, and those of the extras that were tried.
    pub fn of_lesson(&self) -> String {
        self.text(&|beat| self.lesson.core.iter().any(|part| part.holds(beat)) || self.is_tried(beat))
    }

    /// One beat that was handed out.
    pub fn of_beat(&self, handed_out: &Beat) -> String {
        self.text(&|beat| beat.id == handed_out.id)
    }

    fn text(&self, is_listed: &dyn Fn(&Beat) -> bool) -> String {
        let mut lines = vec![say!(lesson.results_title, lesson = self.lesson.title)];
        if is_listed(&self.lesson.opening) {
            let result = say!(lesson.result_hints, count = self.progress.of(&self.lesson.opening).hints);
            lines.push(say!(lesson.results_line, screen = say!(lesson.the_puzzle), result));
        }
        for part in self.lesson.parts() {
            for (index, beat) in part.beats.iter().enumerate().filter(|(_, beat)| is_listed(beat)) {
                lines.push(say!(lesson.results_line, screen = name(part, index), result = self.result(beat)));
                let plan = self.plan(beat);
                lines.extend((!plan.is_empty()).then(|| ["  ", &say!(lesson.results_plan, plan)].concat()));
            }
        }
        lines.push(say!(lesson.results_caveat));
        lines.join("\n")
    }

    fn result(&self, beat: &Beat) -> String {
        let BeatState { done, was_shown, wrong, hints, .. } = self.progress.of(beat);
        let only_shows = matches!(beat.task, Task::Watch { .. } | Task::Step { .. } | Task::Look { .. });
        let outcome = match (done, was_shown) {
            (true, _) if only_shows => say!(lesson.result_watched),
            (true, false) => say!(lesson.result_solved),
            (true, true) => say!(lesson.result_solved_after_shown),
            (false, true) => say!(lesson.result_shown),
            (false, false) if self.is_tried(beat) && !only_shows => say!(lesson.result_unsolved),
            (false, false) => say!(lesson.result_untried),
        };
        let mut items = vec![outcome];
        items.extend((wrong > 0).then(|| say!(lesson.result_wrong, count = wrong)));
        items.extend((hints > 0).then(|| say!(lesson.result_hints, count = hints)));
        words::listed(&items)
    }

    fn is_tried(&self, beat: &Beat) -> bool {
        self.progress.of(beat) != BeatState::default() || self.saved_game(beat).is_some()
    }

    fn saved_game(&self, beat: &Beat) -> Option<Saved> {
        let Stage::Game(options) = Stage::of(self.catalog, self.word, &beat.task, BeatState::default()) else {
            return None;
        };
        Some((self.work)(&options)).filter(|notes| !notes.is_empty()).map(|it| Saved::from_notes(self.catalog, &it))
    }

    /// The learner's own plan, or nothing.
    fn plan(&self, beat: &Beat) -> String {
        match (&beat.task, self.progress.of(beat), self.saved_game(beat)) {
            (Task::Toy { toy, .. }, BeatState { pressed: Some(_), switches, .. }, _) => (toy.describe)(switches),
            (Task::Play { .. }, _, Some(mut saved)) => {
                saved.visit = None;
                let mut session = Session::new(self.catalog, Platform::PLAIN, Saved::default());
                session.resume(saved.options.clone(), saved);
                session.finish();
                session.record().unwrap_or_default().plan
            }
            _ => String::new(),
        }
    }
}

/// The title of a beat's part, with the beat's place in it if there are several.
fn name(part: &Part, index: usize) -> String {
    match part.beats.len() {
        1 => part.title.text(),
        count => [&part.title.text(), " (", &words::place(index + 1, count), ")"].concat(),
    }
}
