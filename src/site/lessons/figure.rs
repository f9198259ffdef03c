//! A beat's figure: keeping its work, and stepping through it with the lesson's own buttons.

use yew::prelude::*;

use super::Page;
use crate::figure::game::Outcome;
use crate::figure::options::{Mode, Name, Options, Reasoning, Settings, Value};
use crate::figure::scene::Layout;
use crate::figure::{Action, Catalog, Command, FigureEvent, Notes, Saved};
use crate::site;
use crate::site::boxed::{self, IS_PRERENDERING};
use crate::site::route::toned;
use crate::site::storage::Slot;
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
            (_, options) => options.map(|it| boxed::prerendered(&toned(it, page.tone), layout)).unwrap_or_default(),
        };
        Self { view: framed(&stage, view), handle: None, kind: Kind::Other, has_more: true }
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

    pub fn has_more_steps(&self) -> bool {
        self.kind == Kind::Steps && self.has_more
    }

    pub fn is_asking(&self) -> bool {
        self.handle.as_ref().and_then(settings).is_some_and(|settings| settings.at_question)
    }

    /// Whether it puts questions of its own.
    pub fn asks(&self) -> bool {
        self.handle.as_ref().and_then(settings).is_some_and(|settings| settings.reasoning == Reasoning::Ask)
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
    let slot = stage.options().filter(|_| matches!(stage, Stage::Steps(_) | Stage::Game(_)));
    let slot = slot.map(|options| Slot::new(&page.stored_as, options));
    if page.is_alone && kind == Kind::Steps {
        options.set(Name::CONTROLS, "steps");
    }
    let key =
        format!("{attempt} {} {} {}", beat.id, state.chosen(&beat.task).unwrap_or(usize::MAX), kind == Kind::Clip);
    let handle = Handle::clone(&use_memo(key.clone(), |_| {
        Handle::new(page.catalog, saved(page.catalog, slot.as_ref(), &options))
    }));
    // Which figure is at rest. Setting it also draws the page again.
    let resting = use_state(|| None);

    // Alone, there is no Next to ask for the moral with.
    let ends_by_itself = page.is_alone && kind == Kind::Steps && options.get(Name::REASONING).is_none();
    let (act, heard) = (page.act.clone(), handle.clone());
    let redraw = use_force_update();
    let on_event = Callback::from(move |event: FigureEvent| {
        let saved = heard.save();
        slot.iter()
            .for_each(|slot| slot.write(&if saved.is_untouched() { Notes::default() } else { saved.to_notes() }));
        if !state.done && (completes(&event, &heard, &saved) || (ends_by_itself && is_at_end(&heard))) {
            act.emit(LessonAction::Finish);
        }
        redraw.force_update();
    });
    let (act, played, set_resting) = (page.act.clone(), handle.clone(), resting.setter());
    let on_play = Callback::from(move |is_playing: bool| {
        set_resting.set((!is_playing).then(|| played.clone()));
        if !is_playing && matches!(beat.task, Task::Watch { .. }) && is_at_end(&played) {
            act.emit(LessonAction::Finish);
        }
    });

    // A story that is watched from a game is stepped like any other.
    let kind = if handle.suspended().is_some() { Kind::Steps } else { kind };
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
                <Figure {key} {options} handle={handle.clone()} {on_event} {on_play} />
                <div key="play">
                    if kind == Kind::Clip { { boxed::play_button(vec![handle.clone()], is_playing) } }
                </div>
            </>
        },
    };
    BeatFigure { view: framed(&stage, view), handle: stage.options().map(|_| handle), kind, has_more }
}

fn framed(stage: &Stage, view: Html) -> Html {
    let kind = match stage {
        Stage::Still(_) | Stage::Clip(_) => "beat-picture",
        Stage::Steps(_) => "beat-steps",
        Stage::Game(_) => "beat-game",
        Stage::Drawn(_) => "beat-drawing",
    };
    html! { <div class={classes!("beat-stage", kind)}>{ view }</div> }
}

fn saved(catalog: &Catalog, slot: Option<&Slot>, options: &Options) -> Saved {
    match slot.map(Slot::read).filter(|stored| !stored.is_empty()) {
        Some(stored) => Saved::from_notes(catalog, &stored),
        None => Saved::new(options, Notes::default()),
    }
}

fn settings(handle: &Handle) -> Option<Settings> {
    Settings::read(&handle.options()).ok()
}

/// Whether its last step is showing, with nothing held back. A figure that has yet to open has no steps to show.
fn is_at_end(handle: &Handle) -> bool {
    let status = handle.status();
    let is_last = |it: Settings| status.step >= it.to.min(status.step_count - 1) && !it.at_question;
    status.step_count > 1 && settings(handle).is_some_and(is_last)
}

/// Whether a game has been played to its end, a plan has worked, or the last question has been answered rightly.
fn completes(event: &FigureEvent, handle: &Handle, saved: &Saved) -> bool {
    let is_right = event.name == FigureEvent::ANSWER && event.detail.contains(&("correct", Value::Flag(true)));
    match Settings::read(&saved.own_options()).map(|settings| settings.mode) {
        Ok(Mode::Try) => handle.outcome() == Some(Outcome::Won),
        Ok(Mode::Watch) => is_right && is_at_end(handle),
        _ => is_right,
    }
}
