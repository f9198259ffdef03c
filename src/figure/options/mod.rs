//! Options as text. One vocabulary serves links, attributes and `solve`.

mod changes;
pub mod characters;
mod error;
mod field;
mod keys;
mod name;
mod query;
pub mod ranges;
mod report;
mod settings;
pub mod shared;
mod spelling;
pub mod typed;

pub use changes::{Changes, cleared, watching};
pub use error::OptionError;
pub use field::{Field, Fold, Values};
pub use name::{Declaration, Effect, Name, Shape};
pub use query::Options;
pub use report::{Report, Value};
pub(crate) use settings::choice;
pub use settings::{Choice, Controls, Mode, Reasoning, Settings, Theme, Tone, View};
