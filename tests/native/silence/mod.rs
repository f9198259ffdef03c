//! Knowing your hat because the others do not.

mod game;
mod options;
mod solver;
mod story;
mod worksheet;

use hats_and_coins::figure::options::Options;
use hats_and_coins::puzzles::Puzzle;
use hats_and_coins::puzzles::silence::SilencePuzzle;
use hats_and_coins::solver::silence::{Rules, Sight, Supply, Turns};

pub fn read(query: &str) -> Result<SilencePuzzle, String> {
    let options = Options::from_query(&format!("puzzle=silence&{query}"));
    SilencePuzzle::from_options(&options).map(|read| read.0).map_err(|error| error.to_string())
}

/// Every set of rules for this many people. A box with more of a colour than there are people is no different.
fn every_rules(people: usize) -> Vec<Rules> {
    let boxes =
        (0..=people).flat_map(|first| (people - first..=people).map(move |second| Supply::Box([first, second])));
    let promises = (1..=people).flat_map(|count| [0, 1].map(|color| Supply::AtLeast { count, color }));
    let mut all = Vec::new();
    for supply in boxes.chain(promises).chain([Supply::Any]) {
        for sight in [Sight::Circle, Sight::Line, Sight::Wall] {
            all.extend(
                [Turns::InOrder, Turns::Together].map(|turns| Rules::new(people, sight, supply, turns).unwrap()),
            );
        }
    }
    all
}
