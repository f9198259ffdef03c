//! The balance's worksheets.

mod discovery;
mod practice;

use crate::figure::options::{Name, OptionError, Options, Settings};
use crate::figure::scene::Node;
use crate::figure::words::sentences;
use crate::figure::{Changes, Story};
use crate::puzzles::Puzzle;
use crate::puzzles::balance::BalancePuzzle;
use crate::puzzles::balance::scene::paper;
use crate::puzzles::balance::story::{BalanceStory, terms};
use crate::solver::balance::{Rules, Weighing};
use crate::solver::{Dice, Meter, Purpose, Work};
use crate::teaching::worksheet::{Kind, MakePack, Printer, Question, Sheet, Worksheets, pack, picture};
use crate::words::say;

pub const WORKSHEETS: Worksheets = Worksheets { default_query: "coins=9&fake=heavier", has_tone: false };

pub const PACK: MakePack = |options, kind, count| {
    let options = if kind == Kind::Discover { options.without(Name::is_plan) } else { options };
    Work::new(move |meter| async move { pack(BalancePrinter(kind), &options, count, &meter).await })
};

struct BalancePrinter(Kind);

impl Printer for BalancePrinter {
    type Puzzle = BalancePuzzle;

    fn read(options: &Options) -> Result<(BalancePuzzle, Settings), OptionError> {
        BalancePuzzle::from_options(options)
    }

    fn forget_deal(puzzle: &BalancePuzzle) -> Changes {
        puzzle.forget_deal()
    }

    fn is_same_deal(one: &BalancePuzzle, other: &BalancePuzzle) -> bool {
        one.setup.truth() == other.setup.truth()
    }

    fn size(puzzle: &BalancePuzzle) -> usize {
        puzzle.setup.rules().coins
    }

    async fn sheet(&mut self, puzzle: &BalancePuzzle, _: &Settings, salt: u64, _: &Meter) -> Result<Sheet, String> {
        let story = BalanceStory::new(&puzzle.setup);
        let (plan, questions) = match self.0 {
            Kind::Practice => (practice::plan(&story)?, practice::questions(&story, salt)),
            Kind::Discover => (String::new(), discovery::questions(&story, salt)?),
        };
        let rules = terms::rules(puzzle.setup.rules());
        Ok(Sheet {
            title: story.title(),
            puzzle: sentences(&[&rules, &say!(balance_worksheet.balance)]),
            plan,
            setup: sentences(&[&rules, &story.plan()]),
            questions,
        })
    }
}

/// How many possibilities there are. It also says what one is, for the questions that follow.
fn count(story: &BalanceStory) -> Question {
    let (rules, all) = (story.setup.rules(), story.setup.suspects());
    let answer = match rules.fake {
        Some(_) => say!(balance_worksheet.count_known, count = all.count()),
        None => say!(balance_worksheet.count_either, coins = rules.coins, count = all.count()),
    };
    Question::new(say!(balance_worksheet.count, example = terms::fake(all.possibilities()[0])), 1, answer)
}

/// What the story's last step says of its plan.
fn merit(story: &BalanceStory) -> String {
    story.passage(story.step_count() - 1).outcome
}

fn drawn(rules: &Rules, weighing: &Weighing) -> Option<Node> {
    let description = sentences(&[&terms::load(&weighing.pans), &terms::tip(weighing.tip)]);
    Some(picture("paper-balance", &description).child(paper::weighing(rules, weighing)?.svg()))
}

/// The one of `choices` that `salt` deals.
fn pick<T: Copy>(choices: &[T], salt: u64) -> Option<T> {
    choices.get(Dice::new(salt, Purpose::Trial).roll(choices.len().max(1) as u32) as usize).copied()
}
