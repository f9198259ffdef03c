//! A beat's figure: keeping its work, and stepping through it with the lesson's own buttons.

use std::cell::{Cell, RefCell};

use yew::prelude::*;

use super::{Page, Shelf};
use crate::figure::game::Outcome;
use crate::figure::options::{Name, Options, Settings};
use crate::figure::scene::Layout;
use crate::figure::{Action, Catalog, Command, FigureEvent, Host, Notes, Saved};
use crate::site::boxed::{self, IS_PRERENDERING};
use crate::site::route::toned;
use crate::site::{self, storage};
use crate::teaching::lesson::{Beat, LessonAction, Stage, Task};
use crate::web::{Figure, Handle, to_html};

#[derive(Clone)]
pub struct BeatFigure {
    pub view: Html,
    /// A drawing has none.
    pub handle: Option<Handle>,
    kind: Kind,
    /// Whether it has more to show before the lesson goes on.
    pub has_more: bool,
    /// Whether a story is being watched from its game. That has its own player, and the lesson's buttons leave it.
    pub is_visiting: bool,
}

struct Running {
    handle: Handle,
    /// How many hints its game had given when it was last heard from.
    hints: Cell<Option<usize>>,
    /// What the shelf held when this browser tab last read it or wrote to it.
    stored: RefCell<Notes>,
    /// The figure's work when it was last heard from.
    heard: RefCell<Notes>,
    /// A clip that opens at its end, for reduced motion, has not been watched: its prompt stays until Next.
    was_playing: Cell<bool>,
}

impl Running {
    fn new(catalog: &'static Catalog, stored: Notes, options: &Options) -> Self {
        let handle = Handle::new(catalog, saved(catalog, &stored, options));
        let (hints, was_playing) = Default::default();
        Self { handle, hints, was_playing, heard: stored.clone().into(), stored: stored.into() }
    }

    /// Takes up what another browser tab has stored.
    fn catch_up(&self, catalog: &Catalog, stored: &Notes, options: &Options) {
        if self.stored.replace(stored.clone()) != *stored {
            self.hints.set(None);
            self.handle.resume(options, &saved(catalog, stored, options));
        }
    }

    /// The figure's work, if the reader has just changed it.
    fn new_work(&self, event: &FigureEvent) -> Option<Notes> {
        let saved = self.handle.save();
        let work = if saved.is_untouched() { Notes::default() } else { saved.to_notes() };
        (self.heard.replace(work.clone()) != work && event.name != FigureEvent::READY).then_some(work)
    }

    fn has_new_hint(&self) -> bool {
        self.handle.record().is_some_and(|now| self.hints.replace(Some(now.hints)).is_some_and(|it| now.hints > it))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Clip,
    Steps,
    Other,
}

impl BeatFigure {
    /// As the prerendered page has it.
    pub fn unstarted(page: &Page, beat: &Beat) -> Self {
        let stage = Stage::of(page.catalog, page.word, &beat.task, page.progress.of(beat));
        // Only the opening is worth the bytes of a picture for each width.
        let layout = (beat.id != page.lesson.opening.id).then_some(Layout::Narrow);
        let view = match (&stage, stage.options()) {
            (Stage::Drawn(drawing), _) => site::drawn(drawing),
            (_, options) => {
                options.map(|it| boxed::prerendered(&toned(it, page.tone), layout, Host::Lesson)).unwrap_or_default()
            }
        };
        Self { view: framed(&stage, view), handle: None, kind: Kind::Other, has_more: true, is_visiting: false }
    }

    /// Takes a step, or ends a clip. Returns whether there was that to do.
    pub fn forward(&self, task: &Task) -> bool {
        let command = match (self.kind, task) {
            (Kind::Steps, _) => Command::Next,
            (Kind::Clip, Task::Open { .. } | Task::End { .. }) | (Kind::Other, _) => return false,
            (Kind::Clip, _) => Command::Go(Settings::END),
        };
        self.handle.as_ref().filter(|_| self.has_more).map(|handle| handle.send(command)).is_some()
    }

    /// Takes a step back, and returns whether there was one.
    pub fn backward(&self) -> bool {
        let can_go_back = |handle: &&Handle| settings(handle).is_some_and(|it| handle.status().step > it.from);
        let stepped = self.handle.as_ref().filter(|_| self.kind == Kind::Steps);
        stepped.filter(can_go_back).map(|handle| handle.send(Command::Previous)).is_some()
    }
}

#[hook]
pub fn use_beat_figure(page: &Page, beat: &'static Beat, attempt: u32) -> BeatFigure {
    let state = page.progress.of(beat);
    let stage = Stage::of(page.catalog, page.word, &beat.task, state);
    let kind = match stage {
        Stage::Clip(_) => Kind::Clip,
        Stage::Steps(_) => Kind::Steps,
        _ => Kind::Other,
    };
    let mut options = toned(&stage.options().cloned().unwrap_or_default(), page.tone);
    // A switch of tone leaves it the same figure.
    let kept_as = stage.options().filter(|_| matches!(stage, Stage::Steps(_) | Stage::Game(_))).cloned();
    if page.is_alone && kind == Kind::Steps {
        options.set(Name::CONTROLS, "steps");
    }
    let shown = (state.chosen(&beat.task).unwrap_or(usize::MAX), state.shown.then_some(state.example));
    let key = format!("{attempt} {} {} {shown:?}", page.shelf == Shelf::Presenter, beat.id);
    let running = use_memo(key.clone(), |_| {
        let stored = kept_as.as_ref().map(|options| page.shelf.read(options)).unwrap_or_default();
        Running::new(page.catalog, stored, &options)
    });
    let (behind, shelf, catalog) = (running.clone(), page.shelf.clone(), page.catalog);
    let (followed, showing) = (kept_as.clone(), options.clone());
    storage::use_catch_up(Callback::from(move |()| {
        followed.iter().for_each(|kept_as| behind.catch_up(catalog, &shelf.read(kept_as), &showing));
    }));
    let (handle, played) = (running.handle.clone(), running.clone());
    // Which figure is at rest. Setting it also draws the page again.
    let resting = use_state(|| None);

    // Alone, there is no Next to ask for the moral with.
    let ends_by_itself = page.is_alone && kind == Kind::Steps;
    let (act, shelf, redraw) = (page.act.clone(), page.shelf.clone(), use_force_update());
    let on_event = Callback::from(move |event: FigureEvent| {
        if let Some(options) = &kept_as {
            let handle = &running.handle;
            if let Some(work) = running.new_work(&event) {
                shelf.write(options, &work);
                *running.stored.borrow_mut() = shelf.read(options);
                act.emit(LessonAction::Work);
            }
            if running.has_new_hint() {
                act.emit(LessonAction::Hint);
            }
            if !state.done && (handle.outcome() == Some(Outcome::Won) || (ends_by_itself && is_at_end(handle))) {
                act.emit(LessonAction::Finish);
            }
        }
        redraw.force_update();
    });
    let (act, set_resting) = (page.act.clone(), resting.setter());
    let on_play = Callback::from(move |is_playing: bool| {
        set_resting.set((!is_playing).then(|| played.handle.clone()));
        let has_stopped = played.was_playing.replace(is_playing) && !is_playing;
        if has_stopped && !state.done && matches!(beat.task, Task::Watch { .. }) && is_at_end(&played.handle) {
            act.emit(LessonAction::Finish);
        }
    });

    let is_visiting = handle.suspended().is_some();
    let is_playing = kind == Kind::Clip && resting.as_ref() != Some(&handle);
    let has_more = is_playing || (kind != Kind::Other && !is_at_end(&handle));
    let view = match &stage {
        Stage::Drawn(drawing) => {
            let act = page.act.clone();
            let press =
                move |(action, _): (Action, _)| _ = action.as_move().map(|&it| act.emit(LessonAction::Press(it)));
            to_html(drawing, &press.into())
        }
        _ if IS_PRERENDERING => Html::default(),
        _ => html! {
            <>
                <Figure {key} {options} handle={handle.clone()} host={page.host()} {on_event} {on_play} />
                <div key="play">
                    if kind == Kind::Clip { { boxed::play_button(vec![handle.clone()], is_playing) } }
                </div>
            </>
        },
    };
    BeatFigure { view: framed(&stage, view), handle: stage.options().map(|_| handle), kind, has_more, is_visiting }
}

fn framed(stage: &Stage, view: Html) -> Html {
    let kind = match stage {
        Stage::Still(_) | Stage::Clip(_) => "beat-picture",
        Stage::Steps(_) => "beat-steps",
        Stage::Game(_) | Stage::Example(_) => "beat-game",
        Stage::Drawn(_) => "beat-drawing",
    };
    html! { <div class={classes!("beat-stage", kind)}>{ view }</div> }
}

fn saved(catalog: &Catalog, stored: &Notes, options: &Options) -> Saved {
    if stored.is_empty() { Saved::new(options, Notes::default()) } else { Saved::from_notes(catalog, stored) }
}

fn settings(handle: &Handle) -> Option<Settings> {
    Settings::read(&handle.options()).ok()
}

/// Whether its last step is showing. A figure that has yet to open has no steps to show.
fn is_at_end(handle: &Handle) -> bool {
    let status = handle.status();
    let is_last = |it: Settings| status.step >= it.to.min(status.step_count - 1);
    status.step_count > 1 && settings(handle).is_some_and(is_last)
}
