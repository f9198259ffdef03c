//! Which steps of a story are drawn ahead.

use crate::figure::{Playback, Story};

/// How much of a long story to draw. Every step costs a phone some reading, even while it is hidden.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    /// For a figure that is alone on its page.
    Ample,
    /// For one of several.
    Brief,
}

/// How many steps are kept from the one that a story opens at.
const FROM_OPENING: usize = 3;

/// In order. A long story keeps its two ends and the step that it opens at, and if `Ample`, each kind of step between.
pub fn steps_to_draw(story: &dyn Story, playback: &Playback, extent: Extent) -> Vec<usize> {
    let (most_if_whole, at_start, at_end, landmarks) = match extent {
        Extent::Ample => (24, 11, 3, story.landmarks()),
        Extent::Brief => (11, 2, 1, Vec::new()),
    };
    let ((first, last), opening) = (playback.range(), playback.step());
    let is_kept = |step: usize| {
        last - first < most_if_whole
            || step < first + at_start
            || step + at_end > last
            || (opening.saturating_sub(1)..opening + FROM_OPENING).contains(&step)
            || landmarks.contains(&step)
    };
    // A gap of one step would take longer to explain than to show.
    (first..=last).filter(|&step| is_kept(step) || (is_kept(step - 1) && is_kept(step + 1))).collect()
}
