//! Changing the puzzle by touching its picture.

use super::options::{deal_text, names};
use crate::figure::Changes;
use crate::figure::options::typed;
use crate::solver::hats::Setup;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Give this position the next colour of hat.
    Hat(usize),
    /// Make this position slip, or stop slipping.
    Slip(usize),
}

impl Edit {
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
