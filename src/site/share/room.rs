//! A snippet's fallback keeps room for its figure, so that a post stays still when the script arrives.
//!
//! Without CSS it can have only one height. That is set for a column of 760 px, where what follows
//! a figure is likeliest to be in sight. In a somewhat narrower one, the figure stretches to fill it.

use crate::figure::options::{Controls, Mode, Settings};
use crate::teaching::fallback::Fallback;

/// A line of a typical post.
const LINE: f32 = 24.0;
const LETTERS_A_LINE: usize = 100;
const PARAGRAPH_MARGINS: f32 = 32.0;
const LEAST_HEIGHT: f32 = 150.0;

/// The height of the picture that goes above a title, `caption` and a link.
pub fn picture_height(fallback: &Fallback, settings: Option<&Settings>, caption: &str) -> f32 {
    let Some(settings) = settings else { return LEAST_HEIGHT };
    let heading = if settings.label.is_some() { 43.0 } else { 0.0 };
    let spared = match (settings.mode, settings.controls) {
        (Mode::Watch, Controls::Steps) => 42.0,
        (Mode::Watch, Controls::None) => 103.0,
        _ => 0.0,
    };
    let (figure, lines) =
        (fallback.heights[settings.mode as usize] - spared, 2 + caption.chars().count().div_ceil(LETTERS_A_LINE));
    (heading + figure - PARAGRAPH_MARGINS - LINE * lines as f32).max(LEAST_HEIGHT)
}
