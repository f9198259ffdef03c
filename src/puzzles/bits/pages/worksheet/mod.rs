//! The bits' worksheets.

mod discovery;
mod picture;
mod practice;

use crate::figure::options::{OptionError, Options, Settings, shared};
use crate::figure::words::sentences;
use crate::figure::{Changes, Notes, Story};
use crate::puzzles::Puzzle;
use crate::puzzles::bits::BitsPuzzle;
use crate::puzzles::bits::options::names;
use crate::puzzles::bits::story::BitsStory;
use crate::solver::bits::{Parity, Plan, Setup};
use crate::solver::{Dice, Meter, Purpose, Work};
use crate::teaching::worksheet::{Kind, MakePack, Pack, Printer, Sheet, Worksheets, pack};
use crate::words::say;

pub const WORKSHEETS: Worksheets = Worksheets { default_query: "plan=grid&bits=1011001011100101", has_tone: false };

pub const PACK: MakePack = |options, kind, count| {
    Work::new(move |meter| async move {
        let is_trick =
            |puzzle: BitsPuzzle| puzzle.setup.plan() == Plan::Grid && puzzle.setup.noise().positions().len() == 1;
        if kind == Kind::Practice || !BitsPuzzle::from_options(&options).is_ok_and(|read| !is_trick(read.0)) {
            return pack(BitsPrinter(kind), &options, count, &meter).await;
        }
        let has_settings = names::NAMES.iter().any(|&name| options.get(name).is_some());
        let notice = if has_settings { say!(bits_worksheet.only_the_trick) } else { String::new() };
        let trick = Options::among(&Notes::from_text(WORKSHEETS.default_query), names::NAMES);
        let options =
            options.without(|name| !shared::NAMES.contains(&name)).changed(&Options::default().changes_to(&trick));
        let pack = pack(BitsPrinter(kind), &options, count, &meter).await?;
        Ok(Pack { notice, ..pack })
    })
};

struct BitsPrinter(Kind);

impl Printer for BitsPrinter {
    type Puzzle = BitsPuzzle;

    fn read(options: &Options) -> Result<(BitsPuzzle, Settings), OptionError> {
        BitsPuzzle::from_options(options)
    }

    fn forget_deal(puzzle: &BitsPuzzle) -> Changes {
        puzzle.forget_deal()
    }

    fn is_same_deal(one: &BitsPuzzle, other: &BitsPuzzle) -> bool {
        one == other
    }

    fn size(puzzle: &BitsPuzzle) -> usize {
        puzzle.setup.length()
    }

    async fn sheet(&mut self, puzzle: &BitsPuzzle, _: &Settings, salt: u64, _: &Meter) -> Result<Sheet, String> {
        let _speaking = puzzle.voice().speak();
        let (story, plan) = (BitsStory::new(puzzle), plan(puzzle));
        let others = others(puzzle, salt);
        Ok(match self.0 {
            Kind::Practice => Sheet {
                title: story.title(),
                puzzle: say!(bits_worksheet.wire),
                plan: plan.clone(),
                setup: plan,
                questions: practice::questions(&story, &others),
            },
            Kind::Discover => Sheet {
                title: say!(bits_sandbox.version_grid),
                puzzle: say!(bits_worksheet.trick),
                plan: String::new(),
                setup: plan,
                questions: discovery::questions(&story, &others),
            },
        })
    }
}

/// The story's own plan speaks of a scale, which a sheet does not have.
fn plan(puzzle: &BitsPuzzle) -> String {
    let story = BitsStory::new(puzzle);
    match puzzle.setup.plan() {
        Plan::Hamming => {
            sentences(&[&story.numbering(), &say!(bits_worksheet.hamming, odd = puzzle.setup.parity() == Parity::Odd)])
        }
        _ => story.plan(),
    }
}

/// Two more crossings, each with one flip. Their messages differ from each other and from the puzzle's, if they can.
fn others(puzzle: &BitsPuzzle, salt: u64) -> [BitsStory; 2] {
    let (setup, mut dice) = (&puzzle.setup, Dice::new(salt, Purpose::Deal));
    let mut used = vec![setup.message().to_vec()];
    [salt, salt + 1].map(|seed| {
        let mut message = setup.message().to_vec();
        for _ in 0..32 {
            if used.contains(&message) {
                message.fill_with(|| dice.roll(2) == 1);
            }
        }
        used.push(message.clone());
        let other = Setup::new(message, setup.plan()).and_then(|other| other.with_parity(setup.parity()));
        let setup = other.unwrap_or_else(|_| setup.clone()).with_seed(seed);
        BitsStory::new(&BitsPuzzle { setup, ..*puzzle })
    })
}
