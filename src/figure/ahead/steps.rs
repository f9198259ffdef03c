//! Which steps of a story are drawn ahead.

use crate::figure::{Playback, Story};

/// A story of up to this many steps is drawn whole.
const WHOLE: usize = 24;
/// What is kept of a longer one, at its start and at its end.
const FIRST: usize = 11;
const LAST: usize = 3;
/// How many are kept from the step that it opens at.
const FROM_OPENING: usize = 3;

/// In order. A long story keeps its two ends, the step that it opens at, and each kind of step between.
pub fn steps_to_draw(story: &dyn Story, playback: &Playback) -> Vec<usize> {
    let ((first, last), opening, landmarks) = (playback.range(), playback.step(), story.landmarks());
    let is_kept = |step: usize| {
        last - first < WHOLE
            || step < first + FIRST
            || step + LAST > last
            || (opening.saturating_sub(1)..opening + FROM_OPENING).contains(&step)
            || landmarks.contains(&step)
    };
    // A gap of one step would take longer to explain than to show.
    (first..=last).filter(|&step| is_kept(step) || (is_kept(step - 1) && is_kept(step + 1))).collect()
}
