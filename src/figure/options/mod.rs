//! Options as text. One vocabulary serves links, attributes and `solve`.

mod captions;
mod changes;
pub mod characters;
pub mod colors;
mod error;
mod field;
mod keys;
pub mod layers;
mod name;
mod query;
pub mod ranges;
mod report;
mod settings;
pub mod shared;
mod spelling;
pub mod typed;

pub use captions::Caption;
pub use changes::{Changes, cleared, watching};
pub use colors::Color;
pub use error::OptionError;
pub use field::{Field, Fold, Values};
pub use layers::{Layer, Layers};
pub use name::{Declaration, Effect, Name, Shape};
pub use query::Options;
pub use report::{Report, Value};
pub(crate) use settings::choice;
pub use settings::{Choice, Controls, Mode, Reasoning, Settings, Theme, Tone, View};
