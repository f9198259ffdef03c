//! The coins on a balance.

mod games;
mod plans;
mod solver;
mod story;
mod worksheet;

use hats_and_coins::solver::balance::{Goal, Rules, Way};

/// Every kind of puzzle with this many coins.
fn variants(coins: usize) -> impl Iterator<Item = Rules> {
    let kinds = [
        (None, Goal::WhichWay),
        (None, Goal::Coin),
        (Some(Way::Heavier), Goal::WhichWay),
        (Some(Way::Lighter), Goal::Coin),
    ];
    let all =
        kinds.into_iter().flat_map(move |(fake, goal)| [false, true].map(|spare| Rules { coins, fake, goal, spare }));
    all.filter(|rules| rules.coins > 2 || rules.fake.is_some() || rules.spare)
}
