//! The sandbox's state. The figure holds the options; this keeps the form and the address in step with it.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use crate::options::{Name, Options};
use crate::player::sandbox::{Adjustment, Bench};
use crate::ui::site::navigation::Visit;
use crate::ui::site::{Route, dom, history};
use crate::ui::{FigureEvent, Handle};

/// Half-typed values are seldom sound, so the figure waits for a pause.
const TYPING_PAUSE_MILLISECONDS: f64 = 350.0;

pub enum Message {
    Choose(Adjustment),
    /// One of a run of adjustments, as from a slider.
    Slide(Adjustment),
    Type(Name, String),
    /// Typing has paused since the keystroke with this number.
    Pause(u32),
    /// The reader has finished with a field.
    Commit,
    ShowSpoilers(bool),
    Heard(FigureEvent),
    Arrive(Options),
}

#[derive(Default)]
pub struct State {
    pub handle: Handle,
    /// What the figure was created with.
    pub opening: Options,
    pub bench: Bench,
    /// Typed, but not yet given to the figure.
    pub draft: Option<(Name, String)>,
    pub spoilers: bool,
    keystrokes: u32,
    /// What the address shows, once the figure has opened.
    linked: Option<Options>,
    /// The option that is being typed or slid. All of that makes one history entry.
    run: Option<Name>,
}

impl State {
    pub fn options(&self) -> Options {
        if self.linked.is_some() { self.handle.options() } else { self.opening.clone() }
    }

    fn update(&mut self, message: Message) {
        match message {
            Message::Type(name, text) => {
                if self.draft.as_ref().is_some_and(|draft| draft.0 != name) {
                    self.enter_draft();
                }
                self.draft = Some((name, text));
                self.keystrokes += 1;
            }
            Message::Pause(keystrokes) if keystrokes == self.keystrokes => self.enter_draft(),
            Message::Pause(_) => {}
            Message::Commit => {
                self.enter_draft();
                self.run = None;
            }
            Message::Choose(adjustment) => {
                self.enter_draft();
                self.adjust(&adjustment, None);
            }
            Message::Slide(adjustment) => self.adjust(&adjustment, Some(adjustment.name())),
            Message::ShowSpoilers(shown) => self.spoilers = shown,
            Message::Heard(event) if event.name == FigureEvent::CHANGE && self.linked.is_some() => {
                self.link(self.changed_option().filter(|_| dom::find(".puzzle :is(input, textarea):focus").is_some()));
            }
            Message::Heard(_) => self.relink(),
            Message::Arrive(options) if self.linked.as_ref().is_some_and(|linked| *linked != options) => {
                self.handle.open(&options);
                (self.draft, self.run, self.linked) = (None, None, Some(self.handle.options()));
            }
            Message::Arrive(_) => {}
        }
    }

    fn enter_draft(&mut self) {
        if let Some((name, text)) = self.draft.take() {
            self.adjust(&Adjustment::Set(name, text), Some(name));
        }
    }

    fn adjust(&mut self, adjustment: &Adjustment, run: Option<Name>) {
        let now = self.options();
        let after = self.bench.adjust(&now, adjustment);
        let changes = now.changes_to(&after);
        if changes.iter().any(|(name, _)| !name.is_presentation()) {
            self.handle.open(&after);
        } else if !changes.is_empty() {
            self.handle.change(&changes);
        }
        self.spoilers &= adjustment.name() != Name::Mode;
        self.link(run);
    }

    /// The first option, other than the step, in which the figure differs from the address.
    fn changed_option(&self) -> Option<Name> {
        let (options, linked) = (self.handle.options(), self.linked.as_ref()?);
        Name::all().find(|&name| name != Name::Step && options.raw(name) != linked.raw(name))
    }

    /// Gives a change its own history entry, unless it goes on with a run.
    fn link(&mut self, run: Option<Name>) {
        if self.changed_option().is_some() {
            let goes_on = std::mem::replace(&mut self.run, run).is_some_and(|name| Some(name) == run);
            if !goes_on && history::push(&Route::Sandbox.link(&self.handle.options())) {
                self.linked = Some(self.handle.options());
            }
        }
        self.relink();
    }

    fn relink(&mut self) {
        let options = self.handle.options();
        if self.linked.as_ref().unwrap_or(&self.opening) != &options {
            history::replace(Route::Sandbox.link(&options));
        }
        self.linked = Some(options);
    }
}

fn asked(query: &str) -> Options {
    Options::from_query(query).naming_puzzle()
}

#[hook]
pub fn use_sandbox(visit: &Visit) -> (Rc<RefCell<State>>, Callback<Message>) {
    let state = use_mut_ref(|| State { opening: asked(&visit.query), ..State::default() });
    let redraw = use_force_update();
    let send = use_callback((), {
        let state = state.clone();
        move |message, ()| deliver(&state, &redraw, message)
    });
    use_effect_with(visit.clone(), {
        let (send, state) = (send.clone(), state.clone());
        move |visit| {
            send.emit(Message::Arrive(asked(&visit.query)));
            move || state.borrow_mut().draft = None
        }
    });
    (state, send)
}

fn deliver(state: &Rc<RefCell<State>>, redraw: &UseForceUpdateHandle, message: Message) {
    let typed = matches!(message, Message::Type(..));
    state.borrow_mut().update(message);
    redraw.force_update();
    if typed {
        let (pause, state, redraw) = (Message::Pause(state.borrow().keystrokes), state.clone(), redraw.clone());
        dom::after(TYPING_PAUSE_MILLISECONDS, Box::new(move || deliver(&state, &redraw, pause)));
    }
}
