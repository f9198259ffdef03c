//! How a game stands.

use crate::figure::Notes;
use crate::figure::options::choice;

choice!(
    /// A game is won when it has been solved or played to its end, or while its plan reaches a goal.
    Outcome { Playing "playing", Won "won", GaveUp "gave-up" }
);

/// What a player has to show for a game, besides its outcome.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// How many different hints they have seen for the task in hand.
    pub hints: usize,
    /// The plan that they wrote, or else what they tried. It is one line.
    pub plan: String,
}

impl Outcome {
    /// How the game stood that wrote these notes.
    pub fn from_notes(notes: &Notes) -> Self {
        // Earlier releases wrote a flag, and told giving up by the topic of their words.
        match (notes.flag("over"), notes.text("topic")) {
            (true, Some("gave-up")) => Self::GaveUp,
            (true, _) => Self::Won,
            (false, _) => notes.choice("outcome"),
        }
    }

    /// `notes`, with this outcome in place of any that they had.
    pub fn write(self, mut notes: Notes) -> Notes {
        ["outcome", "over"].into_iter().for_each(|name| notes.remove(name));
        notes.with_choice("outcome", self)
    }
}
