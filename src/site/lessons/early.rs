//! What a reader did in a lesson's plain page, before its program arrived.

use yew::prelude::*;

use crate::site::dom;
use crate::teaching::lesson::{Beat, Lesson, LessonAction};

/// Hears the reader's actions in each beat, just before `static/js/site/handover.js` takes the plain page away.
#[hook]
pub fn use_early_actions(lesson: &'static Lesson, heard: Callback<(&'static Beat, LessonAction)>) {
    use_effect_with((), move |()| {
        let read = move |_| {
            for beat in lesson.beats() {
                actions_in(beat).for_each(|action| heard.emit((beat, action)));
            }
        };
        let listener = dom::listen("handover", Box::new(read));
        || drop(listener)
    });
}

fn actions_in(beat: &Beat) -> impl Iterator<Item = LessonAction> {
    let has = |selector: &str| dom::find(&[".site-poster #", beat.id, " ", selector].concat()).is_some();
    // A right answer keeps its credit, though another was tried after it.
    let pressed = |state| {
        let indices = 0..beat.task.answers().len();
        indices.filter(move |index| has(&format!("[value='{index}']{state}"))).map(LessonAction::Press)
    };
    let shown = has(".beat-place > [open]").then_some(LessonAction::Show(true));
    pressed("[data-tried]").chain(pressed(":checked")).chain(shown)
}
