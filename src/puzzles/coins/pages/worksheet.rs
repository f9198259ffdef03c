//! The coins worksheet: read the scale, find the fake, and judge the plan.

use crate::figure::Changes;
use crate::figure::Moment;
use crate::figure::Story;
use crate::figure::options::Name;
use crate::figure::options::{OptionError, Options, Settings};
use crate::figure::scene::{DrawnStory, Frame, Layout, Node};
use crate::figure::words::and;
use crate::figure::words::{capital, number, sentences};
use crate::puzzles::Puzzle;
use crate::puzzles::coins::edit::facing;
use crate::puzzles::coins::options::CoinsPuzzle;
use crate::puzzles::coins::story::CoinsStory;
use crate::puzzles::coins::story::terms::{self, Detail};
use crate::solver::coins::{Fake, Method, Take};
use crate::solver::{Meter, Work};
use crate::teaching::english::counted;
use crate::teaching::worksheet::picture;
use crate::teaching::worksheet::{Printer, Worksheets, pack};
use crate::teaching::worksheet::{Question, Sheet};
use crate::words::say;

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
        sheet(&CoinsStory::new(puzzle, meter).await, salt).ok_or_else(|| UNPRINTABLE.into())
    }
}

/// The most weighings in a table, and how many are kept of a run that is longer.
const ROWS: (usize, usize) = (14, 5);
/// The most stacks whose counts are written out, when they follow no pattern.
const MOST_LISTED: usize = 40;

const COLUMNS: [&str; 5] = ["Weighing", "On the scale", "Reading", "If all were real", "Difference"];

const UNPRINTABLE: &str = "This plan’s weighings follow no pattern and are too many for a page, which holds 14 \
                               weighings of 40 stacks. Use fewer stacks, or the plan one-by-one.";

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
    let puzzle = terms::rules(&story.puzzle) + " The scale gives an exact reading.";
    Some(Sheet { title: story.title(), puzzle, plan: story.plan(), questions })
}

fn table(story: &CoinsStory, skipped: usize) -> Option<Question> {
    let weight = |amount| terms::weight(&story.puzzle, amount);
    let (mut rows, mut answers) = (Vec::new(), Vec::new());
    for (index, weighing) in story.run.weighings().iter().enumerate().skip(skipped) {
        let (label, sign) = (number(index + 1), if weighing.difference().is_negative() { "−" } else { "" });
        let (real, difference) = (weight(weighing.if_genuine), weight(weighing.difference()));
        answers.push(format!("Weighing {label}: {real} if all were real, a difference of {sign}{difference}."));
        rows.push([label, on_the_scale(&weighing.take, story.run.method())?, weight(weighing.reading)]);
    }
    let convicted: Vec<Fake> = (0..skipped).flat_map(|index| story.convicted_by(index)).copied().collect();
    let earlier = match convicted[..] {
        _ if skipped == 0 => String::new(),
        [] => format!("The first {} found no fake.", counted(skipped, "weighing")),
        _ => format!("The first {} found that {}.", counted(skipped, "weighing"), claim(&story.puzzle, &convicted)),
    };
    Some(Question {
        prompt: sentences(&[&earlier, &format!("The picture shows weighing {}.", rows[0][0]), "Complete the table."]),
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
    let mut body = Node::new("tbody").child(row("th", &mut COLUMNS.into_iter()));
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
        (Detail::Dotted, _) if patterned => {
            Some(format!("{brief}: {} in all", say!(coins.coin_count, coins = take.coins())))
        }
        (Detail::Total, _) if patterned => Some(brief),
        (_, parts) if parts.len() <= MOST_LISTED => {
            let part = |&(stack, count): &(usize, u32)| format!("{count} from {}", say!(coins.which_stack, stack));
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
            let lead = if story.weighings() > 1 { "From the last weighing:" } else { "" };
            sentences(&[&(capital(&claim(&story.puzzle, accused.fakes())) + "."), lead, &working])
        }
    };
    let prompt = match story.puzzle.setup.fake_count().into_inner() {
        _ if story.run.accused().is_none() => "Give two different answers that both fit these readings.",
        (1, 1) => "Which stack is fake? Explain how you know.",
        _ => "Which stacks are fake, if any? Explain how you know.",
    };
    Question::new(prompt.into(), 2, answer)
}

/// The same coins on the scale, under another truth.
fn prediction(story: &CoinsStory, index: usize, salt: u64) -> Option<Question> {
    let (puzzle, setup) = (&story.puzzle, &story.puzzle.setup);
    let weighing = story.run.weighings().get(index)?;
    let reading = |truth: &_| setup.rules().reading(&weighing.take, truth);
    let others: Vec<_> = (salt..salt + 16).map(|seed| setup.with_seed(seed).truth().clone()).collect();
    let telling = others.iter().find(|other| reading(other) != weighing.reading);
    let other = telling.or(others.iter().find(|&other| other != setup.truth()))?;
    let prompt = format!(
        "Suppose instead that {}. What would weighing {} read?",
        claim(puzzle, other.fakes()),
        number(index + 1)
    );
    Some(Question::new(prompt, 1, terms::weight(puzzle, reading(other)) + "."))
}

fn one_from_each(puzzle: &CoinsPuzzle) -> Option<Question> {
    let some_but_not_all = |count| (1..puzzle.setup.stacks()).contains(&count);
    let prompt = "A friend puts one coin from every stack on the scale, all at once. Why is that not enough?";
    let answer = "Every stack gives the same number of coins, so a fake changes the reading by the same amount \
                  whichever stack it is in.";
    puzzle.setup.fake_count().any(some_but_not_all).then(|| Question::new(prompt.into(), 2, answer.into()))
}

fn merit(story: &CoinsStory) -> Question {
    let answer = match &story.analysis.clash {
        Some([one, other]) => {
            let [one, other] = [one, other].map(|possibility| claim(&story.puzzle, possibility.fakes()));
            format!("No. It cannot tell “{one}” from “{other}”.")
        }
        None => {
            let why = story.passage(story.step_count() - 1).inference;
            sentences(&["Yes.", &why])
        }
    };
    Question::new("Does this plan always find the answer? If so, how many weighings can it need?".into(), 2, answer)
}
