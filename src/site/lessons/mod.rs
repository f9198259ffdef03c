//! A lesson: one beat at a time, chosen by the address's fragment.
//!
//! The prerendered page holds every beat and shows the one that is the `:target`, so it works without its program.

mod bar;
mod beat;
mod clicker;
mod early;
mod ending;
mod figure;
mod program;
mod pupils;
mod question;
mod steps;

use yew::prelude::*;

use super::boxed::IS_PRERENDERING;
use super::navigation::Arrival;
use super::screen::{self, Blanking};
use super::storage::{self, Slot};
use super::{Route, Site, dom, use_site};
use crate::figure::options::{Options, Tone};
use crate::figure::{Catalog, Notes};
use crate::teaching::lesson::{self, Beat, LessonAction, Progress};
use figure::{BeatFigure, use_beat_figure};
pub use program::{LessonPage, LessonProgram};

/// The key in a query that shows one beat by itself.
const ALONE: &str = "alone";

/// What every part of the page is drawn from.
struct Page {
    site: Site,
    /// Its puzzle's.
    word: &'static str,
    catalog: &'static Catalog,
    lesson: &'static lesson::Lesson,
    tone: Tone,
    is_alone: bool,
    /// The part of the app under which its work is kept.
    stored_as: String,
    progress: Progress,
    /// Whether the last answer was given in the plain page, which replies at once.
    is_answered_early: bool,
    /// Acts on the beat that is showing.
    act: Callback<LessonAction>,
}

impl Page {
    fn route(&self) -> Route {
        Route::Lesson(self.word)
    }
}

#[derive(PartialEq, Properties)]
struct LessonProps {
    program: LessonProgram,
    arrival: Arrival,
}

#[component]
fn Lesson(LessonProps { program, arrival }: &LessonProps) -> Html {
    let LessonProgram { word, lesson, catalog } = *program;
    let (beat, file) = (lesson.beat(&arrival.fragment), Route::Lesson(word).file());
    let is_alone = Notes::from_text(arrival.query.trim_start_matches('?')).text(ALONE).is_some();
    // A beat that is handed out neither shows nor clears the work in its lesson.
    let stored_as = if is_alone { file + &beat.link() } else { file };
    let slot = Slot::new(&stored_as, &Options::default());
    let progress = use_state(|| Progress(slot.read()));
    let (attempt, is_presenting) = (use_state(|| 0), use_state(|| false));
    let (set_progress, is_answered_early) = (progress.setter(), use_state_eq(|| false));
    let set_early = is_answered_early.setter();
    let act_in = Callback::from(move |(beat, action, is_early)| {
        // Another tab may have stored more since this one read it.
        let mut progress = Progress(slot.read());
        progress.apply(beat, action);
        slot.write(&progress.0);
        set_progress.set(progress);
        set_early.set(is_early);
    });
    early::use_early_actions(lesson, act_in.reform(|(beat, action)| (beat, action, true)));
    let page = Page {
        site: use_site(),
        word,
        catalog,
        lesson,
        tone: arrival.tone,
        is_alone,
        stored_as: stored_as.clone(),
        progress: (*progress).clone(),
        is_answered_early: *is_answered_early,
        act: act_in.reform(move |action| (beat, action, false)),
    };
    let figure = use_beat_figure(&page, beat, *attempt);

    let present = use_callback(is_presenting.setter(), |on, is_presenting| is_presenting.set(on));
    clicker::use_clicker(*is_presenting, is_alone, &present);
    use_effect_with(*is_presenting, {
        let stop = present.reform(|()| false);
        move |&is_presenting| {
            let listener = is_presenting.then(|| screen::take(".lesson", stop));
            || drop(listener)
        }
    });
    use_focus_on_change(beat, *is_presenting);

    let (navigate, start, key) = (page.site.navigate.clone(), page.route().in_tone(page.tone), *attempt);
    let start_again = Callback::from(move |_| {
        storage::forget(&stored_as);
        if !is_alone {
            navigate.emit(start.clone());
        }
        progress.set(Progress::default());
        attempt.set(key + 1);
    });
    let beats = if IS_PRERENDERING {
        lesson.beats().into_iter().map(|beat| beat::view(&page, beat, &BeatFigure::unstarted(&page, beat))).collect()
    } else {
        Html::from_iter([beat::view(&page, beat, &figure)])
    };
    html! {
        <div class="lesson">
            if *is_presenting {
                { bar::presenting(&page, present.reform(|()| false)) }
                <Blanking />
            } else {
                { bar::view(&page, beat, &figure, present.reform(|_| true), start_again) }
            }
            <main id="content" class="beats" tabindex="-1">{ beats }</main>
        </div>
    }
}

/// Takes the focus to each new beat, so that a screen reader says its prompt, and from a bar that has gone.
#[hook]
fn use_focus_on_change(beat: &'static Beat, is_presenting: bool) {
    let first = use_mut_ref(|| Some(beat.id));
    use_effect_with((beat.id, is_presenting), move |_| {
        if first.take().is_none() {
            dom::find(".beat").inspect(|beat| beat.focus_without_scrolling());
        }
    });
}
