//! Choosing the fakes, by touching the picture or for a visit.

use super::options::{fake_stacks_text, names};
use crate::figure::Changes;
use crate::figure::options::Name;
use crate::solver::coins::{Fake, Possibility, Setup};

/// Makes a stack fake, or real if it is fake and may be real.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edit {
    pub stack: usize,
}

impl Edit {
    /// The options that make it so.
    pub fn changes(self, setup: &Setup) -> Changes {
        facing(setup, &toggled(setup, self.stack))
    }
}

/// The truth after a touch on `stack`. A fake takes each of its weights in turn, and then turns real
/// if the rules allow. When there would be too many fakes, the first of the others turns real.
fn toggled(setup: &Setup, stack: usize) -> Possibility {
    let (weights, mut fakes) = (setup.fake_weights(), setup.truth().fakes().to_vec());
    let (least, most) = setup.fake_count().into_inner();
    let next = weights.iter().find(|&&weight| Some(weight) > setup.truth().weight(stack));
    fakes.retain(|fake| fake.stack != stack);
    if next.is_some() || fakes.len() < least {
        fakes.push(Fake { stack, weight: *next.unwrap_or(&weights[0]) });
    }
    Possibility::new(&fakes[fakes.len().saturating_sub(most)..])
}

/// The options that make `truth` the truth, and keep the rules as they are.
pub(super) fn facing(setup: &Setup, truth: &Possibility) -> Changes {
    vec![(names::FAKE_STACKS, fake_stacks_text(setup, truth)), fake_count(setup)]
}

/// The setup's `fake-count`, written out in case only `fake-stacks` implied it.
pub(super) fn fake_count(setup: &Setup) -> (Name, String) {
    let text = match setup.fake_count().into_inner() {
        (1, 1) => String::new(),
        (least, most) if least == most => most.to_string(),
        (0, most) if most == setup.stacks() => "any".into(),
        (least, most) => format!("{least}-{most}"),
    };
    (names::FAKE_COUNT, text)
}
