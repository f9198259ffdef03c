//! The sandbox in one browser tab: when its figure's work is read from the store, and when it is written.
//!
//! Only what the reader does is written. Arriving at an address reads, and no more.

use super::games::Games;
use super::tabs::mode_of;
use super::{Address, Adjustment, FormMemory};
use crate::figure::game::Outcome;
use crate::figure::options::{Mode, Name, Options};
use crate::figure::{FigureEvent, Notes, Platform, Saved, Session};
use crate::teaching::Collection;
use crate::teaching::store::{Key, Store};

pub struct Workspace {
    games: Games,
    pub memory: FormMemory,
    /// The stored game, as this tab last saw it.
    seen: Notes,
    /// The options and the game that Start again has cleared.
    cleared: Option<(Options, Notes)>,
}

fn form_key() -> Key {
    Key::new("sandbox-form", &Options::default())
}

/// The options that the form shows. A visit leaves them as they are.
pub fn form_options(session: &Session) -> Options {
    session.suspended().unwrap_or_else(|| session.options())
}

impl Workspace {
    pub fn new(collection: &'static Collection, store: Store) -> Self {
        let memory = FormMemory::new(collection, &store.read(&form_key()).work);
        Self { games: Games::new(store, &collection.catalog), memory, seen: Notes::default(), cleared: None }
    }

    /// The work that shows an address as it is written. `notes` are those beside it, from [`Workspace::notes`].
    pub fn arrive(&mut self, address: &Address, notes: &Notes) -> Saved {
        let cleared = notes.parts("cleared").pop();
        self.cleared =
            cleared.map(|it| (self.games.catalog.options(it.text("options").unwrap_or_default()), it.part("game")));
        self.seen = self.games.read(address.own());
        address.work(address.own(), self.seen.clone())
    }

    /// What an entry of the history must hold beside its link.
    pub fn notes(&self, address: &Address) -> Notes {
        let cleared = |(options, game): &(Options, Notes)| {
            Notes::default().with("options", &options.to_query()).with_part("game", game)
        };
        address.notes().with_any_part("cleared", &self.cleared.as_ref().map(cleared).unwrap_or_default())
    }

    /// The work to go on with, if another browser tab has changed the game since this one saw it.
    pub fn catch_up(&mut self, session: &Session) -> Option<Saved> {
        let own = form_options(session);
        let stored = self.games.read(&own);
        if stored == self.seen {
            return None;
        }
        self.seen = stored.clone();
        Some(Address::of(session).work(&without_draft(&own), stored))
    }

    /// Keeps whatever the reader has just done in the figure.
    pub fn hear(&mut self, session: &Session, event: &FigureEvent) {
        let own = form_options(session);
        // A game tells of each move. Its only change that is also work is Play again.
        let is_replay = event.name == FigureEvent::CHANGE && mode_of(&own) == Mode::Try;
        if (event.name == FigureEvent::WORK || is_replay) && session.suspended().is_none() {
            self.keep_game(session);
        }
        if event.name == FigureEvent::CHANGE || (event.name == FigureEvent::WORK && mode_of(&own) == Mode::Try) {
            self.remember(|memory| memory.note_tab(&own));
        }
        // Captions stand aside for another deal, and here they are the reader's own writing.
        if event.name == FigureEvent::CHANGE && own.get(Name::CAPTIONS).is_none() {
            self.remember(|memory| memory.shelve_captions(&session.save().options));
        }
    }

    fn keep_game(&mut self, session: &Session) {
        let own = form_options(session);
        self.games.write(&own, &session.save().own.notes);
        self.seen = self.games.read(&own);
    }

    /// Changes the form's memory, which every browser tab adds to.
    fn remember<T>(&mut self, change: impl FnOnce(&mut FormMemory) -> T) -> T {
        let before = self.games.store.read(&form_key()).work;
        self.memory.read(&before);
        let result = change(&mut self.memory);
        if self.memory.save() != before {
            self.games.store.write(&form_key(), &self.memory.save());
        }
        result
    }

    /// Answers the form.
    pub fn adjust(&mut self, session: &mut Session, adjustment: &Adjustment) {
        let (now, name) = (form_options(session), adjustment.name());
        let adjusted = self.remember(|memory| memory.adjust(&now, adjustment));
        let changes = now.changes_to(&adjusted);
        // Captions are written for the deal that is showing, which so becomes the one to put back.
        let adopts_deal = name == Name::CAPTIONS && mode_of(&now) == Mode::Watch && session.save().is_changed();
        if changes.iter().all(|change| change.0.is_presentation())
            && !adopts_deal
            && !(name == Name::MODE && session.suspended().is_some())
        {
            return session.change(&changes);
        }
        let after = if name.is_plan() { adjusted } else { self.with_invented_plan(&now, adjusted) };
        self.seen = self.games.read(&after);
        let mut game = self.seen.clone();
        if name.is_plan() && after.get(name).is_none() {
            game.remove(name.key());
        }
        // Coming back to a game, the reader does not want to find its answer on show.
        if name == Name::MODE && Outcome::from_notes(&game) == Outcome::GaveUp {
            game = Outcome::Playing.write(game);
        }
        session.resume(after.clone(), Saved::new(&after, game));
        // A plan that was typed in the form, or that has followed from another puzzle, is this game's now.
        if mode_of(&after) == Mode::Invent && (name.is_plan() || after.pairs().any(|pair| pair.0.is_plan())) {
            session.finish_opening();
            self.keep_game(session);
        }
    }

    /// Invent goes on with the plan that was left in it for this puzzle, and Compare shows that plan too.
    fn with_invented_plan(&self, before: &Options, after: Options) -> Options {
        let plan_in = |options: &Options| Options::default().changes_to(&options.without(|name| !name.is_plan()));
        let (inventing, is_tab) =
            (without_draft(&after.with(Name::MODE, "invent")), mode_of(before) != mode_of(&after));
        let plan = match mode_of(&after) {
            Mode::Compare if is_tab && mode_of(before) == Mode::Invent => plan_in(before),
            Mode::Compare if is_tab => plan_in(&self.opened(&inventing)),
            Mode::Invent if !plan_in(&self.opened(&inventing)).is_empty() => return inventing,
            _ => return after,
        };
        let with_plan = after.without(Name::is_plan).changed(&plan);
        if !plan.is_empty() && self.games.catalog.read(&with_plan).is_ok() { with_plan } else { after }
    }

    /// The options that a stored game would show, such as its plan.
    fn opened(&self, options: &Options) -> Options {
        let game = self.games.read(options);
        if game.is_empty() {
            return options.clone();
        }
        let mut session = Session::new(self.games.catalog, Platform::SLICED, Saved::default());
        session.resume(options.clone(), Saved::new(options, game));
        session.finish_opening();
        session.options()
    }

    /// Clears the game and its stars, in every browser tab.
    pub fn start_again(&mut self, session: &mut Session) {
        let (options, game) = (form_options(session), self.games.read(&form_options(session)));
        if !game.is_empty() {
            // Pressed twice, it must not lose the stars that it cleared the first time.
            if self.can_undo_start_again(&options) {
                self.put_back_game();
                self.games.write(&options, &game);
            }
            self.cleared = Some((options.clone(), self.games.read(&options)));
        }
        self.games.clear(&options);
        self.seen = Notes::default();
        session.open(without_draft(&options.with(Name::STEP, "")));
    }

    /// Whether Start again has cleared the game that is showing.
    pub fn can_undo_start_again(&self, showing: &Options) -> bool {
        self.cleared.as_ref().is_some_and(|cleared| self.games.catalog.is_same_game(&cleared.0, showing))
    }

    pub fn undo_start_again(&mut self, session: &mut Session) {
        if let Some(options) = self.put_back_game() {
            self.seen = self.games.read(&options);
            session.resume(options.clone(), Saved::new(&options, self.seen.clone()));
        }
    }

    fn put_back_game(&mut self) -> Option<Options> {
        let (options, game) = self.cleared.take()?;
        self.games.write(&options, &game);
        Some(options)
    }
}

/// In Invent a plan in the options would take the place of the stored one.
fn without_draft(options: &Options) -> Options {
    if mode_of(options) == Mode::Invent { options.without(Name::is_plan) } else { options.clone() }
}
