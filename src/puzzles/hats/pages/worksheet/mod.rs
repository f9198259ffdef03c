//! The hats' worksheets.

mod discovery;
mod picture;
mod practice;
mod turn;

use crate::figure::options::{Name, OptionError, Options, Settings, typed};
use crate::figure::words::{or, sentences};
use crate::figure::{Changes, Story};
use crate::puzzles::Puzzle;
use crate::puzzles::hats::HatsPuzzle;
use crate::puzzles::hats::options::{deal_text, names};
use crate::puzzles::hats::story::HatsStory;
use crate::solver::hats::Plan;
use crate::solver::{Meter, Work};
use crate::teaching::worksheet::{Kind, MakePack, Pack, Printer, Question, Sheet, Worksheets, pack};
use crate::words::say;

/// The most hats that a page can show for counting.
const MOST_DRAWN: usize = 200;

pub const WORKSHEETS: Worksheets = Worksheets {
    // A line that fits a row.
    default_query: "prisoners=10",
    has_tone: true,
};

pub const PACK: MakePack = |options, kind, count| {
    Work::new(move |meter| async move {
        let (options, notice) = match kind {
            Kind::Discover => (options.without(|name| name.is_plan() || name == names::SLIPS), String::new()),
            Kind::Practice => match back_of_line(&options) {
                Some(shorter) => (shorter, say!(hats.sheet_shortened, most = MOST_DRAWN)),
                None => (options, String::new()),
            },
        };
        let pack = pack(HatsPrinter { kind, guaranteed: None }, &options, count, &meter).await?;
        Ok(Pack { notice, ..pack })
    })
};

/// As much as can be drawn of a line that is too long for that.
fn back_of_line(options: &Options) -> Option<Options> {
    let (puzzle, _) = HatsPuzzle::from_options(options).ok().filter(|read| read.0.setup.prisoners() > MOST_DRAWN)?;
    let slips: Vec<usize> = puzzle.setup.slips().iter().copied().filter(|&slip| slip <= MOST_DRAWN).collect();
    let hats = if puzzle.hats_given { deal_text(&puzzle.setup.hats()[..MOST_DRAWN]) } else { String::new() };
    let changes: [(Name, String); 3] =
        [(names::PRISONERS, MOST_DRAWN.to_string()), (names::HATS, hats), (names::SLIPS, typed::joined(&slips, ","))];
    Some(options.changed(&changes))
}

struct HatsPrinter {
    kind: Kind,
    /// It is the same for every version, and may take a search.
    guaranteed: Option<usize>,
}

impl Printer for HatsPrinter {
    type Puzzle = HatsPuzzle;

    fn read(options: &Options) -> Result<(HatsPuzzle, Settings), OptionError> {
        HatsPuzzle::from_options(options)
    }

    fn forget_deal(puzzle: &HatsPuzzle) -> Changes {
        puzzle.forget_deal()
    }

    fn is_same_deal(one: &HatsPuzzle, other: &HatsPuzzle) -> bool {
        one.setup.hats() == other.setup.hats()
    }

    fn size(puzzle: &HatsPuzzle) -> usize {
        puzzle.setup.prisoners()
    }

    async fn sheet(
        &mut self,
        puzzle: &HatsPuzzle,
        settings: &Settings,
        salt: u64,
        meter: &Meter,
    ) -> Result<Sheet, String> {
        let guaranteed = match self.guaranteed {
            Some(known) => known,
            None => *self.guaranteed.insert(puzzle.setup.analyse(meter).await.guaranteed),
        };
        let _speaking = puzzle.voice().speak();
        let story = &HatsStory::new(puzzle, settings.tone);
        let (plan, mut questions) = match self.kind {
            Kind::Practice => (practice::plan(story), practice::questions(story, guaranteed, salt)),
            Kind::Discover if story.prisoners() < discovery::FEWEST_PRISONERS => {
                return Err(say!(hats.discover_too_few, prisoners = discovery::FEWEST_PRISONERS));
            }
            Kind::Discover => (String::new(), discovery::questions(story, guaranteed, salt)),
        };
        questions.push(Question::new(say!(hats.sheet_why_not_all), 2, say!(hats.sheet_not_all)));
        Ok(Sheet { title: story.title(), puzzle: story.passage(0).facts, plan, setup: setup(story), questions })
    }
}

fn setup(story: &HatsStory) -> String {
    let colors = or(&story.colors.iter().map(|color| color.name()).collect::<Vec<_>>());
    let rule = match story.run.setup().plan() {
        Plan::Rule(_) => say!(figure.quoted, text = story.rule_lines.join("; ")),
        _ => String::new(),
    };
    let line = say!(hats.sheet_setup, prisoners = story.prisoners(), colors);
    sentences(&[&line, &practice::slips(story), &story.agreement(), &rule])
}
