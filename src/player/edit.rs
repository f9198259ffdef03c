//! Changing the puzzle from within its figure.

use super::Changes;
use crate::options::coins::fake_stacks_text;
use crate::options::hats::deal_text;
use crate::options::{Name, Puzzle, typed};
use crate::solver::coins::{Fake, Possibility, Setup};

/// A touch on the picture of an editable figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Give this position the next colour of hat.
    Hat(usize),
    /// Make this position slip, or stop slipping.
    Slip(usize),
    /// Make this stack fake, or real if it is fake and may be real.
    Fake(usize),
}

impl Edit {
    /// The options that make it so.
    pub fn changes(self, puzzle: &Puzzle) -> Changes {
        match (self, puzzle) {
            (Edit::Hat(position), Puzzle::Hats(puzzle)) => {
                let mut hats = puzzle.setup.hats().to_vec();
                if let Some(hat) = hats.get_mut(position - 1) {
                    *hat = (*hat + 1) % puzzle.setup.colors();
                }
                vec![(Name::Hats, deal_text(&hats))]
            }
            (Edit::Slip(position), Puzzle::Hats(puzzle)) => {
                let mut slips = puzzle.setup.slips().to_vec();
                match slips.binary_search(&position) {
                    Ok(index) => _ = slips.remove(index),
                    Err(index) => slips.insert(index, position),
                }
                vec![(Name::Slips, typed::joined(&slips, ","))]
            }
            (Edit::Fake(stack), Puzzle::Coins(puzzle)) => facing(&puzzle.setup, &toggled(&puzzle.setup, stack)),
            _ => Changes::new(),
        }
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
    vec![(Name::FakeStacks, fake_stacks_text(setup, truth)), fake_count(setup)]
}

/// Adds changes that restore these options' defaults.
pub(super) fn clear(changes: &mut Changes, names: &[Name]) {
    changes.extend(names.iter().map(|&name| (name, String::new())));
}

/// `changes`, and those that open a story whole, with all of its controls.
pub(super) fn watching(mut changes: Changes) -> Changes {
    clear(&mut changes, &[Name::Mode, Name::Step, Name::From, Name::To, Name::Controls]);
    changes
}

/// The setup's `fake-count`, written out in case only `fake-stacks` implied it.
fn fake_count(setup: &Setup) -> (Name, String) {
    let text = match setup.fake_count().into_inner() {
        (1, 1) => String::new(),
        (least, most) if least == most => most.to_string(),
        (0, most) if most == setup.stacks() => "any".into(),
        (least, most) => format!("{least}-{most}"),
    };
    (Name::FakeCount, text)
}

/// The options for the same puzzle, dealt afresh from `seed` and back at its start.
pub fn new_deal(puzzle: &Puzzle, seed: u32) -> Changes {
    // A given deal may have implied a size, which has to outlive it.
    let mut changes = match puzzle {
        Puzzle::Hats(puzzle) => {
            vec![(Name::Prisoners, puzzle.setup.prisoners().to_string()), (Name::Hats, String::new())]
        }
        Puzzle::Coins(puzzle) => vec![(Name::FakeStacks, String::new()), fake_count(&puzzle.setup)],
    };
    changes.push((Name::Seed, seed.to_string()));
    clear(&mut changes, &[Name::Step]);
    changes
}
