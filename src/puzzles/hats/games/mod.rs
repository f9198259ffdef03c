//! The games of the hats puzzle.

mod invent_game;
mod invent_view;
mod rule_editor;
mod try_game;
mod try_view;

use std::ops::Range;

pub use invent_game::InventGame;
pub use invent_view::InventView;
pub use try_game::TryGame;

use crate::solver::hats::Hat;

/// Something that a learner can do in a hats game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Call(Hat),
    /// Make the control's value the rule.
    Type,
    /// In the rule as the menus spell it, replace these bytes with these words and then the control's value.
    Reword(Range<usize>, String),
}
