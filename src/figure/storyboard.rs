//! The few frames that tell some steps as an animated picture, where every frame costs bytes.

use super::options::{Reasoning, Settings};
use super::{HOLD, Moment, Reveal, Story, pace};

/// The most steps in one animation.
pub const MAX_STEPS: usize = 120;

/// Up to this many steps all play in full. More speed up in the middle, as in the player.
const UNHURRIED_STEPS: usize = 16;
/// The frames of motion that the unhurried steps share.
const MOTION_FRAMES: usize = 72;
const FRAME_SECONDS: f32 = 0.14;
const HURRIED_SECONDS: f32 = 0.3;
const LETTERS_PER_SECOND: f32 = 35.0;
/// The share of its reading time that a word needs when the step before had it too.
const FAMILIAR: f32 = 0.5;
const LONGEST_SECONDS: f32 = 9.0;
const THINKING_SECONDS: f32 = 4.0;
/// Browsers slow down any frame that is much shorter than this.
const SHORTEST_SECONDS: f32 = 0.03;

/// One frame of an animation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AnimationFrame {
    pub moment: Moment,
    pub seconds: f32,
}

/// The frames of steps `first` to `last`. The first frame is a complete step, since it may be all that is shown.
pub fn storyboard(story: &dyn Story, settings: &Settings, (first, last): (usize, usize)) -> Vec<AnimationFrame> {
    let count = last - first + 1;
    let pace_of = |step: usize| if count <= UNHURRIED_STEPS { 1.0 } else { pace(step - first, count - 1) };
    let unhurried = (first + 1..=last).filter(|&step| pace_of(step) >= 1.0).count();
    // An even number, so that one frame falls where the inference begins.
    let beats = (MOTION_FRAMES / unhurried.max(1) / 2).clamp(2, 7) * 2;
    let told = if settings.reasoning == Reasoning::Hidden { Reveal::Outcome } else { Reveal::All };

    let quizzes = settings.reasoning == Reasoning::Ask;
    let (mut frames, mut previous) = (Vec::new(), String::new());
    for step in first..=last {
        let (timing, pace, passage) = (story.timing(step), pace_of(step), story.passage(step));
        let mut add = |t, reveal, seconds: f32| {
            let seconds = (seconds * 100.0 / settings.speed_percent as f32).max(SHORTEST_SECONDS);
            frames.push(AnimationFrame { moment: Moment { t, reveal, quizzes, ..Moment::complete(step) }, seconds });
        };
        if step > first && pace >= 1.0 && timing.motion > 0.0 {
            let asks = quizzes && timing.asks;
            let before = if asks { Reveal::Question } else { told };
            if timing.prelude > 0.0 {
                add(-0.86, before, 2.0 * FRAME_SECONDS);
                add(-0.5, before, timing.prelude);
                add(-0.14, before, 2.0 * FRAME_SECONDS);
            }
            for beat in 1..beats {
                let t = beat as f32 / beats as f32;
                let seconds = if asks && t == HOLD { THINKING_SECONDS } else { FRAME_SECONDS };
                add(t, if t <= HOLD { before } else { told }, seconds);
            }
        }
        let caption = passage.caption(told);
        add(1.0, told, (reading_seconds(&caption, &previous) * pace).max(HURRIED_SECONDS));
        previous = caption;
    }
    frames
}

/// How long a caption takes someone who has just read `previous`.
fn reading_seconds(caption: &str, previous: &str) -> f32 {
    let effort = |word| if previous.split(' ').any(|known| known == word) { FAMILIAR } else { 1.0 };
    let letters: f32 = caption.split(' ').map(|word| (word.chars().count() + 1) as f32 * effort(word)).sum();
    (letters / LETTERS_PER_SECOND).clamp(2.0, LONGEST_SECONDS)
}
