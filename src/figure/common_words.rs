//! The words on a figure's controls.

use super::words::number;

pub const PLAY: &str = "Play";
pub const PAUSE: &str = "Pause";
pub const PREVIOUS: &str = "Previous step";
pub const NEXT: &str = "Next step";
pub const NEXT_SHORT: &str = "Next";
pub const START: &str = "Go to start";
pub const END: &str = "Go to end";
pub const STEP: &str = "Step";
pub const PLAN: &str = "Plan";
pub const TRANSCRIPT: &str = "Transcript";
pub const EARLIER: &str = "Earlier steps";
pub const LATER: &str = "Later steps";
pub const NEW_DEAL: &str = "Shuffle";
pub const HINT: &str = "Hint";
pub const PLAY_AGAIN: &str = "Play again";
pub const OPTIONS: &str = "Options";
pub const BACK: &str = "Back";
pub const SPEED: &str = "Speed";
pub const VIEW: &str = "Picture";
pub const REASONING: &str = "Reasoning";
pub const MORE: &str = "More";
pub const YOUR_ANSWER: &str = "Your answer";
pub const RIGHT: &str = "Yes!";
pub const WRONG: &str = "Not quite.";
pub const WORKING: &str = "Working it out…";
pub const CANNOT_DRAW: &str = "This figure can’t be drawn yet";
pub const UNTITLED: &str = "Puzzle";
pub const THE_PUZZLE: &str = "The puzzle";
pub const THE_RESULT: &str = "The result";

/// For each value of the options `view` and `reasoning`.
pub const VIEWS: &[&str] = &["What they know", "Everything"];
pub const REASONINGS: &[&str] = &["Shown", "Ask me", "Hidden"];

/// "37 of 100".
pub fn place(index: usize, count: usize) -> String {
    format!("{} of {}", number(index), number(count))
}

/// "Hint 2 of 4: …".
pub fn hint(stage: usize, stages: usize, text: &str) -> String {
    format!("{HINT} {}: {text}", place(stage, stages))
}

/// A sign to those beyond one edge of the picture, or nothing if there are none.
pub fn more(count: usize, to_the_right: bool) -> String {
    match (count, to_the_right) {
        (0, _) => String::new(),
        (_, true) => format!("{} more →", number(count)),
        (_, false) => format!("← {} more", number(count)),
    }
}
