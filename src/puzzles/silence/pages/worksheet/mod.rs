//! The silence's worksheets.

mod questions;

use crate::figure::options::{OptionError, Options, Settings};
use crate::figure::{Changes, Story};
use crate::puzzles::Puzzle;
use crate::puzzles::silence::SilencePuzzle;
use crate::puzzles::silence::story::{SilenceStory, rules};
use crate::solver::{Meter, Work};
use crate::teaching::worksheet::{Kind, MakePack, Printer, Sheet, Worksheets, pack};
use crate::words::say;

/// The most cards that a page has room for.
const MOST_CARDS: usize = 16;

pub const WORKSHEETS: Worksheets = Worksheets { default_query: "people=3", has_tone: false };

pub const PACK: MakePack = |options, kind, count| {
    Work::new(move |meter| async move { pack(SilencePrinter(kind), &options, count, &meter).await })
};

struct SilencePrinter(Kind);

impl Printer for SilencePrinter {
    type Puzzle = SilencePuzzle;

    fn read(options: &Options) -> Result<(SilencePuzzle, Settings), OptionError> {
        SilencePuzzle::from_options(options)
    }

    fn forget_deal(puzzle: &SilencePuzzle) -> Changes {
        puzzle.forget_deal()
    }

    fn is_same_deal(one: &SilencePuzzle, other: &SilencePuzzle) -> bool {
        one.setup == other.setup
    }

    fn size(puzzle: &SilencePuzzle) -> usize {
        1 << puzzle.setup.rules().people
    }

    async fn sheet(&mut self, puzzle: &SilencePuzzle, _: &Settings, salt: u64, _: &Meter) -> Result<Sheet, String> {
        let mut story = SilenceStory::new(puzzle);
        if story.run.deals.len() > MOST_CARDS {
            return Err(say!(silence_worksheet.too_many, count = story.run.deals.len(), most = MOST_CARDS));
        }
        // On paper there are no piles.
        story.piles = story.run.deals.iter().map(|&deal| vec![deal]).collect();
        let (plan, questions) = match self.0 {
            Kind::Practice => (story.plan(), questions::practice(&story, puzzle, salt)),
            Kind::Discover => (String::new(), questions::discovery(&story)),
        };
        let rules = rules(&story.rules, story.colors);
        Ok(Sheet { title: story.title(), puzzle: rules.clone(), plan, setup: rules, questions })
    }
}
