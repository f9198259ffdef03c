//! The stacks and the scale for paper: no scenery to spend ink on, and nothing that answers a question.

use crate::figure::options::{Layer, Layers};
use crate::figure::scene::assayer::Mood;
use crate::figure::scene::{Layout, Node};
use crate::puzzles::coins::options::CoinsPuzzle;
use crate::puzzles::coins::scene::places::Places;
use crate::puzzles::coins::scene::stacks::{Look, Stacks};
use crate::puzzles::coins::story::terms;
use crate::solver::coins::{Status, Take};
use crate::teaching::worksheet::picture;

/// One weighing. There is no picture if it would leave out some stacks, as its counts could not be checked.
pub fn weighing(puzzle: &CoinsPuzzle, take: &Take) -> Option<Node> {
    let setup = &puzzle.setup;
    let (largest, reading) =
        (take.parts().iter().map(|part| part.1).max()?, setup.rules().reading(take, setup.truth()));
    let places = Places::new(Layout::Wide, setup.stacks(), setup.coins(), largest)
        .told(puzzle.telling, Layers::default().toggled(Layer::Scenery));
    let stacks = Stacks {
        places,
        takes: [take; 2],
        moved: 1.0,
        dip: 0.0,
        display: terms::weight(puzzle, reading),
        mood: Mood::Watching,
        remark: (String::new(), 0.0),
        look: &|_| Look { status: Status::Suspect, marked: 1.0, fake: false, chosen: false },
        touch: &|_, _| None,
    };
    let description = terms::description(puzzle, take.coins(), Some(reading));
    (places.slots == setup.stacks()).then(|| picture("paper-bench", &description).child(stacks.draw().svg()))
}
