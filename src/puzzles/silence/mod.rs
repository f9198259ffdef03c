//! Knowing your hat because the others do not.

mod edit;
mod games;
pub mod options;
mod pages;
mod scene;
pub mod story;

use std::rc::Rc;

pub use options::SilencePuzzle;
use options::names;
pub use scene::Touch;
use story::SilenceStory;

use super::Puzzle;
use crate::figure::game::Shell;
use crate::figure::options::{Field, Mode, OptionError, Options, Report, Settings};
use crate::figure::scene::DrawnStory;
use crate::figure::{Activity, Changes, Move, Notes, Touched, Vocabulary};
use crate::solver::Meter;
use crate::teaching::article::{Guide, Solution};
use crate::teaching::lesson::Lesson;
use crate::teaching::worksheet::MakePack;
use crate::teaching::{Pages, Script};
use crate::words::say;

pub const WORD: &str = "silence";

impl Puzzle for SilencePuzzle {
    const VOCABULARY: Vocabulary = Vocabulary {
        word: WORD,
        names: names::NAMES,
        modes: &[Mode::Watch, Mode::Try],
        telltales: &["people", "person", "supply"],
        can_be_implied: false,
    };
    const FIELDS: &[Field] = names::FIELDS;
    const MEANINGS: &[&str] = names::MEANINGS;
    const SCRIPTS: &[Script] = &[Script::whole("silence.js")];
    const PAGES: &Pages = &pages::PAGES;
    const LESSON: Option<&Lesson> = Some(&pages::lesson::LESSON);
    const SOLUTION: Option<&Solution> = Some(&pages::solution::SOLUTION);
    const GUIDE: Option<&Guide> = Some(&pages::guide::GUIDE);
    const PACK: Option<MakePack> = Some(pages::worksheet::PACK);

    fn read(options: &Options, settings: &Settings) -> Result<Self, OptionError> {
        options::read(options, settings.seed)
    }

    async fn story(&self, _: &Settings, _: &Meter) -> Rc<dyn DrawnStory> {
        Rc::new(SilenceStory::new(self))
    }

    async fn activity(&self, _: &Settings, notes: &Notes, _: &Meter) -> Box<dyn Activity> {
        Shell::open(games::TryGame::new(SilenceStory::new(self), notes), notes)
    }

    async fn report(&self, _: &Meter) -> Report {
        options::report(self)
    }

    fn forget_deal(&self) -> Changes {
        // A given deal may have implied how many there are, which has to outlive it.
        vec![(names::PEOPLE, self.setup.rules().people.to_string()), (names::HATS, String::new())]
    }

    fn edit(&self, touch: &Move) -> Changes {
        touch.get::<Touch>().map(|&touch| edit::changes(self, touch)).unwrap_or_default()
    }

    fn touch_tip(&self) -> String {
        say!(silence.touch_tip)
    }

    fn touched(&self, touch: &Move) -> Option<Touched> {
        touch.get::<Touch>().map(|&touch| edit::words(self, touch))
    }
}
