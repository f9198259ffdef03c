//! Changing a figure's options from a form, without leaving them in contradiction or losing any.

mod address;
mod conflicts;
mod controls;
mod games;
pub mod local;
mod memory;
mod tabs;
mod workspace;

pub use address::Address;
pub use controls::{Button, Control, FieldView, Slider};
pub use memory::{Adjustment, FormMemory, is_preference};
pub use workspace::{Workspace, form_options};

use crate::figure::options::{Name, Options};
use crate::words::Word;

/// What a puzzle adds to the form that follows from its fields.
pub trait Sandbox: Sync {
    /// No title may give an answer away.
    fn versions(&self) -> &'static [Version];

    /// The options that may have to give way to a change of mode, those most worth keeping first.
    fn displaced_by_mode(&self) -> &'static [Name];

    /// The words in its options that a reader may type in their own language.
    fn keywords(&self) -> &'static [local::Keyword] {
        &[]
    }

    /// The telling whose nouns the form uses, even while other options are refused.
    fn telling(&self, _options: &Options) -> &'static str {
        ""
    }

    /// Fits a field to the other options.
    fn adapt(&self, _options: &Options, _view: &mut FieldView) {}

    fn sliders(&self, _options: &Options) -> Vec<Slider> {
        Vec::new()
    }

    /// The options once the slider at `index` is moved to `value`.
    fn slide(&self, options: &Options, _index: usize, _value: usize) -> Options {
        options.clone()
    }

    /// Rewrites any option whose meaning would shift when `name` becomes `value`, and sets any that it implies.
    fn prepare(&self, options: &Options, _name: Name, _value: &str) -> Options {
        options.clone()
    }

    /// Options to try in place of `after`, which keep what the `displaced` ones implied `before`.
    fn make_up_for(&self, _before: &Options, _after: &Options, _displaced: &[Name]) -> Option<Options> {
        None
    }
}

/// A well-known version of a puzzle.
pub struct Version {
    pub title: Word,
    pub query: &'static str,
    /// How a version that is told of other things appears here.
    pub note: Option<Word>,
}

impl Version {
    pub const fn new(title: Word, query: &'static str) -> Self {
        Self { title, query, note: None }
    }

    #[must_use]
    pub const fn noting(self, note: Word) -> Self {
        Self { note: Some(note), ..self }
    }
}
