//! Dealing a pack of worksheets.

use crate::figure::Changes;
use crate::figure::options::{Name, OptionError, Options, Settings, choice, typed};
use crate::figure::scene::Node;
use crate::solver::{Meter, Work};
use crate::words::say;

/// The query key for the number of versions.
pub const VERSIONS: &str = "versions";
pub const MAX_VERSIONS: usize = 40;
/// The query key for the [`Kind`].
pub const KIND: &str = "kind";

choice!(
    /// Whether a sheet gives the plan, or leads pupils to it.
    Kind { Practice "practice", Discover "discover" }
);

impl Kind {
    pub fn name(self) -> String {
        if self == Self::Practice { say!(worksheet.practice) } else { say!(worksheet.discover) }
    }
}

/// How many seeds are tried in the search for different deals.
const SEEDS_TRIED: u32 = 1_000;
/// Keeps the seeds of second deals away from those of the versions.
const SALT: u64 = 1 << 40;

/// A puzzle's worksheets.
pub struct Worksheets {
    /// The setup for a link that names none.
    pub default_query: &'static str,
    /// Whether `tone` changes their words.
    pub has_tone: bool,
}

/// The work of making some versions from sound options, which gives the reason if it cannot.
pub type MakePack = fn(Options, Kind, usize) -> Work<Result<Pack, String>>;

/// Differently dealt worksheets for one setup.
#[derive(Debug)]
pub struct Pack {
    /// Each sheet, with the options that show its deal. The first is the deal that was asked for, if any was.
    pub versions: Vec<(Options, Sheet)>,
    /// How many deals were found. Versions beyond that repeat them.
    pub deals: usize,
    /// How the sheets differ from what was asked for, if they do.
    pub notice: String,
}

/// One version of a worksheet.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub title: String,
    pub puzzle: String,
    /// Empty if the pupil is to find it.
    pub plan: String,
    /// The rules and the plan in brief, for the key.
    pub setup: String,
    pub questions: Vec<Question>,
}

#[derive(Clone, Debug)]
pub struct Question {
    pub prompt: String,
    /// What the pupil is given to look at.
    pub picture: Option<Node>,
    /// How many lines to leave for the answer.
    pub lines: usize,
    pub answer: String,
}

impl Question {
    pub fn new(prompt: String, lines: usize, answer: String) -> Self {
        Self { prompt, picture: None, lines, answer }
    }
}

/// What a puzzle does to make a [`pack`].
pub trait Printer {
    type Puzzle;

    fn read(options: &Options) -> Result<(Self::Puzzle, Settings), OptionError>;

    /// The changes that let a new seed deal the same puzzle.
    fn forget_deal(puzzle: &Self::Puzzle) -> Changes;

    fn is_same_deal(one: &Self::Puzzle, other: &Self::Puzzle) -> bool;

    /// How many things a deal has in it, which is roughly the work of writing it out.
    fn size(puzzle: &Self::Puzzle) -> usize;

    /// One version, or why it cannot be printed. `salt` deals any question that needs a second deal.
    fn sheet(
        &mut self,
        puzzle: &Self::Puzzle,
        settings: &Settings,
        salt: u64,
        meter: &Meter,
    ) -> impl Future<Output = Result<Sheet, String>>;
}

/// Reads the number of versions.
pub fn read_versions(text: &str) -> Result<usize, OptionError> {
    match typed::whole(typed::unquoted(text)) {
        None if typed::unquoted(text).is_empty() => Ok(1),
        Some(count) if (1..=MAX_VERSIONS as u64).contains(&count) => Ok(count as usize),
        _ => {
            let advice = say!(figure.use_whole_number, least = 1_usize, most = MAX_VERSIONS);
            Err(OptionError { option: VERSIONS.into(), value: text.trim().into(), advice })
        }
    }
}

/// `options` without those that mean nothing on paper.
pub fn for_paper(options: &Options) -> Options {
    options.without(|name| {
        let is_printed = name == Name::LABEL || (name.is_wording() && name != Name::CAPTIONS);
        name == Name::MODE || (name.is_presentation() && !is_printed)
    })
}

/// Makes `count` versions: of the given deal, and then those of the seeds that follow.
pub async fn pack<P: Printer>(mut printer: P, options: &Options, count: usize, meter: &Meter) -> Result<Pack, String> {
    let (first, settings) = P::read(options).map_err(|error| error.to_string())?;
    let (undealt, effort) = (options.changed(&P::forget_deal(&first)), 1_000 + 16 * P::size(&first));
    let mut deals = vec![(options.clone(), first)];
    for offset in 1..=SEEDS_TRIED {
        if deals.len() >= count {
            break;
        }
        let options = undealt.with(Name::SEED, &(settings.seed as u32).wrapping_add(offset).to_string());
        if let Ok((puzzle, _)) = P::read(&options)
            && !deals.iter().any(|(_, dealt)| P::is_same_deal(dealt, &puzzle))
        {
            deals.push((options, puzzle));
        }
        meter.spend(effort).await;
    }
    let mut versions = Vec::new();
    for (index, (options, puzzle)) in deals.iter().cycle().take(count).enumerate() {
        let mut sheet = printer.sheet(puzzle, &settings, settings.seed + SALT * (index as u64 + 1), meter).await?;
        sheet.title = settings.label.clone().unwrap_or(sheet.title);
        versions.push((options.clone(), sheet));
        meter.spend(effort).await;
    }
    Ok(Pack { versions, deals: deals.len(), notice: String::new() })
}

/// A picture on paper, with its text alternative.
pub fn picture(class: &'static str, description: &str) -> Node {
    Node::styled("div", class).attr("role", "img").attr("aria-label", description)
}
