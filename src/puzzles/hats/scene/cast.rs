//! The people of each telling.

use super::gnomes;
use crate::figure::scene::Node;
use crate::figure::scene::people::{self, Mood};
use crate::puzzles::hats::options::Telling;

impl Telling {
    /// The one at `position`. `stride` is in steps, and 0 stands still.
    pub fn person(self, position: usize, mood: Mood, stride: f32) -> Node {
        match self {
            Self::Prisoners => people::prisoner(position, mood, stride),
            Self::Gnomes => people::dressed(&gnomes::OUTFIT, position, mood, stride),
        }
    }

    /// Whoever walks the line. `pointing` raises an arm from 0 to 1.
    pub fn guard(self, stride: f32, pointing: f32) -> Node {
        match self {
            Self::Prisoners => people::guard(stride, pointing),
            Self::Gnomes => people::walker(gnomes::TROLL, gnomes::TROLL_ARM, stride, pointing),
        }
    }
}
