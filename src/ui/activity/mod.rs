//! What a figure does in each mode: a reducer from `player`, a picture from `scene`, and controls.

mod coins;
mod compare;
mod hats;
mod watch;

use std::rc::Rc;

use super::FigureEvent;
use crate::options::{Mode, Options, Puzzle, Request, Settings};
use crate::player::{Action, Moment, Notes};
use crate::scene::{Layout, Node, Poster, Shot, Show};
use crate::solver::{Meter, Work};
use crate::story::coins::CoinsStory;
use crate::story::hats::HatsStory;

/// One mode of one puzzle, under way.
pub trait Activity {
    /// Answers the reader. `typed` is the value of the control that was used.
    fn act(&mut self, action: &Action, typed: &str, news: &mut News);

    /// The action for a key that no text field or menu needs.
    fn key(&self, _key: &str) -> Option<Action> {
        None
    }

    /// Takes on changes to how the figure is shown.
    fn configure(&mut self, _frame: &Frame) {}

    /// Whether it wants [`Activity::tick`] on every frame.
    fn is_moving(&self) -> bool {
        false
    }

    /// Whether it is only waiting out a pause, with nothing new to draw.
    fn is_resting(&self) -> bool {
        false
    }

    fn tick(&mut self, _seconds: f32, _news: &mut News) {}

    /// Whether it wants [`Activity::work`].
    fn is_working(&self) -> bool {
        false
    }

    /// Does one slice of long work.
    fn work(&mut self, _news: &mut News) {}

    fn status(&self) -> Status {
        Status::default()
    }

    /// Writes down whatever a link needs to come back to this moment.
    fn remember(&self, _options: &mut Options) {}

    /// Writes down the rest of the reader's work, which [`start`] goes on from.
    fn save(&self) -> Notes;

    /// Names the figure for assistive technology, when its author has not.
    fn title(&self) -> String;

    /// The figure's contents.
    fn view(&self, frame: &Frame) -> Node;

    /// The figure as it stands, without controls.
    fn poster(&self, frame: &Frame, layout: Layout) -> Poster;

    /// The story that it steps through, if it has one, so that exports can draw any moment.
    fn show(&self) -> Option<Rc<dyn Show>> {
        None
    }
}

/// The surroundings that an activity is shown in.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub settings: &'a Settings,
    /// Unknown when prerendering.
    pub layout: Option<Layout>,
    pub reduced_motion: bool,
    /// Whether touching the picture changes the puzzle.
    pub editable: bool,
}

impl Frame<'_> {
    fn shot(&self, moment: Moment, layout: Layout) -> Shot {
        Shot { layout, moment, view: self.settings.view, editable: self.editable }
    }
}

/// What has to be told to the page and to screen readers.
#[derive(Default)]
pub struct News {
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

/// The work of solving a request and setting up its mode, as `notes` left it.
pub fn start(request: Request, notes: Notes) -> Work<Box<dyn Activity>> {
    Work::new(|meter| async move {
        let activity: Box<dyn Activity> = match (request.settings.mode, &request.puzzle) {
            (mode @ (Mode::Try | Mode::Invent), Puzzle::Coins(puzzle)) => {
                Box::new(coins::Playing::new(puzzle, mode, &notes, &meter).await)
            }
            (Mode::Try, Puzzle::Hats(puzzle)) => Box::new(hats::Try::new(puzzle, &request.settings, &notes)),
            (Mode::Invent, Puzzle::Hats(puzzle)) => Box::new(hats::Invent::new(puzzle, &notes)),
            (Mode::Compare, puzzle) => Box::new(compare::Compare::new(puzzle, &notes, &meter).await),
            (Mode::Watch, _) => Box::new(watch::Watch::new(show(&request, &meter).await, &request.settings, &notes)),
        };
        activity
    })
}

/// The request's puzzle, solved by its plan and ready to be told.
async fn show(request: &Request, meter: &Meter) -> Rc<dyn Show> {
    match &request.puzzle {
        Puzzle::Hats(puzzle) => Rc::new(HatsStory::new(puzzle, request.settings.tone)),
        Puzzle::Coins(puzzle) => Rc::new(CoinsStory::new(puzzle, meter).await),
    }
}
