//! The sandbox's state. The figure holds the options; this keeps the form and the address in step with it.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::figure::game::Outcome;
use crate::figure::options::{Mode, Name, Options};
use crate::figure::{FigureEvent, Notes, Place, Saved, subject};
use crate::puzzles::ALL;
use crate::site;
use crate::site::history::{self, Entry};
use crate::site::navigation::Arrival;
use crate::site::storage::Slot;
use crate::site::{Route, dom};
use crate::teaching::sandbox::{Adjustment, FormMemory, local};
use crate::web::Handle;

/// Half-typed values are seldom sound, so the figure waits for a pause.
const TYPING_PAUSE_MILLISECONDS: u32 = 350;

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
    StartAgain,
    Heard(FigureEvent),
    Arrive(Address),
    /// A link is about to be followed, perhaps before the figure has told of its last step.
    Leave,
}

/// What an entry of the history holds.
#[derive(Clone, PartialEq)]
pub struct Address {
    shown: Options,
    /// During a visit, the options of the activity to go back to.
    suspended: Option<Options>,
}

impl Address {
    fn of_arrival(arrival: &Arrival) -> Self {
        let suspended = arrival.notes.text("suspended").map(|query| ALL.catalog.options(query));
        Self { shown: ALL.catalog.naming_puzzle(&arrival.options), suspended }
    }

    fn of_figure(handle: &Handle) -> Self {
        Self { shown: handle.options(), suspended: handle.suspended() }
    }

    fn entry(&self) -> Entry {
        let suspended = self.suspended.as_ref().map(Options::to_query).unwrap_or_default();
        Entry { link: Route::Sandbox.link(&self.shown), notes: Notes::default().with_any("suspended", &suspended) }
    }

    /// Whatever options can say is in the address, so only the notes come from storage.
    fn work(&self) -> Saved {
        let own = self.suspended.as_ref().unwrap_or(&self.shown);
        let mut saved = Saved::new(own, slot(own).read());
        saved.visit =
            self.suspended.as_ref().map(|own| Place { changes: own.changes_to(&self.shown), ..Place::default() });
        saved
    }
}

/// What `text` means in the field for `name`.
pub fn value_of(options: &Options, name: Name, text: &str) -> String {
    let puzzle = ALL.puzzle_of(options);
    puzzle.field(name).map_or_else(|| text.into(), |field| local::in_english(puzzle, field, text))
}

fn slot(options: &Options) -> Slot {
    Slot::new("sandbox", &subject(&ALL.catalog, options))
}

fn form_slot() -> Slot {
    Slot::new("sandbox-form", &Options::default())
}

pub struct State {
    pub handle: Handle,
    /// What the figure was created with.
    pub opening: Options,
    pub memory: FormMemory,
    /// What is in the field that is being typed in. The figure may have made something else of it.
    pub draft: Option<(Name, String)>,
    /// Whether the figure has yet to be given that.
    is_draft_new: bool,
    pub spoilers: bool,
    keystrokes: u32,
    linked: Address,
    /// The option that is being typed or slid. All of that makes one history entry.
    run: Option<Name>,
}

impl State {
    fn new(linked: Address) -> Self {
        let work = linked.work();
        Self {
            opening: work.options.clone(),
            handle: site::handle(work),
            memory: FormMemory::new(&ALL, &form_slot().read()),
            draft: None,
            is_draft_new: false,
            spoilers: false,
            keystrokes: 0,
            linked,
            run: None,
        }
    }

    /// The options that the form shows. A visit leaves them as they are.
    pub fn options(&self) -> Options {
        self.handle.suspended().unwrap_or_else(|| self.handle.options())
    }

    fn update(&mut self, message: Message) {
        match message {
            Message::Type(name, text) => {
                if self.draft.as_ref().is_some_and(|draft| draft.0 != name) {
                    self.finish_typing();
                }
                let shown = self.options().with(name, &value_of(&self.options(), name, &text));
                history::keep_for_reload(&Address { shown, suspended: None }.entry());
                (self.draft, self.is_draft_new) = (Some((name, text)), true);
                self.keystrokes += 1;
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
            Message::ShowSpoilers(shown) => self.spoilers = shown,
            Message::StartAgain => self.start_again(),
            Message::Heard(event) => self.hear(&event),
            Message::Arrive(address) if address != self.linked => {
                let work = address.work();
                self.handle.resume(&work.options, &work);
                (self.draft, self.run, self.linked) = (None, None, address);
            }
            Message::Arrive(_) => {}
            Message::Leave => {
                self.relink();
                history::write_now();
            }
        }
    }

    fn hear(&mut self, event: &FigureEvent) {
        if event.name != FigureEvent::STEP {
            let saved = self.handle.save();
            slot(&saved.own_options()).write(&saved.own.notes);
        }
        if event.name == FigureEvent::CHANGE { self.link(None) } else { self.relink() }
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
        let now = self.options();
        let after = self.memory.adjust(&now, adjustment);
        form_slot().write(&self.memory.save());
        let (changes, is_tab) = (now.changes_to(&after), adjustment.name() == Name::MODE);
        if changes.iter().any(|(name, _)| !name.is_presentation()) || (is_tab && self.handle.suspended().is_some()) {
            let mut notes = slot(&after).read();
            let is_try = after.choice(Name::MODE) == Ok(Some(Mode::Try));
            if is_tab && is_try && Outcome::from_notes(&notes) != Outcome::Playing {
                notes = Notes::default();
            } else if slot(&after) == slot(&now) {
                changes.iter().for_each(|(name, _)| notes.remove(name.key()));
            }
            self.handle.resume(&after, &Saved::new(&after, notes));
        } else if !changes.is_empty() {
            self.handle.change(&changes);
        }
        self.spoilers &= !is_tab;
        self.link(run);
    }

    fn start_again(&mut self) {
        self.finish_typing();
        let mut options = self.options().with(Name::STEP, "");
        if options.choice(Name::MODE) == Ok(Some(Mode::Invent)) {
            options = options.without(Name::is_plan);
        }
        self.handle.open(&options);
        self.link(None);
    }

    /// Gives a change its own history entry, unless it is only a step or goes on with a run.
    fn link(&mut self, run: Option<Name>) {
        let address = Address::of_figure(&self.handle);
        if self.linked.shown.changes_to(&address.shown).iter().any(|change| change.0 != Name::STEP) {
            let goes_on = std::mem::replace(&mut self.run, run).is_some_and(|name| Some(name) == run);
            if !goes_on && history::push(address.entry()) {
                self.linked = address;
            }
        }
        self.relink();
    }

    fn relink(&mut self) {
        let address = Address::of_figure(&self.handle);
        if address != self.linked {
            history::replace(address.entry());
            self.linked = address;
        }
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
    let state = use_mut_ref(|| State::new(Address::of_arrival(arrival)));
    let redraw = use_force_update();
    let send = use_callback((), {
        let state = state.clone();
        move |message, ()| deliver(&state, &redraw, message)
    });
    use_effect_with(arrival.clone(), {
        let (send, state) = (send.clone(), state.clone());
        move |arrival| {
            send.emit(Message::Arrive(Address::of_arrival(arrival)));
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
        Timeout::new(TYPING_PAUSE_MILLISECONDS, move || deliver(&state, &redraw, pause)).forget();
    }
}
