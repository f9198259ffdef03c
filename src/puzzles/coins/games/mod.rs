//! The games of the coins puzzle. They share a table, and differ in their rules.

mod accusation;
mod board;
mod goals;
mod invent_game;
mod pan;
mod table;
mod try_game;

pub use goals::Goal;
pub use invent_game::InventGame;
pub use pan::Pan;
pub use table::Table;
pub use try_game::TryGame;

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
    Weigh,
    /// Turn from weighing to accusing, or back.
    Turn,
    /// Add a stack to the accusation, or take it out.
    Pick(usize),
    /// Say that the stack in question has the fake weight at this index.
    Choose(usize),
    Accuse,
    /// Edit the weighing whose index was chosen.
    Select,
    AddWeighing,
    RemoveWeighing,
    Check,
}
