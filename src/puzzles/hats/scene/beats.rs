//! The beats within one prisoner's step.

use crate::figure::scene::motion::{during, smooth};
use crate::figure::{HOLD, Moment};

/// How far each beat has come, from 0 to 1.
#[derive(Default)]
pub struct Beats {
    /// The guard walks on, and the camera with him.
    pub walk: f32,
    /// The previous prisoner, if he was right, leaves for the forest.
    pub leave: f32,
    /// The guard asks, and the speaker's view opens.
    pub ask: f32,
    pub count: f32,
    pub infer: f32,
    pub call: f32,
    pub verdict: f32,
}

impl Beats {
    pub fn at(moment: &Moment) -> Self {
        let t = moment.t;
        if moment.step == 0 {
            Self { leave: 1.0, ..Self::default() }
        } else if moment.hurried {
            Self { walk: t, leave: 1.0, ask: 1.0, count: 1.0, infer: 1.0, call: 1.0, verdict: 1.0 }
        } else {
            Self {
                walk: smooth(during(t, 0.0, 0.24)),
                leave: during(t, 0.0, HOLD),
                ask: during(t, 0.2, 0.28),
                count: during(t, 0.28, HOLD),
                infer: during(t, HOLD, 0.58),
                call: during(t, 0.7, 0.78),
                verdict: during(t, 0.88, 0.97),
            }
        }
    }
}
