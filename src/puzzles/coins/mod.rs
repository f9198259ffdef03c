//! The stacks of coins.

pub mod compare;
pub mod edit;
pub mod games;
pub mod options;
pub mod pages;
pub mod scene;
pub mod story;

use std::rc::Rc;

use games::Goal;
pub use options::CoinsPuzzle;
use options::{Scope, names};
use story::CoinsStory;

use super::Puzzle;
use crate::figure::game::Shell;
use crate::figure::options::{Choice, Field, Mode, Name, OptionError, Options, Report, Settings};
use crate::figure::scene::DrawnStory;
use crate::figure::words::capital;
use crate::figure::{Activity, Changes, Move, Notes, Touched, Vocabulary};
use crate::solver::Meter;
use crate::solver::coins::solve_one_fake;
use crate::teaching::article::{Guide, Solution};
use crate::teaching::lesson::Lesson;
use crate::teaching::worksheet::MakePack;
use crate::teaching::{Limit, Pages, Script};
use crate::words::say;

pub const WORD: &str = "coins";

/// One fake of one weight under a named plan, which needs no search.
const SLIM: Script = Script::slim(
    "coins-watch.js",
    &[
        (names::FAKE_WEIGHT, Limit::OneNumber),
        (names::FAKE_COUNT, Limit::Unset),
        (names::FAKE_STACKS, Limit::OneNumber),
        (names::TAKE, Limit::Unset),
        (Name::EDITABLE, Limit::Unset),
    ],
);

impl Puzzle for CoinsPuzzle {
    const VOCABULARY: Vocabulary = Vocabulary {
        word: WORD,
        names: names::NAMES,
        modes: Mode::ALL,
        telltales: &["stack", "coin", "fake", "genuine", "weight"],
        can_be_implied: true,
    };
    const FIELDS: &[Field] = names::FIELDS;
    const MEANINGS: &[&str] = names::MEANINGS;
    const SCRIPTS: &[Script] = &[SLIM, Script::whole("hats-and-coins.js")];
    const PAGES: &Pages = &pages::PAGES;
    const LESSON: Option<&Lesson> = Some(&pages::lesson::LESSON);
    const SOLUTION: Option<&Solution> = Some(&pages::solution::SOLUTION);
    const GUIDE: Option<&Guide> = Some(&pages::guide::GUIDE);
    const PACK: Option<MakePack> = Some(pages::worksheet::PACK);

    fn read(options: &Options, settings: &Settings) -> Result<Self, OptionError> {
        options::read(options, settings.seed, Scope::All)
    }

    fn read_slim(options: &Options, settings: &Settings) -> Result<Self, OptionError> {
        options::read(options, settings.seed, Scope::OneFake)
    }

    async fn story_slim(&self, _: &Settings, meter: &Meter) -> Rc<dyn DrawnStory> {
        let (run, analysis) = solve_one_fake(&self.setup, meter).await.expect("read_slim allows no other setup");
        Rc::new(CoinsStory::of(self, run, analysis))
    }

    async fn story(&self, _: &Settings, meter: &Meter) -> Rc<dyn DrawnStory> {
        Rc::new(CoinsStory::new(self, meter).await)
    }

    async fn activity(&self, settings: &Settings, notes: &Notes, meter: &Meter) -> Box<dyn Activity> {
        match settings.mode {
            Mode::Compare => Box::new(compare::Compare::new(self, notes, meter).await),
            Mode::Try => Shell::open(games::TryGame::new(self, notes, meter).await, notes),
            _ => {
                let (game, notes) = games::InventGame::new(self, notes, meter).await;
                Shell::open(game, &notes)
            }
        }
    }

    async fn report(&self, meter: &Meter) -> Report {
        options::report(self, meter).await
    }

    fn forget_deal(&self) -> Changes {
        vec![(names::FAKE_STACKS, String::new()), edit::fake_count(&self.setup)]
    }

    fn telling(&self) -> &'static str {
        self.telling.word()
    }

    fn edit(&self, touch: &Move) -> Changes {
        touch.get::<edit::Edit>().map(|edit| edit.changes(&self.setup)).unwrap_or_default()
    }

    fn touch_tip(&self) -> String {
        say!(coins.touch_tip)
    }

    fn touched(&self, touch: &Move) -> Option<Touched> {
        let (&edit::Edit { stack }, fakes) = (touch.get()?, self.setup.truth().fakes());
        Some(Touched {
            name: capital(&say!(coins.which_stack, stack)),
            state: story::terms::claim_within(self, fakes, true, 6),
        })
    }

    fn is_same_game(&self, other: &Self, mode: Mode) -> bool {
        let (own, others) = (self.setup.rules(), other.setup.rules());
        let same_weights = (own.genuine_weight, &own.fake_weights) == (others.genuine_weight, &others.fake_weights);
        let are_goals = [self, other].iter().all(|puzzle| Goal::of(&puzzle.setup).is_some());
        match mode {
            // The adversary settles ties by the truth.
            Mode::Try => {
                own == others && (self.setup.truth(), self.truth_given) == (other.setup.truth(), other.truth_given)
            }
            Mode::Invent if are_goals => same_weights,
            _ => own == others,
        }
    }
}
