//! Beats that have gone to another lesson since their links were published.

use super::Progress;

/// A beat, by its puzzle's word and its id.
pub type Place = (&'static str, &'static str);

pub struct Moved {
    pub from: Place,
    pub to: Place,
}

impl Moved {
    /// Takes what was done in the beat out of its `old` lesson's progress. Anything done since in the `new` one stays.
    pub fn carry(&self, old: &mut Progress, new: &mut Progress) {
        let done = old.0.part(self.from.1);
        old.0.remove(self.from.1);
        if new.0.part(self.to.1).is_empty() {
            new.0 = std::mem::take(&mut new.0).with_any_part(self.to.1, &done);
        }
    }
}
