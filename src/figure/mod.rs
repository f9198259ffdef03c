//! What every figure is made of: options, the reader's work, playback, and a tree of shapes and controls.
//! Nothing here knows a puzzle or a browser.

mod action;
mod activity;
mod ahead;
mod catalog;
pub mod compare;
mod event;
mod fit;
pub mod game;
pub mod icons;
mod notes;
pub mod options;
mod passage;
mod playback;
mod saved;
pub mod scene;
mod session;
mod story;
mod storyboard;
mod watch;
pub mod widgets;
pub mod words;

pub use action::{Action, Drawer, Move, Pointer};
pub use activity::{Activity, Host, Outbox, Showing, Status};
pub use ahead::{Extent, can_be_drawn_ahead, drawn_ahead};
pub use catalog::{Catalog, Linked, Request, Vocabulary};
pub use event::FigureEvent;
pub use fit::{Contents, Fit};
pub use notes::Notes;
pub use options::Changes;
pub use passage::{Choices, Passage, Quantity, Reveal, Role};
pub use playback::{Command, HOLD, Moment, Playback, VERDICT};
pub use saved::{Place, Saved, subject};
pub use session::{Platform, Session, Surroundings};
pub use story::{Story, Timing, pace};
pub use storyboard::{AnimationFrame, MAX_STEPS, storyboard};
pub use watch::{Editable, TouchWords, Touched, Watch};
