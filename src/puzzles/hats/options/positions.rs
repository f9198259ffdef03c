//! A list of positions. An error is the advice for a refusal.

use crate::figure::options::{ranges, typed};
use crate::words::say;

/// Positions and ranges such as `3-5`, ascending and without repeats.
pub(super) fn read(text: &str, prisoners: usize) -> Result<Vec<usize>, String> {
    if text.eq_ignore_ascii_case("none") {
        return Ok(Vec::new());
    }
    // The furthest that any range from each position reaches, so that overlaps cost nothing.
    let mut reach = vec![0; prisoners + 1];
    for item in typed::prose_items(&ranges::tidy(text, &["nos.", "no.", "no", "#"])) {
        let Some((from, to)) = ranges::ends(item, prisoners) else {
            return Err(say!(hats.not_a_position, typed = typed::quoted(item), most = prisoners.to_string()));
        };
        reach[from] = reach[from].max(to);
    }
    let mut furthest = 0;
    let covered = |&position: &usize| {
        furthest = reach[position].max(furthest);
        position <= furthest
    };
    Ok((1..=prisoners).filter(covered).collect())
}
