//! A lesson's main path without its words or figures, which is enough to tell how far a learner has come.

use super::{Lesson, Progress};

const MOST_BEATS: usize = 32;

/// The id of each beat, with the index of its part. It is copied out while compiling, so it links no lesson.
pub struct Outline([Option<(usize, &'static str)>; MOST_BEATS]);

impl Outline {
    pub const fn of(lesson: Option<&Lesson>) -> Self {
        let core = if let Some(lesson) = lesson { lesson.core } else { &[] };
        let (mut beats, mut count, mut part) = ([None; MOST_BEATS], 0, 0);
        while part < core.len() {
            let mut beat = 0;
            while beat < core[part].beats.len() {
                assert!(count < MOST_BEATS, "a lesson's main path is too long");
                beats[count] = Some((part, core[part].beats[beat].id));
                (count, beat) = (count + 1, beat + 1);
            }
            part += 1;
        }
        Self(beats)
    }

    /// Whether each part is done.
    pub fn parts_done(&self, progress: &Progress) -> Vec<bool> {
        let mut parts = Vec::new();
        for &(part, id) in self.0.iter().flatten() {
            parts.resize(part + 1, true);
            parts[part] &= progress.has_done(id);
        }
        parts
    }
}
