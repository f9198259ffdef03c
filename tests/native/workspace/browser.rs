//! A browser as the sandbox needs it: storage, and tabs that each have a history.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use hats_and_coins::figure::options::{Name, Options};
use hats_and_coins::figure::{FigureEvent, Notes};
use hats_and_coins::puzzles::ALL;
use hats_and_coins::teaching::sandbox::{Address, Adjustment, Workspace, form_options};
use hats_and_coins::teaching::store::{Storage, Store};

use crate::reader::Reader;

#[derive(Default)]
pub struct Disk {
    pub texts: RefCell<BTreeMap<String, String>>,
    /// How many bytes of text it takes, if there is a limit.
    pub room: Cell<Option<usize>>,
}

impl Storage for Disk {
    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        let others: usize = self.texts.borrow().iter().filter(|entry| entry.0 != key).map(|entry| entry.1.len()).sum();
        let fits = self.room.get().is_none_or(|room| others + text.len() <= room);
        self.texts.borrow_mut().extend(fits.then(|| (key.into(), text.into())));
        fits
    }

    fn remove(&self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }
}

fn store(disk: &Rc<Disk>) -> Store {
    thread_local!(static CLOCK: Cell<u64> = const { Cell::new(1000) });
    Store { lasting: disk.clone(), spare: Rc::new(Disk::default()), now: || CLOCK.replace(CLOCK.get() + 1) }
}

pub struct Tab {
    disk: Rc<Disk>,
    workspace: Workspace,
    pub figure: Reader,
    /// Each entry's query and notes, and which entry is showing.
    history: Vec<(String, Notes)>,
    entry: usize,
}

impl Tab {
    pub fn open(disk: &Rc<Disk>, query: &str) -> Self {
        let (workspace, figure) = (Workspace::new(&ALL, store(disk)), Reader::open(""));
        let mut tab =
            Self { disk: disk.clone(), workspace, figure, history: vec![(query.into(), Notes::default())], entry: 0 };
        tab.arrive();
        tab
    }

    pub fn another(&self, query: &str) -> Self {
        Self::open(&self.disk, query)
    }

    pub fn follow(&mut self, query: &str) -> &mut Self {
        self.push((query.into(), Notes::default()));
        self.arrive()
    }

    pub fn back(&mut self) -> &mut Self {
        self.entry = self.entry.saturating_sub(1);
        self.arrive()
    }

    pub fn forward(&mut self) -> &mut Self {
        self.entry = (self.entry + 1).min(self.history.len() - 1);
        self.arrive()
    }

    pub fn reload(&mut self) -> &mut Self {
        self.workspace = Workspace::new(&ALL, store(&self.disk));
        self.arrive()
    }

    fn arrive(&mut self) -> &mut Self {
        let (before, (query, notes)) = (self.disk.texts.borrow().clone(), &self.history[self.entry]);
        let work = self.workspace.arrive(&Address::new(&ALL.catalog, &Options::from_query(query), notes), notes);
        self.figure.0.resume(work.options.clone(), work);
        self.settle(false);
        assert_eq!(*self.disk.texts.borrow(), before, "arriving wrote");
        self
    }

    pub fn catch_up(&mut self) -> &mut Self {
        if let Some(work) = self.workspace.catch_up(&self.figure.0) {
            self.figure.0.resume(work.options.clone(), work);
        }
        self.settle(false)
    }

    /// Does something in the figure.
    pub fn act(&mut self, deed: impl FnOnce(&mut Reader) -> &mut Reader) -> &mut Self {
        deed(&mut self.catch_up().figure);
        self.settle(false)
    }

    pub fn press(&mut self, names: &[&str]) -> &mut Self {
        names.iter().fold(self, |tab, name| tab.act(|figure| figure.press(&[name])))
    }

    /// Sets a field of the form.
    pub fn set(&mut self, name: Name, value: &str) -> &mut Self {
        self.catch_up();
        self.workspace.adjust(&mut self.figure.0, &Adjustment::Set(name, value.into()));
        self.settle(true)
    }

    pub fn mode(&mut self, word: &str) -> &mut Self {
        self.set(Name::MODE, if word == "watch" { "" } else { word })
    }

    pub fn start_again(&mut self) -> &mut Self {
        self.catch_up();
        self.workspace.start_again(&mut self.figure.0);
        self.settle(true)
    }

    pub fn can_bring_back(&self) -> bool {
        self.workspace.can_undo_start_again(&self.options())
    }

    pub fn bring_back(&mut self) -> &mut Self {
        assert!(self.can_bring_back());
        self.workspace.undo_start_again(&mut self.figure.0);
        self.settle(true)
    }

    pub fn options(&self) -> Options {
        form_options(&self.figure.0)
    }

    pub fn shelved(&self, name: Name) -> String {
        self.workspace.memory.shelf(&self.options()).raw(name).into()
    }

    pub fn stars(&self) -> Vec<usize> {
        (0..5).filter(|&goal| self.figure.stars().has(goal)).collect()
    }

    /// Lets the figure finish and tell of it, and has the history follow.
    fn settle(&mut self, mut is_change: bool) -> &mut Self {
        self.figure.0.finish();
        for event in std::mem::take(&mut self.figure.0.outbox.events) {
            self.workspace.hear(&self.figure.0, &event);
            is_change |= event.name == FigureEvent::CHANGE;
        }
        let address = Address::of(&self.figure.0);
        let entry = (address.shown.to_query(), self.workspace.notes(&address));
        if is_change && entry.0 != self.history[self.entry].0 {
            self.push(entry)
        } else {
            self.history[self.entry] = entry
        }
        self
    }

    fn push(&mut self, entry: (String, Notes)) {
        self.entry += 1;
        self.history.splice(self.entry.., [entry]);
    }
}
