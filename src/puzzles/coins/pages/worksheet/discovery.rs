//! The sheet that leads to the plan without printing it: a weighing that fails, one that is lucky, then your own.

use std::ops::RangeInclusive;

use super::{picture, practice};
use crate::figure::scene::Node;
use crate::figure::words::{listed, number};
use crate::puzzles::coins::options::CoinsPuzzle;
use crate::puzzles::coins::story::{CoinsStory, terms};
use crate::solver::coins::{Possibility, Take};
use crate::solver::{Dice, Purpose};
use crate::teaching::worksheet::Question;
use crate::words::say;

/// How many stacks the lucky weighing draws on.
const SAMPLED: usize = 3;
/// Each has a column to write in.
const STACKS: RangeInclusive<usize> = SAMPLED + 1..=12;

/// `story` has the best plan. `salt` deals the lucky weighing.
pub fn questions(story: &CoinsStory, salt: u64) -> Result<Vec<Question>, String> {
    let (puzzle, setup) = (&story.puzzle, &story.puzzle.setup);
    if !setup.has_one_known_fake() || !STACKS.contains(&setup.stacks()) || story.analysis.worst_case != 1 {
        return Err(say!(coins.discover_unsuited, least = STACKS.start(), most = STACKS.end()));
    }
    let mut questions = Vec::from_iter(practice::one_from_each(puzzle));
    questions.push(lucky_weighing(puzzle, salt));
    questions.push(design(puzzle, &story.weighing(0).take));
    questions.push(Question::new(say!(coins.discover_why), 2, say!(coins.discover_why_answer)));
    if !puzzle.plenty {
        let (coins, stacks) = (setup.coins(), setup.coins() + 1);
        let answer = say!(coins.discover_most_answer, most = coins, stacks);
        questions.push(Question::new(say!(coins.discover_most, coins), 2, answer));
    }
    Ok(questions)
}

/// Unequal counts from a few stacks, which happen to include the fake.
fn lucky_weighing(puzzle: &CoinsPuzzle, salt: u64) -> Question {
    let (setup, mut dice) = (&puzzle.setup, Dice::new(salt, Purpose::Trial));
    let fake = setup.truth().fakes()[0];
    let mut unused: Vec<u32> = (1..=setup.coins().min(9)).collect();
    let (mut counts, first) =
        (vec![0; setup.stacks()], fake.stack - 1 + setup.stacks() - dice.roll(SAMPLED as u32) as usize);
    for index in first..first + SAMPLED {
        counts[index % setup.stacks()] = unused.remove(dice.roll(unused.len() as u32) as usize);
    }
    let take = Take::from_counts(&counts);
    let [real, reading] =
        [&Possibility::new(&[]), setup.truth()].map(|truth| terms::weight(puzzle, setup.rules().reading(&take, truth)));
    Question {
        prompt: say!(coins.discover_lucky, take = practice::in_parts(&take)),
        picture: picture::weighing(puzzle, &take),
        lines: 2,
        answer: say!(coins.discover_lucky_answer, real, reading, fakes = take.count(fake.stack), stack = fake.stack),
    }
}

fn design(puzzle: &CoinsPuzzle, best: &Take) -> Question {
    let (setup, stacks) = (&puzzle.setup, 1..=puzzle.setup.stacks());
    let row = |heading: String, cell: fn(usize) -> String| {
        let start = Node::new("tr").child(Node::new("th").fixed("scope", "row").text(&heading));
        stacks.clone().map(|stack| Node::new("td").text(&cell(stack))).fold(start, Node::child)
    };
    let rows = Node::new("tbody")
        .child(row(say!(coins.discover_row_stack), number))
        .child(row(say!(coins.discover_row_count), |_| String::new()))
        .child(row(say!(coins.discover_row_reading), |_| String::new()));
    let reading = |stack| {
        let truth = Possibility::of(&[stack], setup.fake_weights()[0]);
        terms::weight(puzzle, setup.rules().reading(best, &truth))
    };
    let counts = listed(&stacks.clone().map(|stack| best.count(stack).to_string()).collect::<Vec<_>>());
    let readings = listed(&stacks.clone().map(reading).collect::<Vec<_>>());
    Question {
        prompt: say!(coins.discover_design),
        picture: Some(Node::styled("table", "paper-design").child(rows)),
        lines: 0,
        answer: say!(coins.discover_design_answer, counts, readings),
    }
}
