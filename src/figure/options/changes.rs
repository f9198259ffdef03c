//! Changes to a figure's options.

use super::Name;

/// New values for some options. The empty string restores a default.
pub type Changes = Vec<(Name, String)>;

/// `changes`, and those that restore the defaults of `names`.
pub fn cleared(mut changes: Changes, names: &[Name]) -> Changes {
    changes.extend(names.iter().map(|&name| (name, String::new())));
    changes
}

/// `changes`, and those that open a story whole, with all of its controls and its own words.
pub fn watching(changes: Changes) -> Changes {
    cleared(changes, &[Name::MODE, Name::STEP, Name::FROM, Name::TO, Name::CONTROLS, Name::CAPTIONS, Name::EDITABLE])
}
