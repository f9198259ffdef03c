//! What all games share. A [`Game`] gives its rules, picture and words. The [`Shell`] round it keeps the hints, Undo,
//! the stars, the outcome and the clock, and lays everything out.

pub mod controls;
mod hints;
mod outcome;
mod reply;
mod shell;
mod stars;
mod view;

pub use hints::Hints;
pub use outcome::{Outcome, Record};
pub use reply::{Answer, Reply};
pub use shell::Shell;
pub use stars::Stars;

use super::options::{Layers, Mode, Options, Settings};
use super::scene::{Layout, Node, Picture, Poster};
use super::{Action, Host, Notes, Quantity};

/// One game. Its picture and words follow from what it saves and from the [`Now`], so they need no saving.
pub trait Game {
    fn kind(&self) -> Kind;

    /// Makes a move. `typed` is the value of the control that was used. There is no reply to a move that is out of
    /// turn, or that only looks around.
    fn play(&mut self, action: &Action, typed: &str, now: &Now) -> Option<Reply>;

    /// The move for a key. "Enter" comes only from one of its [`controls::field`]s.
    fn key(&self, _key: &str) -> Option<Action> {
        None
    }

    /// Whether it has been solved, or its plan reaches a goal. That ends a game of [`Mode::Try`].
    fn is_won(&self) -> bool;

    /// The goals that its plan reaches as it stands. The shell keeps them for good.
    fn reached(&self) -> Stars {
        Stars::default()
    }

    /// Takes on changes to how the figure is shown.
    fn configure(&mut self, _settings: &Settings) {}

    /// Whether it wants [`Game::work`]. Meanwhile a plan can be edited, and any other move waits its turn.
    fn is_working(&self) -> bool {
        false
    }

    /// Does one slice of long work, and replies after the last.
    fn work(&mut self) -> Option<Reply> {
        None
    }

    fn save(&self) -> Notes;

    /// Goes back to what it once saved. Only Undo calls this.
    fn restore(&mut self, _notes: &Notes) {}

    /// What it would have saved, had a plan in its options not taken the place of the reader's own. Undo has that back.
    fn displaced(&self) -> Option<Notes> {
        None
    }

    /// What it would save without the last row of its log, so that Undo need keep no copy of that.
    fn before_last_row(&self) -> Option<Notes> {
        None
    }

    /// Writes down whatever a link needs to show its plan.
    fn remember(&self, _options: &mut Options) {}

    fn title(&self) -> String;

    /// What the picture shows, for those who cannot see it.
    fn description(&self, now: &Now) -> String;

    /// The answer to the last move.
    fn words(&self, now: &Now) -> Words;

    /// From a nudge to the answer, or none if there is nothing to help with.
    fn hints(&self, now: &Now) -> Vec<String>;

    /// A number for what the hints are about. When it changes, they start again.
    fn task(&self, _now: &Now) -> usize {
        0
    }

    /// The plan that the reader is to follow, in full.
    fn plan(&self) -> Option<String> {
        None
    }

    /// What has been tried and what came of it, oldest first.
    fn log(&self) -> Vec<[String; 2]> {
        Vec::new()
    }

    /// What stands over the picture throughout, such as its goals.
    fn banner(&self, _now: &Now) -> Option<Node> {
        None
    }

    fn stage(&self, now: &Now) -> Picture;

    /// A second picture, which a small box leaves out.
    fn overview(&self, _now: &Now) -> Option<Picture> {
        None
    }

    /// Whether the pointer has hold of something in the picture, if anything there can be dragged.
    fn is_holding(&self) -> Option<bool> {
        None
    }

    fn keys(&self, _now: &Now) -> Keys {
        Keys::None
    }

    /// The controls under the picture. It leaves out its [`Keys`] unless [`Now::shows_keys`].
    fn board(&self, _now: &Now) -> Option<Node> {
        None
    }

    /// The answers on offer, which come before the buttons.
    fn choices(&self) -> Option<Node> {
        None
    }

    /// Its main buttons. Hint follows them, or Play again. A button that takes another's place also takes its focus.
    fn buttons(&self, now: &Now) -> Vec<Node>;

    /// Its rarer controls, which a narrow figure keeps behind More.
    fn tools(&self) -> Vec<Node> {
        Vec::new()
    }

    /// Amends the still picture that the shell has made of it.
    fn poster(&self, poster: Poster) -> Poster {
        poster
    }
}

/// What stays the same throughout a game.
pub struct Kind {
    /// The value of the `puzzle` option.
    pub puzzle: &'static str,
    pub mode: Mode,
    /// Names it to the stylesheet.
    pub name: &'static str,
    /// Whether it offers Show me.
    pub can_give_up: bool,
    /// Whether Play again poses the very same puzzle, rather than a new deal.
    pub is_fixed: bool,
}

impl Kind {
    pub const fn new(puzzle: &'static str, mode: Mode, name: &'static str) -> Self {
        Self { puzzle, mode, name, can_give_up: false, is_fixed: false }
    }
}

/// All that the shell knows and a game may ask.
#[derive(Clone, Debug)]
pub struct Now {
    pub stars: Stars,
    pub hints: Hints,
    pub gave_up: bool,
    /// How far the last move has been played out, from 0 to 1.
    pub t: f32,
    pub layout: Layout,
    pub layers: Layers,
    /// Whether it has only a phone's room.
    pub is_cramped: bool,
    pub shows_keys: bool,
    /// Whether the picture can be touched, unlike a poster's.
    pub is_live: bool,
    pub host: Host,
}

/// The fields and numbered buttons that do what a touch on the picture does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keys {
    None,
    /// Touch will do, so on a phone they wait until they are asked for.
    Spare,
    Needed,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Words {
    /// The puzzle, as it is stated before the caption when a game opens. A lesson states it instead.
    pub premise: String,
    pub quantities: Vec<Quantity>,
    pub caption: String,
}

impl From<String> for Words {
    fn from(caption: String) -> Self {
        Self { caption, ..Self::default() }
    }
}

impl From<super::Passage> for Words {
    fn from(passage: super::Passage) -> Self {
        Self { caption: passage.caption(super::Reveal::All), quantities: passage.quantities, ..Self::default() }
    }
}
