//! The prisoners and their hats.

pub mod compare;
pub mod edit;
pub mod games;
pub mod options;
pub mod pages;
pub mod scene;
pub mod story;

use std::rc::Rc;

pub use options::HatsPuzzle;
use options::names;
use story::HatsStory;

use super::Puzzle;
use crate::figure::game::Shell;
use crate::figure::options::{Choice, Field, Mode, Name, OptionError, Options, Report, Settings};
use crate::figure::scene::DrawnStory;
use crate::figure::{Activity, Changes, Move, Notes, Touched, Vocabulary};
use crate::solver::Meter;
use crate::teaching::article::{Guide, Solution};
use crate::teaching::lesson::Lesson;
use crate::teaching::worksheet::MakePack;
use crate::teaching::{Limit, Pages, Script};
use crate::words::say;

pub const WORD: &str = "hats";

impl Puzzle for HatsPuzzle {
    const VOCABULARY: Vocabulary = Vocabulary {
        word: WORD,
        names: names::NAMES,
        modes: Mode::ALL,
        telltales: &["prisoner", "hats", "colors", "colours"],
        can_be_implied: true,
    };
    const FIELDS: &[Field] = names::FIELDS;
    const MEANINGS: &[&str] = names::MEANINGS;
    const SCRIPTS: &[Script] = &[
        Script::slim("hats-watch.js", &[(names::RULE, Limit::Unset), (Name::EDITABLE, Limit::Unset)]),
        Script::whole("hats-and-coins.js"),
    ];
    const PAGES: &Pages = &pages::PAGES;
    const HAS_TONES: bool = true;
    const LESSON: Option<&Lesson> = Some(&pages::lesson::LESSON);
    const SOLUTION: Option<&Solution> = Some(&pages::solution::SOLUTION);
    const GUIDE: Option<&Guide> = Some(&pages::guide::GUIDE);
    const PACK: Option<MakePack> = Some(pages::worksheet::PACK);

    fn read(options: &Options, settings: &Settings) -> Result<Self, OptionError> {
        options::read(options, settings, Some(options::parse_rule))
    }

    fn read_slim(options: &Options, settings: &Settings) -> Result<Self, OptionError> {
        options::read(options, settings, None)
    }

    async fn story(&self, settings: &Settings, _: &Meter) -> Rc<dyn DrawnStory> {
        Rc::new(HatsStory::new(self, settings.tone))
    }

    async fn story_slim(&self, settings: &Settings, _: &Meter) -> Rc<dyn DrawnStory> {
        Rc::new(HatsStory::without_rule(self, settings.tone))
    }

    async fn activity(&self, settings: &Settings, notes: &Notes, meter: &Meter) -> Box<dyn Activity> {
        match settings.mode {
            Mode::Try => Shell::open(games::TryGame::new(self, settings, notes), notes),
            Mode::Invent => Shell::open(games::InventView::new(self, notes), notes),
            _ => Box::new(compare::Compare::new(self, notes, meter).await),
        }
    }

    async fn report(&self, meter: &Meter) -> Report {
        options::report(self, meter).await
    }

    fn forget_deal(&self) -> Changes {
        // A given deal may have implied a size, which has to outlive it.
        vec![(names::PRISONERS, self.setup.prisoners().to_string()), (names::HATS, String::new())]
    }

    fn is_same_game(&self, other: &Self, mode: Mode) -> bool {
        let (own, others) = (&self.setup, &other.setup);
        let rule = |puzzle: &Self| puzzle.draft.as_ref().map(|_| puzzle.setup.plan().clone());
        (&self.colors, own.prisoners()) == (&other.colors, others.prisoners())
            && match mode {
                Mode::Invent => true,
                Mode::Compare => own.seed() == others.seed() && rule(self) == rule(other),
                _ => own == others && self.hats_given == other.hats_given,
            }
    }

    fn telling(&self) -> &'static str {
        self.telling.word()
    }

    fn edit(&self, touch: &Move) -> Changes {
        touch.get::<edit::Edit>().map(|edit| edit.changes(&self.setup)).unwrap_or_default()
    }

    fn touch_tip(&self) -> String {
        say!(hats.touch_tip)
    }

    fn touched(&self, touch: &Move) -> Option<Touched> {
        touch.get::<edit::Edit>().map(|edit| edit.words(self))
    }
}
