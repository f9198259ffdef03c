//! The coins' worksheets.

mod discovery;
mod picture;
mod practice;

use crate::figure::options::{Name, OptionError, Options, Settings};
use crate::figure::words::sentences;
use crate::figure::{Changes, Story};
use crate::puzzles::Puzzle;
use crate::puzzles::coins::edit::facing;
use crate::puzzles::coins::options::CoinsPuzzle;
use crate::puzzles::coins::story::{CoinsStory, plans, terms};
use crate::solver::{Meter, Work};
use crate::teaching::worksheet::{Kind, MakePack, Pack, Printer, Sheet, Worksheets, pack};
use crate::words::say;

pub const WORKSHEETS: Worksheets = Worksheets { default_query: "", has_tone: false };

pub const PACK: MakePack = |options, kind, count| {
    Work::new(move |meter| async move {
        let (options, notice) = match kind {
            Kind::Discover => (options.without(Name::is_plan), String::new()),
            Kind::Practice => match hardest_deal(&options, &meter).await {
                Some(harder) => (harder, say!(coins.sheet_other_fakes)),
                None => (options, String::new()),
            },
        };
        let pack = pack(CoinsPrinter(kind), &options, count, &meter).await?;
        Ok(Pack { notice, ..pack })
    })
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

struct CoinsPrinter(Kind);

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
        let (aim, plan, questions) = match self.0 {
            Kind::Practice => (String::new(), story.plan(), practice::questions(&story, salt)?),
            Kind::Discover => (say!(coins.ask_one), String::new(), discovery::questions(&story, salt)?),
        };
        let rules = terms::rules(puzzle);
        let setup = sentences(&[&rules, &plans::idea(puzzle, story.run.method())]);
        Ok(Sheet {
            title: story.title(),
            puzzle: sentences(&[&rules, &say!(coins.sheet_exact), &aim]),
            plan,
            setup,
            questions,
        })
    }
}
