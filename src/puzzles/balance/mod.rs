//! The fake coin on a balance.

pub mod games;
pub mod options;
mod pages;
pub mod scene;
pub mod story;

use std::rc::Rc;

pub use options::BalancePuzzle;
use options::names;
use story::BalanceStory;

use super::Puzzle;
use crate::figure::game::Shell;
use crate::figure::options::{Field, Mode, OptionError, Options, Report, Settings};
use crate::figure::scene::DrawnStory;
use crate::figure::{Activity, Changes, Move, Notes, Touched, Vocabulary};
use crate::solver::Meter;
use crate::solver::balance::{Possibility, Way};
use crate::teaching::article::{Guide, Solution};
use crate::teaching::lesson::Lesson;
use crate::teaching::worksheet::MakePack;
use crate::teaching::{Pages, Script};
use crate::words::say;

pub const WORD: &str = "balance";

/// A touch that makes this coin the fake, or turns the fake the other way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edit(pub usize);

impl Puzzle for BalancePuzzle {
    const VOCABULARY: Vocabulary = Vocabulary {
        word: WORD,
        names: names::NAMES,
        modes: &[Mode::Watch, Mode::Try, Mode::Invent],
        telltales: &[],
        can_be_implied: false,
    };
    const FIELDS: &[Field] = names::FIELDS;
    const MEANINGS: &[&str] = names::MEANINGS;
    const SCRIPTS: &[Script] = &[Script::whole("balance.js")];
    const PAGES: &Pages = &pages::PAGES;
    const LESSON: Option<&Lesson> = Some(&pages::lesson::LESSON);
    const GUIDE: Option<&Guide> = Some(&pages::guide::GUIDE);
    const PACK: Option<MakePack> = Some(pages::worksheet::PACK);
    const SOLUTION: Option<&Solution> = Some(&pages::solution::SOLUTION);

    fn read(options: &Options, settings: &Settings) -> Result<Self, OptionError> {
        options::read(options, settings.seed)
    }

    async fn story(&self, _: &Settings, _: &Meter) -> Rc<dyn DrawnStory> {
        Rc::new(BalanceStory::new(&self.setup))
    }

    async fn activity(&self, settings: &Settings, notes: &Notes, _: &Meter) -> Box<dyn Activity> {
        match settings.mode {
            Mode::Try => Shell::open(games::TryGame::new(self, notes), notes),
            _ => Shell::open(games::InventGame::new(&self.setup, notes), notes),
        }
    }

    async fn report(&self, _: &Meter) -> Report {
        options::report(&self.setup)
    }

    fn forget_deal(&self) -> Changes {
        vec![(names::FAKE_COIN, String::new())]
    }

    fn is_same_game(&self, other: &Self, mode: Mode) -> bool {
        // The adversary settles ties by the truth.
        let game = |it: &Self| (mode == Mode::Try).then(|| (it.setup.truth(), it.truth_given, it.is_strict));
        self.setup.rules() == other.setup.rules() && game(self) == game(other)
    }

    fn edit(&self, touch: &Move) -> Changes {
        let truth = self.setup.truth();
        let touched = |&Edit(coin): &Edit| {
            let turned = Way::BOTH[truth.way as usize ^ usize::from(coin == truth.coin)];
            Possibility { coin, way: self.setup.rules().fake.unwrap_or(turned) }
        };
        touch.get().map(|edit| options::facing(self.setup.rules(), touched(edit))).unwrap_or_default()
    }

    fn touch_tip(&self) -> String {
        say!(balance.touch_tip, either_way = self.setup.rules().fake.is_none())
    }

    fn touched(&self, touch: &Move) -> Option<Touched> {
        let &Edit(coin) = touch.get()?;
        Some(Touched { name: say!(balance.touch_coin, coin), state: story::terms::fake(self.setup.truth()) })
    }
}
