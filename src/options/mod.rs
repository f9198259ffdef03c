//! Text to setup and back. One vocabulary serves links, attributes and `solve`.

mod characters;
pub mod coins;
mod error;
pub mod hats;
mod keys;
mod name;
mod query;
mod ranges;
mod report;
mod settings;
mod spelling;
pub mod typed;

pub use error::OptionError;
pub use name::{Kind, Name};
pub use query::Options;
pub use report::{Report, Value, solve};
pub(crate) use settings::choice;
pub use settings::{Choice, Controls, Mode, Reasoning, Settings, Theme, Tone, View};

/// One of the two puzzles, ready to run.
#[derive(Clone, Debug, PartialEq)]
pub enum Puzzle {
    Hats(hats::HatsPuzzle),
    Coins(coins::CoinsPuzzle),
}

/// Everything that a set of options asks for, validated.
#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub puzzle: Puzzle,
    pub settings: Settings,
}

impl Request {
    /// Validates every option. This is quick: nothing is solved yet.
    pub fn read(options: &Options) -> Result<Self, OptionError> {
        let kind = options.kind()?;
        let settings = Settings::read(options)?;
        let puzzle = match kind {
            Kind::Hats => Puzzle::Hats(hats::read(options, &settings)?),
            Kind::Coins => Puzzle::Coins(coins::read(options, settings.seed)?),
        };
        Ok(Self { puzzle, settings })
    }
}
