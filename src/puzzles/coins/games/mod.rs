//! The games of the coins puzzle.

mod goals;
mod invent_game;
mod invent_view;
mod pan;
mod pan_view;
mod state;
mod try_game;
mod try_view;
mod view;

pub use goals::Goal;
pub use invent_game::InventGame;
pub use pan::Pan;
pub use state::GameState;
pub use try_game::{Phase, TryGame};
pub use view::GameActivity;

use crate::figure::Notes;

/// Something that the learner does. Stacks count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Move this many coins from a stack to the pan, or back if negative.
    Shift(usize, i32),
    /// Set what a stack gives to the count that was typed.
    Type(usize),
    /// Carry the last step between counts on through all later stacks.
    Continue,
    Empty,
    /// Put this many stacks out of the picture on the left.
    Look(usize),
    /// Bring the stack whose number was typed into the picture.
    Seek,
    Hint,
    Weigh,
    Undo,
    /// Turn from weighing to accusing, or back.
    Turn,
    /// Add a stack to the accusation, or take it out.
    Pick(usize),
    Accuse,
    GiveUp,
    /// Edit the weighing whose index was chosen.
    Select,
    AddWeighing,
    RemoveWeighing,
    Check,
}

/// What the two games have in common.
pub trait Game {
    fn state(&self) -> &GameState;

    fn state_mut(&mut self) -> &mut GameState;

    /// Answers a move. `typed` is the value of the control that made it.
    fn play(&mut self, play: Move, typed: &str);

    fn save(&self) -> Notes;

    /// Whether a move is still being worked out.
    fn is_working(&self) -> bool;

    /// Does one slice of that work.
    fn work(&mut self);
}
