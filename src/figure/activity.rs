//! What a figure does in one mode: its state, its picture and its controls.

use std::rc::Rc;

use super::game::{Outcome, Record};
use super::options::{Options, Settings};
use super::scene::{DrawnStory, Frame, Layout, Node, Poster};
use super::{Action, FigureEvent, Moment, Notes};

/// One mode of one puzzle, under way.
pub trait Activity {
    /// Answers the reader. `typed` is the value of the control that was used.
    fn act(&mut self, action: &Action, typed: &str, outbox: &mut Outbox);

    /// The action for a key that no text field or menu needs.
    fn key(&self, _key: &str) -> Option<Action> {
        None
    }

    /// Takes on changes to how the figure is shown.
    fn configure(&mut self, _frame: &Showing) {}

    /// Whether it wants [`Activity::tick`] on every frame.
    fn is_moving(&self) -> bool {
        false
    }

    /// Whether it is only waiting out a pause, with nothing new to draw.
    fn is_resting(&self) -> bool {
        false
    }

    fn tick(&mut self, _seconds: f32, _news: &mut Outbox) {}

    /// Whether it wants [`Activity::work`].
    fn is_working(&self) -> bool {
        false
    }

    /// Does one slice of long work.
    fn work(&mut self, _news: &mut Outbox) {}

    fn status(&self) -> Status {
        Status::default()
    }

    /// How it stands, if it is a game. A game itself tells of the reader's work, and only when a move changes that.
    fn outcome(&self) -> Option<Outcome> {
        None
    }

    /// What the player has to show for it, if it is a game.
    fn record(&self) -> Option<Record> {
        None
    }

    /// Writes down whatever a link needs to come back to this moment.
    fn remember(&self, _options: &mut Options) {}

    /// Writes down the rest of the reader's work, which the mode can later go on from.
    fn save(&self) -> Notes;

    /// Names the figure for assistive technology, when its author has not.
    fn title(&self) -> String;

    /// The figure's contents.
    fn view(&self, showing: &Showing) -> Node;

    /// The figure as it stands, without controls.
    fn poster(&self, showing: &Showing, layout: Layout) -> Poster;

    /// The story that it steps through, if it has one, so that exports can draw any moment.
    fn story(&self) -> Option<Rc<dyn DrawnStory>> {
        None
    }
}

/// What kind of page a figure is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Host {
    /// One that leaves everything to the figure.
    #[default]
    Any,
    /// A lesson, which states the puzzle, and has its own questions and its own Show me.
    Lesson,
    /// One screen of a lesson that has been set as a task, in which nothing may give the answer away.
    Handout,
}

/// The surroundings that an activity is shown in.
#[derive(Clone, Copy)]
pub struct Showing<'a> {
    pub settings: &'a Settings,
    /// Unknown when prerendering.
    pub layout: Option<Layout>,
    /// Whether it has only a phone's room.
    pub is_cramped: bool,
    pub reduced_motion: bool,
    /// Whether touching the picture changes the puzzle.
    pub editable: bool,
    /// Whether the reader has changed the author's puzzle.
    pub is_changed: bool,
    pub host: Host,
}

impl Showing<'_> {
    pub fn frame(&self, moment: Moment, layout: Layout) -> Frame {
        Frame { layout, moment, view: self.settings.view, layers: self.settings.layers, editable: self.editable }
    }
}

/// What has to be told to the page and to screen readers.
#[derive(Default)]
pub struct Outbox {
    pub events: Vec<FigureEvent>,
    pub announcement: String,
}

/// Where a figure stands. A mode without steps has just step 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    pub step: usize,
    pub step_count: usize,
    pub paused: bool,
}

impl Default for Status {
    fn default() -> Self {
        Self { step: 0, step_count: 1, paused: true }
    }
}
