//! A fake's weight as its difference from the genuine one: "1 g lighter".

use super::weight;
use crate::figure::options::typed;

const LIGHTER: &[&str] = &["lighter", "less", "too light", "underweight", "under", "short"];
const HEAVIER: &[&str] = &["heavier", "more", "too heavy", "overweight", "over", "extra"];
/// The words of "than a real coin", and its like.
const COMPARISON: &str = "than a the real genuine normal other others rest coin coins pill pills one ones each per";

#[derive(Clone, Copy)]
pub enum Direction {
    Lighter,
    Heavier,
}

/// The direction and the size in "1 g lighter" or "lighter by 1 g". The size is empty in "lighter" alone.
pub fn split(text: &str) -> Option<(Direction, &str)> {
    let text = text.trim_end_matches(weight::is_filler);
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let before = text[..text.len() - rest.len()].trim();
        for (direction, words) in [(Direction::Lighter, LIGHTER), (Direction::Heavier, HEAVIER)] {
            let Some(after) = typed::after_any(rest, words) else { continue };
            return match typed::after(after, "by ") {
                Some(size) if before.is_empty() => Some((direction, size)),
                _ => typed::items(after).all(|word| typed::is_among(word, COMPARISON)).then_some((direction, before)),
            };
        }
        rest = typed::split_while(rest, |c| c != ' ').1.trim_start();
    }
    None
}
