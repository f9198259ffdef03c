//! A lesson: a trail of sections that open one after another.
//!
//! Sections and reveals are native `details`, so the prerendered page reads in full without the app.

mod arrival;
mod blocks;
pub mod prose;
mod question;
mod section;

use std::rc::Rc;

use wasm_bindgen::UnwrapThrowExt;
use yew::prelude::*;

use super::card::Eager;
use super::storage::{self, Slot};
use super::{Route, buttons, use_site};
use crate::figure::icons;
use crate::figure::options::Options;
use crate::teaching::PuzzleInfo;
use crate::teaching::lesson::{LessonAction, Progress, labels};
use crate::words::say;

/// A lesson's progress, which is stored as it changes.
struct Stored {
    slot: Slot,
    progress: Progress,
}

impl Reducible for Stored {
    type Action = LessonAction;

    fn reduce(self: Rc<Self>, action: LessonAction) -> Rc<Self> {
        let mut progress = self.progress.clone();
        progress.apply(action);
        // Another tab may have stored more since this one read it.
        let mut stored = Progress::restored(progress.lesson, &self.slot.read());
        stored.apply(action);
        self.slot.write(&stored.save());
        Rc::new(Self { slot: self.slot.clone(), progress })
    }
}

/// What every part of a lesson is drawn from.
struct Page<'a> {
    puzzle: &'static PuzzleInfo,
    progress: &'a Progress,
    act: &'a Callback<LessonAction>,
}

impl Page<'_> {
    fn on_click(&self, action: LessonAction) -> Callback<MouseEvent> {
        self.act.reform(move |_| action)
    }

    /// Reports whether a `details` is now open.
    fn on_toggle(&self, action: Box<dyn Fn(bool) -> LessonAction>) -> Callback<Event> {
        self.act
            .reform(move |event: Event| action(event.target_unchecked_into::<web_sys::Element>().has_attribute("open")))
    }
}

#[derive(PartialEq, Properties)]
pub struct LessonProps {
    pub puzzle: &'static PuzzleInfo,
}

#[component]
pub fn Lesson(&LessonProps { puzzle }: &LessonProps) -> Html {
    let (site, attempt) = (use_site(), use_state(|| 0));
    let key = *attempt;
    let start_again = Callback::from(move |_| {
        storage::forget(&Route::Lesson(puzzle).file());
        site.navigate.emit(Route::Lesson(puzzle).file());
        attempt.set(key + 1);
    });
    html! { <><Attempt {key} {puzzle} {start_again} /></> }
}

#[derive(PartialEq, Properties)]
struct AttemptProps {
    puzzle: &'static PuzzleInfo,
    start_again: Callback<MouseEvent>,
}

#[component]
fn Attempt(&AttemptProps { puzzle, ref start_again }: &AttemptProps) -> Html {
    let lesson = puzzle.pages.lesson.unwrap_throw();
    let stored = use_reducer(|| {
        let slot = Slot::new(&Route::Lesson(puzzle).file(), &Options::default());
        Stored { progress: Progress::restored(lesson, &slot.read()), slot }
    });
    let act = use_callback(stored.dispatcher(), |action, stored| stored.dispatch(action));
    use_effect_with(act.clone(), move |act| {
        let listeners = arrival::follow_links(lesson, act);
        || drop(listeners)
    });

    let progress = &stored.progress;
    let page = Page { puzzle, progress, act: &act };
    html! {
        <div class={classes!("site-column", "lesson", ["lesson-", puzzle.word].concat())}>
            <h1 class="site-title">{ progress.lesson.title }</h1>
            <p class="lesson-lead">{ progress.lesson.lead }</p>
            <div class="lesson-about">
                <p>{ labels::LENGTH }</p>
                <button
                    type="button"
                    class="quiet lesson-tone"
                    hidden={!lesson.has_tones}
                    aria-pressed={progress.gentle.to_string()}
                    onclick={page.on_click(LessonAction::Gentle(!progress.gentle))}
                >
                    { labels::GENTLE }
                </button>
            </div>
            // A figure is made only once the learner reaches it, so none need wait its turn.
            <ContextProvider<Eager> context={Eager(true)}>
                { (0..progress.parts.len()).map(|index| section::view(&page, index)).collect::<Html>() }
            </ContextProvider<Eager>>
            <div class="figure-actions">
                { buttons::button("quiet", icons::AGAIN, &say!(site.start_lesson_again), start_again.clone()) }
            </div>
        </div>
    }
}
