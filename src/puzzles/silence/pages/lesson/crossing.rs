//! Three in a line. The learner crosses out the cards that one answer rules out, and each card is a switch.

use crate::figure::options::Color;
use crate::figure::scene::{Layout, Node};
use crate::figure::widgets::{bare_button, div};
use crate::figure::{Action, Story};
use crate::puzzles::silence::SilencePuzzle;
use crate::puzzles::silence::scene::Instant;
use crate::puzzles::silence::story::SilenceStory;
use crate::solver::silence::{Rules, Setup, Sight, Supply, Turns};
use crate::teaching::lesson::{Toy, prose};
use crate::words::say;

pub const FIRST: Toy = toy::<1>(0b000_1000);
pub const SECOND: Toy = toy::<2>(0b010_0010);

/// The buttons lie over the cards in a grid of two rows. The stylesheet has the same.
const COLUMNS: usize = 4;

const fn toy<const STEP: usize>(answer: u32) -> Toy {
    Toy {
        switches: 7,
        press: Toy::toggle,
        view: |state, pressed| view(STEP, state, pressed),
        is_solved: |state| marks(state) == ruled_out(&story(), STEP),
        answer,
        describe,
    }
}

fn story() -> SilenceStory {
    let rules = Rules::new(3, Sight::Line, Supply::classic(3), Turns::InOrder);
    SilenceStory::new(&SilencePuzzle {
        setup: rules.map(Setup::hardest).unwrap_or_default(),
        colors: [Color::Red, Color::Blue],
    })
}

fn marks(state: u32) -> Vec<usize> {
    (0..u32::BITS as usize).filter(|card| state >> card & 1 == 1).collect()
}

fn ruled_out(story: &SilenceStory, step: usize) -> Vec<usize> {
    (0..story.piles.len()).filter(|&card| story.run.dropped_at(story.piles[card][0]) == Some(step - 1)).collect()
}

fn spelt(story: &SilenceStory, card: usize) -> String {
    story.spelt(story.piles[card][0], story.rules.everyone())
}

fn describe(state: u32) -> String {
    let story = story();
    let cards = marks(state).into_iter().filter(|&card| card < story.piles.len());
    cards.map(|card| spelt(&story, card)).collect::<Vec<_>>().join("; ")
}

fn view(step: usize, state: u32, _: Option<usize>) -> Node {
    let (story, width) = (story(), Layout::Narrow.width());
    let (marks, right) = (marks(state), ruled_out(&story, step));
    let mut instant = Instant::of(&story, step, 1.0);
    if marks != right {
        (instant.marks, instant.checks_marks, instant.thought) = (Some(&marks[..]), true, 0.0);
    }
    let mut cells = vec![div(""); 2 * COLUMNS];
    for (card, (x, y)) in instant.card_places(width).into_iter().enumerate() {
        if story.run.is_left(story.piles[card][0], step - 1) {
            let button = bare_button("crossing-card", Action::play(card)).attr("aria-label", &spelt(&story, card));
            cells[COLUMNS * usize::from(y > 0.5) + (x * COLUMNS as f32) as usize] =
                button.state("aria-pressed", marks.contains(&card));
        }
    }
    let (class, verdict) = match () {
        () if marks.iter().any(|card| !right.contains(card)) => {
            ("crossing-wrong", say!(silence_lesson.crossing_wrong, position = step))
        }
        () if !marks.is_empty() && marks != right => ("", say!(silence_lesson.crossing_more)),
        () => ("", String::new()),
    };
    let board = div("crossing-board").child(prose::picture(&instant.board(width), &story.description(step)));
    let pictures = div("crossing-pictures")
        .child(prose::picture(&instant.people(width), &story.passage(step).brief))
        .child(board.child(cells.into_iter().fold(div("crossing-cards"), Node::child)));
    div("crossing")
        .child(pictures)
        .child(div("crossing-verdict").attr("role", "status").child(prose::paragraph(class, &verdict)))
}
