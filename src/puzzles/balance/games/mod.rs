//! The games of the balance. They share their picture and the loading of the pans.

mod invent_game;
mod loading;
mod try_game;
mod view;

pub use view::GameActivity;

use super::scene::pose::Pose;
use crate::figure::options::Options;
use crate::figure::scene::Node;
use crate::figure::widgets::button;
use crate::figure::{Action, Notes, Quantity};
use crate::solver::balance::{Place, Way};
use crate::words::say;

/// Something that the learner does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Put a coin on the emptier pan, or take it off its pan. While accusing, pick it.
    Tap(usize),
    Drop(usize, Place),
    /// Load a pan with the coins that were typed.
    Type(Place),
    Empty,
    Hint,
    Weigh,
    Undo,
    /// Turn from weighing to accusing, or back.
    Turn,
    /// Pick the coin whose number was typed.
    Name,
    Choose(Way),
    Accuse,
    GiveUp,
    /// Edit the weighing at this index.
    Select(usize),
    AddWeighing,
    RemoveWeighing,
    Check,
}

/// An answer for `puzzle-answer`, and whether it was right.
type Answer = (String, bool);

/// One game's rules and controls. Its picture and words follow from its state, and so need no saving.
trait Game {
    /// Answers a move. `typed` is the value of the control that made it.
    fn play(&mut self, play: Move, typed: &str) -> Option<Answer>;

    fn save(&self) -> Notes;

    fn remember(&self, _options: &mut Options) {}

    fn title(&self) -> String;

    fn pose(&self) -> Pose;

    fn caption(&self) -> String;

    fn quantities(&self) -> Vec<Quantity> {
        Vec::new()
    }

    /// Whether coins can be moved just now.
    fn is_loading(&self) -> bool {
        true
    }

    fn is_over(&self) -> bool {
        false
    }

    /// What is between the picture and the words.
    fn fields(&self) -> Node;

    /// The two main buttons. Each keeps its place through the game, so the focus is never lost.
    fn moves(&self, is_moving: bool) -> [Node; 2];

    /// What is behind the More button.
    fn menu(&self) -> Node;
}

/// A button that makes a move, unless it is `idle`.
fn move_button(class: &'static str, text: &str, play: Move, idle: bool) -> Node {
    button(class, text, Action::play(play)).state("aria-disabled", idle)
}

/// The latest of `hints`, when `asked` have been asked for. They start again after the last.
fn staged_hint(hints: &[String], asked: usize) -> String {
    let index = asked.saturating_sub(1) % hints.len();
    say!(figure.numbered_hint, stage = index + 1, stages = hints.len(), text = hints[index])
}
