//! `mode=try`: the reader is the first who can know, and answers whenever they are asked.

mod try_game;
mod try_view;

pub use try_game::TryGame;
