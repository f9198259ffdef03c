//! `mode=try`: the reader is the noise, and then the receiver.

mod try_game;
mod try_view;
mod try_words;

pub use try_game::TryGame;
