//! A snippet's fallback keeps room for its figure, so that a post stays still when the script arrives.
//!
//! Without CSS it can have only one height. That is set for a column of 760 px, where what follows
//! a figure is likeliest to be in sight. In a somewhat narrower one, the figure stretches to fill it.

use crate::options::{Controls, Mode, Puzzle, Request};

/// A line of a typical post.
const LINE: f32 = 24.0;
const LETTERS_A_LINE: usize = 100;
const PARAGRAPH_MARGINS: f32 = 32.0;
const LEAST_HEIGHT: f32 = 150.0;

/// The height of the picture that goes above a title, `caption` and a link.
pub fn picture_height(request: Option<&Request>, caption: &str) -> f32 {
    let Some(request) = request else { return LEAST_HEIGHT };
    let heading = if request.settings.label.is_some() { 43.0 } else { 0.0 };
    let lines = 2 + caption.chars().count().div_ceil(LETTERS_A_LINE);
    (heading + figure_height(request) - PARAGRAPH_MARGINS - LINE * lines as f32).max(LEAST_HEIGHT)
}

fn figure_height(Request { puzzle, settings }: &Request) -> f32 {
    // A large puzzle has a clock face, or a second row to its reading line.
    let is_large = match puzzle {
        Puzzle::Hats(hats) => hats.colors.len() > 2,
        Puzzle::Coins(coins) => coins.setup.rules().stacks > 14,
    };
    let spared = match settings.controls {
        Controls::Full => 0.0,
        Controls::Steps => 42.0,
        Controls::None => 103.0,
    };
    let [usual, large] = match (puzzle, settings.mode) {
        (Puzzle::Hats(_), Mode::Watch) => [616.0 - spared, 686.0 - spared],
        (Puzzle::Hats(_), Mode::Try) => [629.0, 695.0],
        (Puzzle::Hats(_), Mode::Invent) => [735.0; 2],
        (Puzzle::Hats(_), Mode::Compare) => [765.0, 512.0],
        (Puzzle::Coins(_), Mode::Watch) => [631.0 - spared, 711.0 - spared],
        (Puzzle::Coins(_), Mode::Try) => [545.0, 683.0],
        (Puzzle::Coins(_), Mode::Invent) => [690.0, 808.0],
        (Puzzle::Coins(_), Mode::Compare) => [858.0, 879.0],
    };
    if is_large { large } else { usual }
}
