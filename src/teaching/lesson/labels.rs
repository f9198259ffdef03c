//! The words around a lesson's sections.

pub const LENGTH: &str = "About ten minutes. Skip ahead any time.";
pub const GENTLE: &str = "Gentle wording";
pub const DONE: &str = "(done)";
pub const SHOW_ANSWER: &str = "Just show me";
pub const HIDE_ANSWER: &str = "Hide the answer";
pub const NO_FIGURE: &str = "With JavaScript, there is a live figure here.";
pub const RIGHT: &str = "Yes!";
pub const WRONG: &str = "Not quite.";
pub const TO_SANDBOX: &str = "Make your own version";

pub fn answer_is(answer: &str) -> String {
    format!("The answer: {answer}.")
}

pub fn why_not(answer: &str) -> String {
    format!("{answer}? No.")
}

pub fn part(number: usize, count: usize) -> String {
    format!("Part {number} of {count}")
}

pub fn link_to(title: &str) -> String {
    format!("Link to “{title}”")
}

pub fn next(title: &str) -> String {
    format!("Next: {title}")
}
