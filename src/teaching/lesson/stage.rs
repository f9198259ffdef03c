//! What a beat shows in the place of its picture.

use super::{BeatState, Task};
use crate::figure::options::{Name, Options};
use crate::figure::scene::Node;
use crate::figure::{Catalog, Changes, Notes};

const PICTURE_ALONE: &str = "hide=caption,working,overview&controls=none";
/// Playing from the last step starts at the first, and a reader who wants no motion sees the outcome.
const PLAYING: &str = "autoplay=true&step=end";

pub enum Stage {
    /// A figure at one moment.
    Still(Options),
    /// A figure that plays by itself.
    Clip(Options),
    /// A figure that the lesson's Next steps through.
    Steps(Options),
    /// A figure with its own controls.
    Game(Options),
    /// A game with a plan that is not the learner's. Nothing that is done in it counts.
    Example(Options),
    Drawn(Node),
}

impl Stage {
    /// The stage for a task in the lesson of the puzzle called `word`, which is the puzzle unless a query names another.
    pub fn of(catalog: &Catalog, word: &str, task: &Task, state: BeatState) -> Self {
        let options = |queries: &[&str]| read(catalog, word, queries);
        let clip = |query, changes| Stage::Clip(options(&[PICTURE_ALONE, PLAYING, query, changes]));
        match *task {
            Task::Open { query, .. } => Stage::Clip(opening(catalog, word, query)),
            Task::Watch { query, .. } | Task::End { query } => clip(query, ""),
            Task::Ask { query, answers } => match state.chosen(task) {
                Some(choice) => clip(query, &["reasoning=&step=end&", answers[choice].plays].concat()),
                None => {
                    let still = options(&[PICTURE_ALONE, "step=0", query]);
                    let step = still.raw(Name::STEP).trim_end_matches("-question");
                    Stage::Still(still.with(Name::FROM, step).with(Name::TO, step))
                }
            },
            Task::AskDrawn { draw, .. } => Stage::Drawn(draw(state.chosen(task))),
            Task::Step { query, .. } => Stage::Steps(options(&["controls=none", query])),
            Task::Play { shown, .. } if state.shown => match options(&[shown[state.example]]) {
                example if example.get(Name::MODE).is_some() => Stage::Example(example),
                _ => clip(shown[state.example], ""),
            },
            Task::Play { query, .. } | Task::Look { query } => Stage::Game(options(&[query])),
            Task::Toy { toy, .. } if state.shown => Stage::Drawn((toy.view)(toy.answer, None)),
            Task::Toy { toy, .. } => Stage::Drawn((toy.view)(state.switches, state.pressed)),
        }
    }

    pub fn options(&self) -> Option<&Options> {
        match self {
            Stage::Still(options)
            | Stage::Clip(options)
            | Stage::Steps(options)
            | Stage::Game(options)
            | Stage::Example(options) => Some(options),
            Stage::Drawn(_) => None,
        }
    }
}

/// The figure that poses a puzzle, over and over.
pub fn opening(catalog: &Catalog, word: &str, query: &str) -> Options {
    read(catalog, word, &[PICTURE_ALONE, PLAYING, query, "loop=true"])
}

/// Each query changes what those before it gave. An unknown key panics, which fails the tests and the build.
fn read(catalog: &Catalog, word: &str, queries: &[&str]) -> Options {
    let names = catalog.names_for(word);
    let find = |key: &str| match names.iter().find(|name| name.key() == key) {
        Some(&name) => name,
        None => panic!("a lesson has the unknown key {key}"),
    };
    let pairs = Notes::from_text(&queries.join("&"));
    let changes: Changes = pairs.pairs().map(|(key, value)| (find(key), value.into())).collect();
    Options::default().with(Name::PUZZLE, word).changed(&changes)
}

/// A beat's figure as it is taken elsewhere: the whole story, with its words and the whole player.
pub fn shared(options: &Options) -> Options {
    const STAGING: [Name; 7] =
        [Name::CONTROLS, Name::HIDE, Name::AUTOPLAY, Name::LOOP, Name::SPEED, Name::FROM, Name::TO];
    options.without(|name| STAGING.contains(&name))
}
