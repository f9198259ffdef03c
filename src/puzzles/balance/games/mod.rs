//! The games of the balance. They share their picture and the loading of the pans.

mod invent_game;
mod limit;
mod loading;
mod table;
mod try_game;

pub use invent_game::InventGame;
pub use try_game::TryGame;

use crate::solver::balance::{Place, Way};

/// Something that the learner does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Put a coin on the emptier pan, or take it off its pan. While accusing, pick it.
    Tap(usize),
    Drop(usize, Place),
    /// Load a pan with the coins that were typed.
    Type(Place),
    Empty,
    Weigh,
    /// Turn from weighing to accusing, or back.
    Turn,
    /// Pick the coin whose number was typed.
    Name,
    Choose(Way),
    Accuse,
    /// Go back to before the weighing that left too much to do.
    Retry,
    /// Edit the weighing at this index.
    Select(usize),
    AddWeighing,
    RemoveWeighing,
    Check,
}
