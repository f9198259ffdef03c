//! The message that repairs itself.

mod games;
pub mod options;
mod pages;
mod scene;
pub mod story;

use std::rc::Rc;

pub use options::BitsPuzzle;
use options::names;
use story::BitsStory;

use super::Puzzle;
use crate::figure::game::Shell;
use crate::figure::options::{Field, Mode, OptionError, Options, Report, Settings};
use crate::figure::scene::DrawnStory;
use crate::figure::{Activity, Changes, Move, Notes, Touched, Vocabulary};
use crate::solver::Meter;
use crate::solver::bits::Parity;
use crate::teaching::article::{Guide, Solution};
use crate::teaching::lesson::Lesson;
use crate::teaching::worksheet::MakePack;
use crate::teaching::{Pages, Script};
use crate::words::say;

pub const WORD: &str = "bits";

impl Puzzle for BitsPuzzle {
    const VOCABULARY: Vocabulary = Vocabulary {
        word: WORD,
        names: names::NAMES,
        modes: &[Mode::Watch, Mode::Try],
        telltales: &["flip", "message"],
        can_be_implied: false,
    };
    const FIELDS: &[Field] = names::FIELDS;
    const MEANINGS: &[&str] = names::MEANINGS;
    const SCRIPTS: &[Script] = &[Script::whole("bits.js")];
    const PAGES: &Pages = &pages::PAGES;
    const LESSON: Option<&Lesson> = Some(&pages::lesson::LESSON);
    const SOLUTION: Option<&Solution> = Some(&pages::solution::SOLUTION);
    const GUIDE: Option<&Guide> = Some(&pages::guide::GUIDE);
    const PACK: Option<MakePack> = Some(pages::worksheet::PACK);

    fn read(options: &Options, settings: &Settings) -> Result<Self, OptionError> {
        options::read(options, settings.seed)
    }

    async fn story(&self, _: &Settings, _: &Meter) -> Rc<dyn DrawnStory> {
        Rc::new(BitsStory::new(self))
    }

    async fn activity(&self, _: &Settings, notes: &Notes, _: &Meter) -> Box<dyn Activity> {
        Shell::open(games::TryGame::new(self, notes), notes)
    }

    async fn report(&self, _: &Meter) -> Report {
        options::report(self)
    }

    fn forget_deal(&self) -> Changes {
        options::seeded_noise(self)
    }

    /// `bits.odd.ftl` has every sentence that odd parity changes.
    fn telling(&self) -> &'static str {
        if self.setup.parity() == Parity::Odd { "odd" } else { "" }
    }

    fn edit(&self, touch: &Move) -> Changes {
        touch.get::<options::Edit>().map(|edit| edit.changes(self)).unwrap_or_default()
    }

    fn touch_tip(&self) -> String {
        say!(bits.touch_tip)
    }

    fn touched(&self, touch: &Move) -> Option<Touched> {
        touch.get::<options::Edit>().map(|edit| edit.words(self))
    }
}
