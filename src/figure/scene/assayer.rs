//! The assayer, seen from the waist up, with a lens over one eye.

use super::paint::{self, LILAC, LINE, NONE, WHITE};
use super::shapes::{Sprite, outlined, sprite};
use super::{Node, memo};

pub const HEIGHT: f32 = 104.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    /// Looking down at the coins.
    Curious,
    /// Looking at the scale.
    Watching,
    Thinking,
    Glad,
}

const BODY: Sprite = &[
    ("M-26 0q-3-46 26-46t26 46z", paint::COAT),
    ("M-13 0l2-28h22l2 28z", WHITE),
    ("M-15-78q-9-28-20-22-7 10 10 34zM15-78q9-28 20-22 7 10-10 34z", LILAC),
    ("M0-87c34 0 38 47 0 47s-34-47 0-47z", LILAC),
    ("M-5-86q-3-10 3-12 0 6 3 7 2-6 7-6-3 5-2 11", LILAC),
    ("M0-37l-10-5v10zl10-5v10z", paint::RED),
    ("M-11-71a5.5 6.5 0 1 0 .1 0z", WHITE),
    ("M11-78a12 12 0 1 0 .1 0z", paint::GLOW),
    ("M11-74.5a8.5 8.5 0 1 0 .1 0z", WHITE),
    ("M-2-59a3.5 2.5 0 1 0 .1 0z", paint::BLUSH),
];
const PUPILS: Sprite = &[("M-11-66a1.4 1.7 0 1 0 .1 0zM11-69a2.8 3 0 1 0 .1 0z", LINE)];

pub fn draw(mood: Mood) -> Node {
    memo(mood, |&mood| in_pose(mood))
}

fn in_pose(mood: Mood) -> Node {
    const RESTING: (&str, paint::Paint) = ("M-29 0q0-10 8-10t8 10zM13 0q0-10 8-10t8 10z", LILAC);
    let (gaze, pose): ((f32, f32), Sprite) = match mood {
        Mood::Curious => ((-2.0, 1.8), &[RESTING, ("M-7-49q5 4 10 0", NONE)]),
        Mood::Watching => ((2.5, 0.5), &[RESTING, ("M-2-51a2.5 3 0 1 0 .1 0z", LINE)]),
        Mood::Thinking => (
            (-1.0, -2.5),
            &[
                ("M-27-18l10-22 8 4-8 22q-9 4-10-4z", paint::COAT),
                ("M-12-47a6 6 0 1 0 .1 0zM13 0q0-10 8-10t8 10z", LILAC),
                ("M-4-48l8-1M-17-76l10-2", NONE),
            ],
        ),
        Mood::Glad => (
            (0.0, 0.0),
            &[
                ("M-23-22l-13-22 7-4 12 16zM23-22l13-22-7-4-12 16z", paint::COAT),
                ("M-34-55a6 6 0 1 0 .1 0zM34-55a6 6 0 1 0 .1 0z", LILAC),
                ("M-9-51h14q-1 8-7 8t-7-8z", LINE),
            ],
        ),
    };
    outlined().child(sprite(BODY)).child(sprite(PUPILS).at(gaze.0, gaze.1)).child(sprite(pose))
}
