//! What a puzzle provides.

use std::rc::Rc;

use crate::figure::options::{Field, Mode, OptionError, Options, Report, Settings};
use crate::figure::scene::DrawnStory;
use crate::figure::{Activity, Changes, Move, Notes, Touched, Vocabulary};
use crate::solver::Meter;
use crate::teaching::article::{Guide, Solution};
use crate::teaching::lesson::Lesson;
use crate::teaching::worksheet::MakePack;
use crate::teaching::{Pages, Script};
use crate::words::Voice;

/// One puzzle's setup, read from its options and ready to run. A program links only the parts that it lists.
pub trait Puzzle: PartialEq + Sized + 'static {
    /// Its name, options and modes. These three come from `declare_options!`.
    const VOCABULARY: Vocabulary;
    const FIELDS: &[Field];
    const MEANINGS: &[&str];
    /// The scripts that can show it, smallest first. The last runs all of it.
    const SCRIPTS: &[Script];
    /// Its part in the app: its sandbox and worksheet.
    const PAGES: &Pages;
    /// Whether `tone` makes any difference to it.
    const HAS_TONES: bool = false;
    /// What only the lesson's own program links.
    const LESSON: Option<&Lesson> = None;
    /// What only the prerenderer draws: its solution page, and its part of the page for teachers.
    const SOLUTION: Option<&Solution> = None;
    const GUIDE: Option<&Guide> = None;
    /// What only the worksheets' script links.
    const PACK: Option<MakePack> = None;

    /// Checks its options. This must be quick, so it solves nothing.
    fn read(options: &Options, settings: &Settings) -> Result<Self, OptionError>;

    /// What `mode=watch` steps through.
    fn story(&self, settings: &Settings, meter: &Meter) -> impl Future<Output = Rc<dyn DrawnStory>>;

    /// Any other of its modes, as `notes` left it.
    fn activity(&self, settings: &Settings, notes: &Notes, meter: &Meter) -> impl Future<Output = Box<dyn Activity>>;

    /// What `solve` gives.
    fn report(&self, meter: &Meter) -> impl Future<Output = Report>;

    /// The changes that let a new seed deal the same puzzle.
    fn forget_deal(&self) -> Changes;

    /// The name of its telling, which chooses the nouns in `words/en/NAME.TELLING.ftl`.
    fn telling(&self) -> &'static str {
        ""
    }

    /// For its words outside a figure.
    fn voice(&self) -> Voice {
        Voice::new("", self.telling())
    }

    /// The changes for a touch on its picture, in the sandbox or under `editable`. They must never be refused.
    fn edit(&self, _touch: &Move) -> Changes {
        Changes::new()
    }

    /// What a touch does, in one short sentence.
    fn touch_tip(&self) -> String {
        String::new()
    }

    /// The words for the place that takes a touch.
    fn touched(&self, _touch: &Move) -> Option<Touched> {
        None
    }

    /// Whether `mode` plays the two as one game. Whatever that mode does not use should make no difference.
    fn is_same_game(&self, other: &Self, _mode: Mode) -> bool {
        self == other
    }

    /// As [`Puzzle::read`], for a slim script. It may leave out whatever that script's limits rule out.
    fn read_slim(options: &Options, settings: &Settings) -> Result<Self, OptionError> {
        Self::read(options, settings)
    }

    /// As [`Puzzle::story`], likewise.
    fn story_slim(&self, settings: &Settings, meter: &Meter) -> impl Future<Output = Rc<dyn DrawnStory>> {
        self.story(settings, meter)
    }

    /// Reads the shared options too, but does not ask whether they are meant for this puzzle.
    fn from_options(options: &Options) -> Result<(Self, Settings), OptionError> {
        let settings = Settings::read(options)?;
        Ok((Self::read(options, &settings)?, settings))
    }
}
