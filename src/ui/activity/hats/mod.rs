//! The games of the hats puzzle.

mod editor;
mod game;
mod invent;

pub use game::Try;
pub use invent::Invent;
