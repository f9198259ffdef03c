//! A lesson: one beat at a time, chosen by the address's fragment.
//!
//! The prerendered page holds every beat and shows the one that is the `:target`, so it works without its program.

mod bar;
mod beat;
mod charts;
mod clicker;
mod double_tap;
mod early;
mod ending;
mod figure;
mod hand_in;
mod moved;
mod presenting;
mod program;
mod pupils;
mod question;
mod shelf;
mod steps;

use yew::prelude::*;

use super::boxed::IS_PRERENDERING;
use super::navigation::Arrival;
use super::screen::Blanking;
use super::{Route, Site, dom, storage, use_site};
use crate::figure::options::Tone;
use crate::figure::{Catalog, Host, Notes};
use crate::teaching::lesson::{self, Beat, LessonAction, Progress};
use figure::{BeatFigure, use_beat_figure};
pub use program::{LessonPage, LessonProgram};
use shelf::Shelf;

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
    shelf: Shelf,
    progress: Progress,
    /// Whether the last answer was given in the plain page, which replies at once.
    is_answered_early: bool,
    /// Acts on the beat that is showing.
    act: Callback<LessonAction>,
    start_again: Callback<MouseEvent>,
    /// There while Start again can be undone.
    undo_start_again: Option<Callback<MouseEvent>>,
}

impl Page {
    fn route(&self) -> Route {
        Route::Lesson(self.word)
    }

    fn host(&self) -> Host {
        if self.is_alone { Host::Handout } else { Host::Lesson }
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
    let (is_presenting, present) = presenting::use_presenting();
    let shelf = if is_presenting { Shelf::Presenter } else { Shelf::Learner(stored_as.clone()) };
    let (attempt, is_answered_early, redraw) = (use_state(|| 0), use_state_eq(|| false), use_force_update());
    let progress = shelf.progress();
    let (kept, drawn, catch_up) = (shelf.clone(), progress.0.clone(), redraw.clone());
    storage::use_catch_up(Callback::from(move |()| {
        if kept.progress().0 != drawn {
            catch_up.force_update();
        }
    }));
    let (kept, set_early) = (shelf.clone(), is_answered_early.setter());
    let act_in = Callback::from(move |(beat, action, is_early)| {
        let mut progress = kept.progress();
        progress.apply(beat, action);
        kept.keep(&progress);
        set_early.set(is_early);
        redraw.force_update();
    });
    early::use_early_actions(lesson, act_in.reform(|(beat, action)| (beat, action, true)));
    let (site, tone, key) = (use_site(), arrival.tone, *attempt);
    let navigate = site.navigate.clone();
    let (part, set_attempt) = (stored_as.clone(), attempt.setter());
    let undo_start_again = (!is_presenting && storage::can_put_back(&part)).then(|| {
        Callback::from(move |_| {
            storage::put_back(&part);
            set_attempt.set(key + 1);
            dom::find(".beat").inspect(|beat| beat.focus_without_scrolling());
        })
    });
    let start_again = Callback::from(move |_| {
        // Ticks that are still on another lesson's shelf must go too.
        let own = Shelf::Learner(stored_as.clone());
        own.keep(&own.progress());
        storage::forget(&stored_as);
        if !is_alone {
            navigate.emit(Route::Lesson(word).in_tone(tone));
        }
        attempt.set(key + 1);
    });
    let page = Page {
        site,
        word,
        catalog,
        lesson,
        tone,
        is_alone,
        progress,
        shelf,
        is_answered_early: *is_answered_early,
        act: act_in.reform(move |action| (beat, action, false)),
        start_again,
        undo_start_again,
    };
    let figure = use_beat_figure(&page, beat, key);
    clicker::use_clicker(is_presenting, is_alone, &present);
    moved::use_forwarding(word, arrival);
    double_tap::use_double_tap_guard();
    use_focus_on_change(beat, is_presenting);
    use_focus_on_return(page.progress.of(beat).shown);

    let beats = if IS_PRERENDERING {
        let beats = lesson.beats().into_iter().map(|beat| beat::view(&page, beat, &BeatFigure::unstarted(&page, beat)));
        beats.chain(moved::signposts(&page)).collect()
    } else {
        Html::from_iter([beat::view(&page, beat, &figure)])
    };
    html! {
        <div class="lesson">
            if is_presenting {
                { bar::presenting(&page, present.reform(|()| false)) }
                <Blanking />
            } else if is_alone {
                { bar::alone(&page) }
            } else {
                { bar::view(&page, beat, &figure, present.reform(|_| true)) }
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

/// Let me try goes away when it is pressed, so the focus goes to the game that it has brought back.
#[hook]
fn use_focus_on_return(is_shown: bool) {
    let was_shown = use_mut_ref(|| false);
    use_effect_with(is_shown, move |&is_shown| {
        if was_shown.replace(is_shown) && dom::find(".lesson :focus").is_none() {
            dom::find(".beat-stage :is(.puzzle, button)").inspect(|game| game.focus_without_scrolling());
        }
    });
}
