//! A lesson: a trail of sections that open one after another.
//!
//! Sections and reveals are native `details`, so the prerendered page reads in full without the app.

mod arrival;
mod blocks;
mod codebook;
mod parity;
pub mod prose;
mod question;
mod section;

use std::rc::Rc;

use yew::prelude::*;

use super::card::Eager;
use super::storage::{self, Slot};
use super::{Route, buttons, use_site};
use crate::options::{Kind, Options};
use crate::player::lessons::{Deed, Progress};
use crate::story::site::lessons::{labels, lesson};
use crate::story::site::shell;
use crate::ui::icons;

/// A lesson's progress, which is stored as it changes.
struct Stored {
    slot: Slot,
    progress: Progress,
}

impl Reducible for Stored {
    type Action = Deed;

    fn reduce(self: Rc<Self>, deed: Deed) -> Rc<Self> {
        let mut progress = self.progress.clone();
        progress.apply(deed);
        self.slot.write(&progress.save());
        Rc::new(Self { slot: self.slot.clone(), progress })
    }
}

/// What every part of a lesson is drawn from.
struct Page<'a> {
    kind: Kind,
    progress: &'a Progress,
    act: &'a Callback<Deed>,
}

impl Page<'_> {
    fn on_click(&self, deed: Deed) -> Callback<MouseEvent> {
        self.act.reform(move |_| deed)
    }

    /// Reports whether a `details` is now open.
    fn on_toggle(&self, deed: Box<dyn Fn(bool) -> Deed>) -> Callback<Event> {
        self.act
            .reform(move |event: Event| deed(event.target_unchecked_into::<web_sys::Element>().has_attribute("open")))
    }
}

#[derive(PartialEq, Properties)]
pub struct LessonProps {
    pub kind: Kind,
}

#[component]
pub fn Lesson(&LessonProps { kind }: &LessonProps) -> Html {
    let (site, attempt) = (use_site(), use_state(|| 0));
    let key = *attempt;
    let start_again = Callback::from(move |_| {
        storage::forget(Route::Lesson(kind).file());
        site.navigate.emit(Route::Lesson(kind).file().into());
        attempt.set(key + 1);
    });
    html! { <><Attempt {key} {kind} {start_again} /></> }
}

#[derive(PartialEq, Properties)]
struct AttemptProps {
    kind: Kind,
    start_again: Callback<MouseEvent>,
}

#[component]
fn Attempt(&AttemptProps { kind, ref start_again }: &AttemptProps) -> Html {
    let stored = use_reducer(|| {
        let slot = Slot::new(Route::Lesson(kind).file(), &Options::default());
        Stored { progress: Progress::restored(lesson(kind), &slot.read()), slot }
    });
    let act = use_callback(stored.dispatcher(), |deed, stored| stored.dispatch(deed));
    use_effect_with(act.clone(), move |act| {
        let listeners = arrival::follow_links(lesson(kind), act);
        || drop(listeners)
    });

    let progress = &stored.progress;
    let page = Page { kind, progress, act: &act };
    html! {
        <div class={if kind == Kind::Hats { "site-column lesson lesson-hats" } else { "site-column lesson" }}>
            <h1 class="site-title">{ progress.lesson.title }</h1>
            <p class="lesson-lead">{ progress.lesson.lead }</p>
            <div class="lesson-about">
                <p>{ labels::LENGTH }</p>
                <button
                    type="button"
                    class="quiet lesson-tone"
                    hidden={kind != Kind::Hats}
                    aria-pressed={progress.gentle.to_string()}
                    onclick={page.on_click(Deed::ToggleTone)}
                >
                    { labels::GENTLE }
                </button>
            </div>
            // A figure is made only once the learner reaches it, so none need wait its turn.
            <ContextProvider<Eager> context={Eager(true)}>
                { (0..progress.parts.len()).map(|index| section::view(&page, index)).collect::<Html>() }
            </ContextProvider<Eager>>
            <div class="figure-actions">
                { buttons::button("quiet", icons::AGAIN, shell::START_LESSON_AGAIN, start_again.clone()) }
            </div>
        </div>
    }
}
