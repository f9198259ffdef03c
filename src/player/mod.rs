//! Playback and games, as pure reducers. Time arrives as an argument.

pub mod coins;
pub mod compare;
mod edit;
pub mod hats;
pub mod lessons;
mod notes;
mod playback;
pub mod sandbox;
mod saved;
mod storyboard;
pub mod worksheet;

pub use edit::{Edit, new_deal};
pub use notes::Notes;
pub use playback::{Command, HOLD, Moment, Playback};
pub use saved::{OVER, Place, Saved, subject};
pub use storyboard::{Cel, MAX_STEPS, storyboard};

use crate::options::{Name, choice};

/// New values for some options. The empty string restores a default.
pub type Changes = Vec<(Name, String)>;

/// Something that a reader can do to a figure. A text field or menu sends its value along.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Playback(Command),
    /// Go to the step that the slider shows.
    Scrub,
    /// Open a drawer under the controls, or close it if it is open.
    Toggle(Drawer),
    /// Set an option to the control's value.
    Enter(Name),
    Change(Changes),
    /// Suspend the activity, to watch the story that these changes lead to.
    Visit(Changes),
    Return,
    /// Play the same game again.
    Replay,
    /// Say whether a menu's next change is only the keyboard passing over an entry.
    Browse(bool),
    NewDeal,
    Edit(Edit),
    Hats(hats::Move),
    Coins(coins::Move),
    /// Start playing random deals, or stop.
    Trials(bool),
}

choice!(
    /// The panel that is open under the controls.
    Drawer { Closed "closed", Plan "plan", Transcript "transcript", Options "options", Table "table" }
);

impl Drawer {
    /// What is open after a press on the button of `other`.
    #[must_use]
    pub fn toggled(self, other: Self) -> Self {
        if self == other { Self::Closed } else { other }
    }
}
