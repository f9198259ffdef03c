//! The sandbox's state. The figure holds the options; this keeps the form and the address in step with it.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::figure::options::{Name, Options};
use crate::figure::{Command, FigureEvent, Notes, Saved};
use crate::puzzles::ALL;
use crate::site::history::{self, Entry};
use crate::site::navigation::Arrival;
use crate::site::storage::{store, use_catch_up};
use crate::site::{self, Route, dom};
use crate::teaching::sandbox::{Address, Adjustment, Workspace, form_options, local};
use crate::web::Handle;

/// Half-typed values are seldom sound, so the figure waits for a pause.
const TYPING_PAUSE_MILLISECONDS: u32 = 350;

pub enum Message {
    Choose(Adjustment),
    /// One of a run of adjustments, as from a slider.
    Slide(Adjustment),
    Type(Name, String),
    /// An input method has not finished with what the field holds, so that is not yet a value.
    Compose(Name, String),
    /// Typing has paused since the keystroke with this number.
    Pause(u32),
    /// The reader has finished with a field.
    Commit,
    Play(Command),
    ShowSpoilers(bool),
    StartAgain,
    UndoStartAgain,
    Heard(FigureEvent),
    Arrive(Arrival),
    /// A link is about to be followed, perhaps before the figure has told of its last step.
    Leave,
}

fn address_of(arrival: &Arrival) -> Address {
    Address::new(&ALL.catalog, &arrival.options, &arrival.notes)
}

/// What `text` means in the field for `name`.
pub fn value_of(options: &Options, name: Name, text: &str) -> String {
    let puzzle = ALL.puzzle_of(options);
    puzzle.field(name).map_or_else(|| text.into(), |field| local::in_english(puzzle, field, text))
}

pub struct State {
    pub handle: Handle,
    /// What the figure was created with.
    pub opening: Options,
    pub workspace: Workspace,
    /// What is in the field that is being typed in. The figure may have made something else of it.
    pub draft: Option<(Name, String)>,
    /// Whether the figure has yet to be given that.
    is_draft_new: bool,
    pub spoilers: bool,
    keystrokes: u32,
    linked: Address,
    /// The notes beside it in the history.
    noted: Notes,
    /// The option that is being typed or slid. All of that makes one history entry.
    run: Option<Name>,
}

impl State {
    fn new(arrival: &Arrival) -> Self {
        let (linked, mut workspace) = (address_of(arrival), Workspace::new(&ALL, store()));
        let work = workspace.arrive(&linked, &arrival.notes);
        let (opening, handle) = (work.options.clone(), site::handle(work));
        handle.update(&mut |session| session.refusal = |options, error| local::refusal(ALL.puzzle_of(options), error));
        Self {
            opening,
            handle,
            workspace,
            draft: None,
            is_draft_new: false,
            spoilers: false,
            keystrokes: 0,
            linked,
            noted: arrival.notes.clone(),
            run: None,
        }
    }

    /// The options that the form shows. A visit leaves them as they are.
    pub fn options(&self) -> Options {
        form_options(&self.handle.session())
    }

    fn update(&mut self, message: Message) {
        match message {
            Message::Type(name, text) => {
                if self.draft.as_ref().is_some_and(|draft| draft.0 != name) {
                    self.finish_typing();
                }
                let shown = self.options().with(name, &value_of(&self.options(), name, &text));
                history::keep_for_reload(&Entry { link: Route::Sandbox.link(&shown), ..Entry::default() });
                (self.draft, self.is_draft_new) = (Some((name, text)), true);
                self.keystrokes += 1;
            }
            Message::Compose(name, text) => {
                self.enter_draft();
                self.draft = Some((name, text));
            }
            Message::Pause(keystrokes) if keystrokes == self.keystrokes => self.enter_draft(),
            Message::Pause(_) => {}
            Message::Commit => {
                self.finish_typing();
                self.run = None;
            }
            Message::Choose(adjustment) => {
                self.finish_typing();
                self.adjust(&adjustment, None);
            }
            Message::Slide(adjustment) => self.adjust(&adjustment, Some(adjustment.name())),
            Message::Play(command) => self.handle.send(command),
            Message::ShowSpoilers(shown) => self.spoilers = shown,
            Message::StartAgain => self.start_again(),
            Message::UndoStartAgain => {
                self.handle.update(&mut |session| self.workspace.undo_start_again(session));
                self.link(None);
            }
            Message::Heard(event) => self.hear(&event),
            Message::Arrive(arrival) if address_of(&arrival) != self.linked => {
                let address = address_of(&arrival);
                let work = self.workspace.arrive(&address, &arrival.notes);
                self.resume(&work);
                (self.draft, self.run, self.linked, self.noted) = (None, None, address, arrival.notes);
            }
            Message::Arrive(_) => {}
            Message::Leave => {
                self.relink();
                history::write_now();
            }
        }
    }

    fn hear(&mut self, event: &FigureEvent) {
        self.workspace.hear(&self.handle.session(), event);
        if event.name == FigureEvent::CHANGE { self.link(None) } else { self.relink() }
    }

    fn resume(&self, work: &Saved) {
        self.handle.resume(&work.options, work);
    }

    /// The figure then tells of being ready, which brings the form and the address into line.
    fn catch_up(&mut self) {
        let work = self.workspace.catch_up(&self.handle.session());
        work.inspect(|work| self.resume(work));
    }

    fn enter_draft(&mut self) {
        if let Some((name, text)) = self.draft.clone().filter(|_| std::mem::take(&mut self.is_draft_new)) {
            self.adjust(&Adjustment::Set(name, value_of(&self.options(), name, &text)), Some(name));
        }
    }

    fn finish_typing(&mut self) {
        self.enter_draft();
        self.draft = None;
    }

    fn adjust(&mut self, adjustment: &Adjustment, run: Option<Name>) {
        keep_room();
        self.handle.update(&mut |session| self.workspace.adjust(session, adjustment));
        self.spoilers &= adjustment.name() != Name::MODE;
        self.link(run);
    }

    fn start_again(&mut self) {
        self.finish_typing();
        self.handle.update(&mut |session| self.workspace.start_again(session));
        self.link(None);
    }

    /// Gives a change its own history entry, unless it is only a step or goes on with a run.
    fn link(&mut self, run: Option<Name>) {
        let address = Address::of(&self.handle.session());
        if self.linked.shown.changes_to(&address.shown).iter().any(|change| change.0 != Name::STEP) {
            let goes_on = std::mem::replace(&mut self.run, run).is_some_and(|name| Some(name) == run);
            if !goes_on && history::push(self.entry(&address)) {
                (self.noted, self.linked) = (self.workspace.notes(&address), address);
            }
        }
        self.relink();
    }

    fn relink(&mut self) {
        let address = Address::of(&self.handle.session());
        let entry = self.entry(&address);
        if address != self.linked || entry.notes != self.noted {
            (self.linked, self.noted) = (address, entry.notes.clone());
            history::replace(entry);
        }
    }

    fn entry(&self, address: &Address) -> Entry {
        Entry { link: Route::Sandbox.link(&address.shown), notes: self.workspace.notes(address) }
    }
}

/// A message in place of the figure keeps its height, so that the fields below it stay where they are.
fn keep_room() {
    if let Some(figure) = dom::find(".sandbox-figure:not(:has(.notice))") {
        figure.inline_style().set("--room", &format!("{}px", figure.offset_height()));
    }
}

#[hook]
pub fn use_sandbox(arrival: &Arrival) -> (Rc<RefCell<State>>, Callback<Message>) {
    let state = use_mut_ref(|| State::new(arrival));
    let redraw = use_force_update();
    let send = use_callback((), {
        let state = state.clone();
        move |message, ()| deliver(&state, &redraw, message)
    });
    use_effect_with(arrival.clone(), {
        let (send, state) = (send.clone(), state.clone());
        move |arrival| {
            send.emit(Message::Arrive(arrival.clone()));
            move || state.borrow_mut().draft = None
        }
    });
    let behind = state.clone();
    use_catch_up(Callback::from(move |()| behind.borrow_mut().catch_up()));
    (state, send)
}

fn deliver(state: &Rc<RefCell<State>>, redraw: &UseForceUpdateHandle, message: Message) {
    let typed = matches!(message, Message::Type(..));
    state.borrow_mut().update(message);
    redraw.force_update();
    if typed {
        let (pause, state, redraw) = (Message::Pause(state.borrow().keystrokes), state.clone(), redraw.clone());
        Timeout::new(TYPING_PAUSE_MILLISECONDS, move || deliver(&state, &redraw, pause)).forget();
    }
}
