//! The coins worksheet: read the scale, find the fake, and judge the plan.

use crate::figure::Changes;
use crate::figure::Moment;
use crate::figure::Story;
use crate::figure::options::Name;
use crate::figure::options::{OptionError, Options, Settings};
use crate::figure::scene::{DrawnStory, Frame, Layout, Node};
use crate::figure::words::{and, number, sentences};
use crate::puzzles::Puzzle;
use crate::puzzles::coins::edit::facing;
use crate::puzzles::coins::options::CoinsPuzzle;
use crate::puzzles::coins::story::CoinsStory;
use crate::puzzles::coins::story::terms::{self, Detail};
use crate::solver::coins::{Fake, Method, Take};
use crate::solver::{Meter, Work};
use crate::teaching::worksheet::picture;
use crate::teaching::worksheet::{Printer, Worksheets, pack};
use crate::teaching::worksheet::{Question, Sheet};
use crate::words::{Word, say, word};

pub const WORKSHEETS: Worksheets = Worksheets {
    default_query: "",
    pack: |options, count| {
        Work::new(|meter| async move {
            let options = hardest_deal(&options, &meter).await.unwrap_or(options);
            pack(CoinsPrinter, &options, count, &meter).await
        })
    },
};

/// The plan's worst case, if nobody chose the fakes and luck would hide it: a sheet asks how many weighings it takes.
async fn hardest_deal(options: &Options, meter: &Meter) -> Option<Options> {
    let (puzzle, _) = CoinsPuzzle::from_options(options).ok()?;
    if puzzle.truth_given || options.get(Name::SEED).is_some() {
        return None;
    }
    let story = CoinsStory::new(&puzzle, meter).await;
    (story.weighings() < story.analysis.worst_case)
        .then(|| options.changed(&facing(&puzzle.setup, &story.analysis.worst)))
}

struct CoinsPrinter;

impl Printer for CoinsPrinter {
    type Puzzle = CoinsPuzzle;

    fn read(options: &Options) -> Result<(CoinsPuzzle, Settings), OptionError> {
        CoinsPuzzle::from_options(options)
    }

    fn forget_deal(puzzle: &CoinsPuzzle) -> Changes {
        puzzle.forget_deal()
    }

    fn is_same_deal(one: &CoinsPuzzle, other: &CoinsPuzzle) -> bool {
        one.setup.truth() == other.setup.truth()
    }

    fn size(puzzle: &CoinsPuzzle) -> usize {
        puzzle.setup.stacks()
    }

    async fn sheet(&mut self, puzzle: &CoinsPuzzle, _: &Settings, salt: u64, meter: &Meter) -> Result<Sheet, String> {
        let story = CoinsStory::new(puzzle, meter).await;
        let _speaking = puzzle.voice().speak();
        sheet(&story, salt).ok_or_else(|| say!(coins.sheet_unprintable, weighings = ROWS.0, stacks = MOST_LISTED))
    }
}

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

/// `None` if the weighings cannot be put on a page. `salt` deals the question that needs a second truth.
fn sheet(story: &CoinsStory, salt: u64) -> Option<Sheet> {
    let skipped = match story.run.method() {
        _ if story.weighings() <= ROWS.0 => 0,
        // These plans deal with the stacks in turn, so the last few weighings stand alone.
        Method::OneByOne | Method::Blocks { .. } => story.weighings() - ROWS.1,
        _ => return None,
    };
    let mut questions = Vec::new();
    if story.weighings() > 0 {
        questions.push(table(story, skipped)?);
    }
    questions.push(accusation(story));
    questions.extend(prediction(story, skipped, salt));
    questions.extend(one_from_each(&story.puzzle));
    questions.push(merit(story));
    let puzzle = sentences(&[&terms::rules(&story.puzzle), &say!(coins.sheet_exact)]);
    Some(Sheet { title: story.title(), puzzle, plan: story.plan(), questions })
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
    Some(Question {
        prompt: sentences(&[&earlier, &say!(coins.sheet_complete, number = skipped + 1)]),
        picture: Some(weighings(story, 3 * skipped + 2, &rows)),
        lines: 0,
        answer: answers.join("\n"),
    })
}

/// The scale at a step of the story, and a table of weighings to complete.
fn weighings(story: &CoinsStory, step: usize, rows: &[[String; 3]]) -> Node {
    let frame = Frame::new(Layout::Wide, Moment::complete(step));
    let scale = picture("paper-bench", &story.description(step)).child(story.stage(&frame).svg());
    let row = |tag, cells: &mut dyn Iterator<Item = &str>| {
        cells.fold(Node::new("tr"), |row, cell| row.child(Node::new(tag).text(cell)))
    };
    let mut body = Node::new("tbody").child(row("th", &mut COLUMNS.map(Word::text).iter().map(String::as_str)));
    for given in rows {
        body.push(row("td", &mut given.iter().map(String::as_str).chain(["", ""])));
    }
    Node::styled("div", "paper-weighings").child(scale).child(Node::new("table").child(body))
}

/// The coins of a weighing, cut short only where the plan gives the rest.
fn on_the_scale(take: &Take, method: Method) -> Option<String> {
    let (brief, detail) = terms::take_in_detail(take, terms::MOST_COUNTS);
    let patterned = matches!(method, Method::Numbered | Method::NumberedWithZero | Method::Digits { .. });
    match (detail, take.parts()) {
        (Detail::Whole, _) => Some(brief),
        (Detail::Dotted, _) if patterned => Some(say!(coins.sheet_take_with_total, take = brief, coins = take.coins())),
        (Detail::Total, _) if patterned => Some(brief),
        (_, parts) if parts.len() <= MOST_LISTED => {
            let part = |&(stack, coins): &(usize, u32)| say!(coins.take_later_part, coins, stack);
            Some(and(&parts.iter().map(part).collect::<Vec<_>>()))
        }
        _ => None,
    }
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
            let lead = if story.weighings() > 1 { say!(coins.sheet_from_last) } else { String::new() };
            sentences(&[&say!(coins.claim_stated, claim = claim(&story.puzzle, accused.fakes())), &lead, &working])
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

fn one_from_each(puzzle: &CoinsPuzzle) -> Option<Question> {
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
