//! What the app does with any puzzle, short of a browser: its lesson, its worksheets and its sandbox.

pub mod article;
mod collection;
pub mod fallback;
pub mod lesson;
mod listing;
pub mod sandbox;
mod script;
pub mod store;
pub mod worksheet;

pub use collection::{Collection, Pages, PuzzleInfo};
pub use listing::{Cover, Listing};
pub use script::{Limit, Script};
