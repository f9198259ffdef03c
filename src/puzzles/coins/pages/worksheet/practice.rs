//! The sheet that gives the plan: read the scale, find the fake, and judge the plan.

use super::picture;
use crate::figure::Story;
use crate::figure::scene::Node;
use crate::figure::widgets::div;
use crate::figure::words::{and, number, sentences};
use crate::puzzles::coins::options::CoinsPuzzle;
use crate::puzzles::coins::story::CoinsStory;
use crate::puzzles::coins::story::terms::{self, Detail};
use crate::solver::coins::{Fake, Method, Take};
use crate::teaching::worksheet::Question;
use crate::words::{Word, say, word};

/// The most weighings in a table, and how many are kept of a run that is longer.
const ROWS: (usize, usize) = (14, 5);
/// The most stacks whose counts are written out, when they follow no pattern.
const MOST_LISTED: usize = 40;

const COLUMNS: [Word; 5] = [
    word!(coins.column_weighing),
    word!(coins.column_take),
    word!(coins.column_reading),
    word!(coins.column_real),
    word!(coins.column_difference),
];

/// `salt` deals the question that needs a second truth.
pub fn questions(story: &CoinsStory, salt: u64) -> Result<Vec<Question>, String> {
    let unprintable = || say!(coins.sheet_unprintable, weighings = ROWS.0, stacks = MOST_LISTED);
    let skipped = match story.run.method() {
        _ if story.weighings() <= ROWS.0 => 0,
        // These plans deal with the stacks in turn, so the last few weighings stand alone.
        Method::OneByOne | Method::Blocks { .. } => story.weighings() - ROWS.1,
        _ => return Err(unprintable()),
    };
    let mut questions = Vec::new();
    if story.weighings() > 0 {
        questions.push(table(story, skipped).ok_or_else(unprintable)?);
    }
    questions.push(accusation(story));
    questions.extend(prediction(story, skipped, salt));
    questions.extend(one_from_each(&story.puzzle));
    questions.push(merit(story));
    Ok(questions)
}

fn table(story: &CoinsStory, skipped: usize) -> Option<Question> {
    let weight = |amount| terms::weight(&story.puzzle, amount);
    let (mut rows, mut answers) = (Vec::new(), Vec::new());
    for (index, weighing) in story.run.weighings().iter().enumerate().skip(skipped) {
        let (label, sign) = (number(index + 1), if weighing.difference().is_negative() { "−" } else { "" });
        let (real, difference) = (weight(weighing.if_genuine), weight(weighing.difference()));
        answers.push(say!(coins.sheet_row, number = label, real, gap = [sign, &difference].concat()));
        rows.push([label, on_the_scale(&weighing.take, story.run.method())?, weight(weighing.reading)]);
    }
    let convicted: Vec<Fake> = (0..skipped).flat_map(|index| story.convicted_by(index)).copied().collect();
    let earlier = match convicted[..] {
        _ if skipped == 0 => String::new(),
        [] => say!(coins.sheet_none_yet, weighings = skipped),
        _ => say!(coins.sheet_found_so_far, weighings = skipped, claim = claim(&story.puzzle, &convicted)),
    };
    let scale = picture::weighing(&story.puzzle, &story.weighing(skipped).take);
    let pictured = scale.as_ref().map(|_| say!(coins.sheet_pictured, number = skipped + 1)).unwrap_or_default();
    Some(Question {
        prompt: sentences(&[&earlier, &pictured, &say!(coins.sheet_complete)]),
        picture: Some(scale.into_iter().chain([weighings(&rows)]).fold(div("paper-weighings"), Node::child)),
        lines: 0,
        answer: answers.join("\n"),
    })
}

/// A table of weighings to complete.
fn weighings(rows: &[[String; 3]]) -> Node {
    let row = |tag, cells: &mut dyn Iterator<Item = &str>| {
        cells.fold(Node::new("tr"), |row, cell| row.child(Node::new(tag).text(cell)))
    };
    let mut body = Node::new("tbody").child(row("th", &mut COLUMNS.map(Word::text).iter().map(String::as_str)));
    for given in rows {
        body.push(row("td", &mut given.iter().map(String::as_str).chain(["", ""])));
    }
    Node::new("table").child(body)
}

/// The coins of a weighing, cut short only where the plan gives the rest.
fn on_the_scale(take: &Take, method: Method) -> Option<String> {
    let (brief, detail) = terms::take_in_detail(take, terms::MOST_COUNTS);
    let patterned = matches!(method, Method::Numbered | Method::NumberedWithZero | Method::Digits { .. });
    match (detail, take.parts()) {
        (Detail::Whole, _) => Some(brief),
        (Detail::Dotted, _) if patterned => Some(say!(coins.sheet_take_with_total, take = brief, coins = take.coins())),
        (Detail::Total, _) if patterned => Some(brief),
        (_, parts) if parts.len() <= MOST_LISTED => Some(in_parts(take)),
        _ => None,
    }
}

/// "3 coins from stack 1, 5 from stack 2 and 1 from stack 4".
pub fn in_parts(take: &Take) -> String {
    let part = |(index, &(stack, coins)): (usize, &(usize, u32))| match index {
        0 => say!(coins.take_first_part, coins, stack),
        _ => say!(coins.take_later_part, coins, stack),
    };
    and(&take.parts().iter().enumerate().map(part).collect::<Vec<_>>())
}

/// As [`terms::claim`], but never cut short.
fn claim(puzzle: &CoinsPuzzle, fakes: &[Fake]) -> String {
    terms::claim_within(puzzle, fakes, true, usize::MAX)
}

fn accusation(story: &CoinsStory) -> Question {
    let answer = match story.run.accused() {
        None => story.passage(story.step_count() - 1).facts,
        Some(accused) => {
            let working = story.passage(3 * story.weighings()).inference;
            let working = if story.weighings() > 1 { say!(coins.sheet_from_last, working) } else { working };
            sentences(&[&say!(coins.claim_stated, claim = claim(&story.puzzle, accused.fakes())), &working])
        }
    };
    let prompt = match story.puzzle.setup.fake_count().into_inner() {
        _ if story.run.accused().is_none() => say!(coins.sheet_two_answers),
        (1, 1) => say!(coins.sheet_which_one),
        _ => say!(coins.sheet_which),
    };
    Question::new(prompt, 2, answer)
}

/// The same coins on the scale, under another truth.
fn prediction(story: &CoinsStory, index: usize, salt: u64) -> Option<Question> {
    let (puzzle, setup) = (&story.puzzle, &story.puzzle.setup);
    let weighing = story.run.weighings().get(index)?;
    let reading = |truth: &_| setup.rules().reading(&weighing.take, truth);
    let others: Vec<_> = (salt..salt + 16).map(|seed| setup.with_seed(seed).truth().clone()).collect();
    let telling = others.iter().find(|other| reading(other) != weighing.reading);
    let other = telling.or(others.iter().find(|&other| other != setup.truth()))?;
    let prompt = say!(coins.sheet_suppose, claim = claim(puzzle, other.fakes()), number = index + 1);
    Some(Question::new(prompt, 1, say!(coins.sheet_reading, reading = terms::weight(puzzle, reading(other)))))
}

pub fn one_from_each(puzzle: &CoinsPuzzle) -> Option<Question> {
    let some_but_not_all = |count| (1..puzzle.setup.stacks()).contains(&count);
    let question = || Question::new(say!(coins.sheet_one_from_each), 2, say!(coins.sheet_all_alike));
    puzzle.setup.fake_count().any(some_but_not_all).then(question)
}

fn merit(story: &CoinsStory) -> Question {
    let answer = match &story.analysis.clash {
        Some([one, other]) => {
            let [first, second] = [one, other].map(|possibility| claim(&story.puzzle, possibility.fakes()));
            say!(coins.sheet_not_always, first, second)
        }
        None => {
            let why = story.passage(story.step_count() - 1).inference;
            sentences(&[&say!(coins.sheet_yes), &why])
        }
    };
    Question::new(say!(coins.sheet_always), 2, answer)
}
