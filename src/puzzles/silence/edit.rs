//! Changing the deal by touching the picture.

use super::options::names;
use super::{SilencePuzzle, Touch};
use crate::figure::options::{Choice, Name, View, colors};
use crate::figure::words::listed;
use crate::figure::{Changes, Touched};
use crate::solver::silence::{Deal, People, Setup};
use crate::words::say;

/// A touch on a card deals it. One on a person changes their hat, and if the supply has no other, swaps it.
pub fn changes(&SilencePuzzle { setup, .. }: &SilencePuzzle, touch: Touch) -> Changes {
    let edited = match touch {
        Touch::Card { deal, .. } => setup.with_deal(deal).ok(),
        Touch::Person(position) => {
            let (changed, people) = (setup.deal() ^ People::only(position), setup.rules().people);
            let swapped = (position..position + people - 1).map(|before| changed ^ People::only(before % people + 1));
            [changed].into_iter().chain(swapped).find_map(|deal| setup.with_deal(deal).ok())
        }
    };
    // Through one person's eyes, the new hats might all be hidden.
    let changes =
        |setup: Setup| vec![(names::HATS, colors::deal_text(&setup.hats())), (Name::VIEW, View::All.word().into())];
    edited.map(changes).unwrap_or_default()
}

pub fn words(&SilencePuzzle { setup, colors }: &SilencePuzzle, touch: Touch) -> Touched {
    let spelt = |deal: Deal| {
        let hats = (1..=setup.rules().people).map(|position| colors[usize::from(deal.hat(position))].name());
        listed(&hats.collect::<Vec<_>>())
    };
    let name = match touch {
        Touch::Person(position) => say!(silence.touch_hat, position),
        Touch::Card { deal, .. } => say!(silence.touch_card, hats = spelt(deal)),
    };
    // One touch may change several hats.
    Touched { name, state: say!(silence.touch_state, hats = spelt(setup.deal())) }
}
