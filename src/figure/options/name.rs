//! The name of an option, and how options are declared.

use std::fmt;

/// An option. Two puzzles may each declare one with the same key, and those are then equal.
#[derive(Clone, Copy, Eq)]
#[deny(missing_docs)]
pub struct Name(#[doc(hidden)] pub &'static Declaration);

/// All that a running figure needs to know about an option.
#[derive(PartialEq, Eq)]
pub struct Declaration {
    pub key: &'static str,
    /// Another spelling of the key, or nothing.
    pub alias: &'static str,
    pub effect: Effect,
    pub shape: Shape,
    /// Queries list options in this order.
    pub place: u8,
}

/// What an option decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Which puzzle it is.
    Setup,
    /// How it is solved. A reader's own plan replaces all of these.
    Plan,
    /// Only what it is told in, which takes a new story.
    Wording,
    /// Only how it is shown.
    Presentation,
}

/// How an option's text is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// One value. An array gives alternatives.
    Single,
    /// Merely naming it turns it on.
    Flag,
    List,
    /// A list, or several with `;` between them.
    Lists,
    /// The user's own writing, whose characters are kept. An array gives its lines.
    Writing,
}

#[deny(missing_docs)] // The library's reference shows it, though its module is hidden.
impl Name {
    /// The attribute and query key.
    pub fn key(self) -> &'static str {
        self.0.key
    }

    /// The key, and any alias.
    pub fn spellings(self) -> impl Iterator<Item = &'static str> {
        [self.0.key, self.0.alias].into_iter().filter(|spelling| !spelling.is_empty())
    }

    /// Whether it changes only how a puzzle is told or shown.
    pub fn is_presentation(self) -> bool {
        matches!(self.0.effect, Effect::Wording | Effect::Presentation)
    }

    /// Whether it changes only what a story is told in, such as its language.
    pub fn is_wording(self) -> bool {
        self.0.effect == Effect::Wording
    }

    /// Whether it says how the puzzle is solved.
    pub fn is_plan(self) -> bool {
        self.0.effect == Effect::Plan
    }

    /// Whether merely naming it turns it on.
    pub fn is_flag(self) -> bool {
        self.0.shape == Shape::Flag
    }
}

impl Declaration {
    /// A query starts with `puzzle`, `mode` and `plan`, and goes on with the puzzle's own options.
    pub const fn place(key: &str, index: u8, is_shared: bool) -> u8 {
        match key.as_bytes() {
            b"puzzle" => 0,
            b"mode" => 1,
            b"plan" => 2,
            _ if is_shared => 128 + index,
            _ => 3 + index,
        }
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key())
    }
}

/// Declares options, each once. It gives a [`Name`] for each, and three lists in the same order: `NAMES`,
/// their `FIELDS`, and their doc comments as `MEANINGS` for the reference. A script links only the first.
#[doc(hidden)]
#[macro_export]
macro_rules! declare_options {
    (shared $($(#[doc = $meaning:literal])* $name:ident $key:literal: $effect:ident $shape:ident { $($field:tt)* })*) => {
        $crate::declare_options!(@true $($(#[doc = $meaning])* $name $key: $effect $shape { $($field)* })*);

        impl $crate::figure::options::Name {
            $($(#[doc = $meaning])* pub const $name: Self = $name;)*
        }
    };
    (@$is_shared:literal $(
        $(#[doc = $meaning:literal])*
        $name:ident $key:literal $(or $alias:literal)?: $effect:ident $shape:ident { $($field:ident: $value:expr),* $(,)? }
    )*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Index { $($name),* }

        $(
            $(#[doc = $meaning])*
            pub const $name: $crate::figure::options::Name = {
                use $crate::figure::options::{Declaration, Name, Effect, Shape};
                Name(&Declaration {
                    key: $key,
                    alias: concat!($($alias)?),
                    effect: Effect::$effect,
                    shape: Shape::$shape,
                    place: Declaration::place($key, Index::$name as u8, $is_shared),
                })
            };
        )*

        pub const NAMES: &[$crate::figure::options::Name] = &[$($name),*];
        pub const FIELDS: &[$crate::figure::options::Field] =
            &[$($crate::figure::options::Field { $($field: $value,)* ..$crate::figure::options::Field::of($name) }),*];
        pub const MEANINGS: &[&str] = &[$(concat!($($meaning),*)),*];
    };
    ($($declarations:tt)*) => {
        $crate::declare_options!(@false $($declarations)*);
    };
}
