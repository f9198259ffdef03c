//! Driving a figure from outside it.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use yew::Callback;

use crate::figure::Catalog;
use crate::figure::game::{Outcome, Record};
use crate::figure::options::{Options, Theme};
use crate::figure::scene::{Layout, standalone};
use crate::figure::{Changes, Command, Saved, Session, Status};
use crate::web::browser;

/// A figure's state, shared between the component and whoever embeds it.
/// Changes show in the state at once, and in the DOM a microtask later.
#[derive(Clone)]
pub struct Handle(Rc<Shared>);

struct Shared {
    session: RefCell<Session>,
    redraw: RefCell<Option<Callback<()>>>,
}

impl PartialEq for Handle {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Handle {
    pub fn send(&self, command: Command) {
        self.update(&mut |session| session.command(command));
    }

    /// A handle whose figure will go on with `saved` work.
    pub fn new(catalog: &'static Catalog, saved: Saved) -> Self {
        let session = RefCell::new(Session::new(catalog, browser::PLATFORM, saved));
        Self(Rc::new(Shared { session, redraw: RefCell::default() }))
    }

    /// Replaces all the author's options, and drops the reader's work.
    pub fn open(&self, options: &Options) {
        self.update(&mut |session| session.open(options.clone()));
    }

    /// Replaces all the author's options, and the reader's work.
    pub fn resume(&self, options: &Options, saved: &Saved) {
        self.update(&mut |session| session.resume(options.clone(), saved.clone()));
    }

    pub fn save(&self) -> Saved {
        self.session().save()
    }

    pub fn save_as_text(&self) -> String {
        self.save().to_notes().to_text()
    }

    /// The options of the activity that a visit has suspended, if one has.
    pub fn suspended(&self) -> Option<Options> {
        self.session().suspended()
    }

    /// Does all the long work at once, and returns whether there was any.
    pub fn finish(&self) -> bool {
        let was_working = self.session().is_working();
        if was_working {
            self.update(&mut Session::finish);
        }
        was_working
    }

    /// Changes some of the author's options.
    pub fn change(&self, changes: &Changes) {
        self.update(&mut |session| session.change(changes));
    }

    /// Answers a key that was pressed outside the figure as if it had been pressed inside.
    pub fn press(&self, event: &web_sys::KeyboardEvent) {
        super::keys::answer(self, event, false);
    }

    pub fn status(&self) -> Status {
        self.session().status()
    }

    /// How the game stands, if one is showing.
    pub fn outcome(&self) -> Option<Outcome> {
        self.session().outcome()
    }

    pub fn record(&self) -> Option<Record> {
        self.session().record()
    }

    /// The options that show this moment to someone else.
    pub fn options(&self) -> Options {
        self.session().options()
    }

    pub fn query(&self) -> String {
        self.options().to_query()
    }

    /// The present step as a standalone SVG document.
    pub fn to_svg(&self) -> String {
        self.finish();
        let session = self.session();
        let poster = session.poster(Layout::Wide);
        let _speaking = session.voice().speak();
        standalone(&poster.compose(Layout::Wide.width(), 0.0), &poster.alt(), session.theme() == Theme::Dark)
    }

    pub fn session(&self) -> Ref<'_, Session> {
        self.0.session.borrow()
    }

    /// Changes the session, and draws it again.
    pub fn update(&self, change: &mut dyn FnMut(&mut Session)) {
        self.update_quietly(change);
        if let Some(redraw) = &*self.0.redraw.borrow() {
            redraw.emit(());
        }
    }

    /// For changes that need no drawing, or that the component is about to draw anyway.
    pub(super) fn update_quietly(&self, change: &mut dyn FnMut(&mut Session)) {
        change(&mut self.0.session.borrow_mut());
    }

    pub(super) fn connect(&self, redraw: Option<Callback<()>>) {
        self.0.redraw.replace(redraw);
    }
}
