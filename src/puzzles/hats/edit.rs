//! Changing the puzzle by touching its picture.

use super::options::{HatsPuzzle, deal_text, names};
use crate::figure::options::typed;
use crate::figure::scene::shapes::rect;
use crate::figure::scene::{Node, paint};
use crate::figure::{Action, Changes, Move, Touched};
use crate::solver::hats::Setup;
use crate::words::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Give this position the next colour of hat.
    Hat(usize),
    /// Make this position slip, or stop slipping.
    Slip(usize),
}

impl Edit {
    pub fn words(self, puzzle: &HatsPuzzle) -> Touched {
        match self {
            Edit::Hat(position) => {
                let color = puzzle.color(puzzle.setup.hats()[position - 1]);
                Touched { name: say!(hats.touch_hat, position), state: say!(hats.touch_hat_state, position, color) }
            }
            Edit::Slip(position) => {
                let slips = puzzle.setup.slips().contains(&position);
                Touched { name: say!(hats.touch_call, position), state: say!(hats.touch_call_state, position, slips) }
            }
        }
    }

    /// The options that make it so.
    pub fn changes(self, setup: &Setup) -> Changes {
        match self {
            Edit::Hat(position) => {
                let mut hats = setup.hats().to_vec();
                if let Some(hat) = hats.get_mut(position - 1) {
                    *hat = (*hat + 1) % setup.colors();
                }
                vec![(names::HATS, deal_text(&hats))]
            }
            Edit::Slip(position) => {
                let mut slips = setup.slips().to_vec();
                match slips.binary_search(&position) {
                    Ok(index) => _ = slips.remove(index),
                    Err(index) => slips.insert(index, position),
                }
                vec![(names::SLIPS, typed::joined(&slips, ","))]
            }
        }
    }
}

pub type Touchable = fn(Node, usize) -> Node;

/// A standing figure, with a target on its hat and one on its body.
pub fn touchable(place: Node, position: usize) -> Node {
    let target = |top, height, edit: Edit| {
        rect(-25.0, top, 50.0, height, 12.0, paint::GLOW)
            .attr("class", "touchable")
            .tint(0.0)
            .on(Action::Edit(Move::new(edit)))
    };
    place.child(target(-128.0, 52.0, Edit::Hat(position))).child(target(-76.0, 80.0, Edit::Slip(position)))
}
