//! The browser's history, which may refuse to be written to.

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Timeout;
use web_sys::History;

use super::dom::tab_storage;
use crate::figure::Notes;
use crate::web::browser;

/// Safari throws after 100 writes in 30 seconds.
const REST_MILLISECONDS: u32 = 350;
/// Where a rewrite waits out that rest, so that a reload meanwhile loses nothing.
const UNWRITTEN: &str = "hats-and-coins/unwritten";

/// One entry of the history.
#[derive(Clone, Default, PartialEq)]
pub struct Entry {
    /// A relative address.
    pub link: String,
    /// What the page needs beyond its address.
    pub notes: Notes,
}

/// An open dialog has an entry of its own, so that Back closes it and does nothing else.
struct DialogEntry {
    /// The id of the page's entry, under this one.
    beneath: usize,
    /// What that entry is to become, as the figure may have moved on.
    rewrite: Option<Entry>,
    is_closing: bool,
}

thread_local! {
    static REWRITE: RefCell<Option<Entry>> = const { RefCell::new(None) };
    static RESTING: Cell<bool> = const { Cell::new(false) };
    static CARRIED: RefCell<Notes> = RefCell::new(state().part("carried"));
    static DIALOG: RefCell<Option<DialogEntry>> = const { RefCell::new(None) };
}

fn history() -> Option<History> {
    web_sys::window()?.history().ok()
}

/// The present entry's `id`, which is new at each write, its `notes`, what is `carried`, its `scroll` if
/// it has been left, and if it is a dialog's, the id of the entry `beneath`.
pub fn state() -> Notes {
    Notes::from_text(&history().and_then(|history| history.state().ok()?.as_string()).unwrap_or_default())
}

fn new_state(notes: &Notes) -> Notes {
    let state = Notes::default().with_number("id", 1 + browser::fresh_seed() as usize);
    state.with_part("notes", notes).with_any_part("carried", &carried())
}

/// A new state for the present entry.
fn rewritten_state(notes: &Notes) -> Notes {
    new_state(notes).with_number("beneath", state().number("beneath"))
}

/// The query and the notes of the present entry, which first gets any rewrite that a reload cut short.
pub fn present() -> Option<(String, Notes)> {
    let unwritten = Notes::from_text(&tab_storage().and_then(|tab| tab.get_item(UNWRITTEN).ok()?).unwrap_or_default());
    if let Some(link) = unwritten.text("link").filter(|_| unwritten.number("id") == state().number("id")) {
        overwrite(&unwritten.part("state"), link);
    }
    Some((web_sys::window()?.location().search().ok()?, state().part("notes")))
}

/// What every entry of this page holds, for want of storage. It is there again after Back from another page.
pub fn carried() -> Notes {
    CARRIED.with_borrow(Notes::clone)
}

pub fn carry(notes: Notes) {
    if CARRIED.replace(notes.clone()) != notes {
        let unchanged =
            || Some(Entry { link: web_sys::window()?.location().href().ok()?, notes: state().part("notes") });
        REWRITE.take().or_else(unchanged).into_iter().for_each(replace);
    }
}

/// How far the page was scrolled when the present entry was left.
pub fn noted_scroll() -> Option<f64> {
    let state = state();
    state.text("scroll").map(|_| state.number("scroll") as f64)
}

/// Adds an entry, and returns whether that was allowed. Under a dialog it rewrites the page's entry instead.
pub fn push(entry: Entry) -> bool {
    if DIALOG.with_borrow(Option::is_some) {
        replace(entry);
        return true;
    }
    leave().and_then(|_| add(&new_state(&entry.notes), Some(&entry.link))).is_some()
}

/// Brings the present entry up to date, and returns its state.
fn leave() -> Option<Notes> {
    let (rewrite, scroll) = (REWRITE.take(), web_sys::window()?.scroll_y().ok()?);
    let notes = rewrite.as_ref().map_or_else(|| state().part("notes"), |entry| entry.notes.clone());
    let left = rewritten_state(&notes).with_numbers("scroll", &[scroll.round() as usize]);
    _ = history()?.replace_state_with_url(&left.to_text().into(), "", rewrite.as_ref().map(|entry| &*entry.link));
    Some(left)
}

fn add(state: &Notes, link: Option<&str>) -> Option<()> {
    history()?.push_state_with_url(&state.to_text().into(), "", link).ok()
}

/// Gives the present entry this very state and link, at once.
pub fn overwrite(state: &Notes, link: &str) {
    _ = history().map(|history| history.replace_state_with_url(&state.to_text().into(), "", Some(link)));
}

/// Rewrites the present entry: at once, or shortly if it has just been rewritten.
pub fn replace(entry: Entry) {
    DIALOG.with_borrow_mut(|dialog| dialog.as_mut().map(|dialog| dialog.rewrite = Some(entry.clone())));
    REWRITE.set(Some(entry.clone()));
    if RESTING.get() { keep_for_reload(&entry) } else { write_rewrite() }
}

/// Has a reload open `entry`, unless the present entry is written to before then.
pub fn keep_for_reload(entry: &Entry) {
    // An entry that the browser made has no id yet.
    if state().number("id") == 0 {
        leave();
    }
    let unwritten = Notes::default().with_number("id", state().number("id")).with("link", &entry.link);
    let unwritten = unwritten.with_part("state", &rewritten_state(&entry.notes));
    _ = tab_storage().map(|tab| tab.set_item(UNWRITTEN, &unwritten.to_text()));
}

/// Ends the wait for a rewrite, since the page may soon be gone.
pub fn write_now() {
    if let Some(entry) = REWRITE.take() {
        overwrite(&rewritten_state(&entry.notes), &entry.link);
    }
}

fn write_rewrite() {
    RESTING.set(REWRITE.with_borrow(Option::is_some));
    if RESTING.get() {
        write_now();
        Timeout::new(REST_MILLISECONDS, write_rewrite).forget();
    }
}

pub fn open_dialog() {
    if DIALOG.with_borrow(Option::is_none)
        && let Some(left) = leave()
        && add(&new_state(&left.part("notes")).with_number("beneath", left.number("id")), None).is_some()
    {
        DIALOG.set(Some(DialogEntry { beneath: left.number("id"), rewrite: None, is_closing: false }));
    }
}

/// Goes back from a dialog's entry, and returns whether [`arrive`] will now close it.
pub fn close_dialog() -> bool {
    let is_first =
        DIALOG.with_borrow_mut(|dialog| dialog.as_mut().map(|it| !std::mem::replace(&mut it.is_closing, true)));
    is_first == Some(true) && history().is_some_and(|history| history.back().is_ok())
}

/// A reload closes a dialog but stays on its entry, where Back would seem to do nothing.
pub fn leave_reloaded_dialog() {
    let (beneath, notes) = (state().number("beneath"), state().part("notes"));
    if let Some(link) = web_sys::window().and_then(|window| window.location().href().ok()).filter(|_| beneath > 0) {
        DIALOG.set(Some(DialogEntry { beneath, rewrite: Some(Entry { link, notes }), is_closing: false }));
        close_dialog();
    }
}

/// To be called when the browser has gone to another entry. Returns whether that only closes a dialog.
pub fn arrive() -> bool {
    // It was meant for the entry that has been left.
    REWRITE.take();
    let closed = DIALOG.take().filter(|dialog| dialog.beneath == state().number("id"));
    closed.map(|dialog| dialog.rewrite.map(replace)).is_some()
}
