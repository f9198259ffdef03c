//! The page's own settings: in its link, and what is remembered of them.

use super::paper::Parts;
use crate::figure::Notes;
use crate::figure::options::{Choice, Options};
use crate::site::Route;
use crate::site::storage::Slot;
use crate::teaching::worksheet::{KIND, Kind, VERSIONS, read_versions};

/// The query key for what is to be printed.
const INCLUDE: &str = "include";

#[derive(Clone, PartialEq)]
pub struct Form {
    pub kind: Kind,
    /// As typed.
    pub versions: String,
    pub parts: Parts,
}

/// The choices are the teacher's, and so stay the same for every setup.
fn chosen_slot() -> Slot {
    Slot::new(&Route::Worksheet.file(), &Options::default())
}

fn shown_slot() -> Slot {
    Slot::new("worksheet-shown", &Options::default())
}

/// What was last chosen, except for a choice that would leave the page without sheets.
fn last_chosen() -> Notes {
    let gives_sheets = |&(key, text): &(&str, &str)| match key {
        VERSIONS => read_versions(text).is_ok(),
        _ => text != Parts::Key.word(),
    };
    chosen_slot().read().pairs().filter(gives_sheets).fold(Notes::default(), |all, (key, text)| all.with(key, text))
}

/// The sandbox's link to the sheets for `options`. They are of the kind last shown, whose setup the teacher may be changing.
pub fn link_from_sandbox(options: &Options) -> String {
    let kind = Notes::default().with_choice::<Kind>(KIND, shown_slot().read().choice(KIND));
    let link = Route::Worksheet.link(options);
    if kind.is_empty() { link } else { [link, kind.to_text()].join("&") }
}

impl Form {
    /// Each setting as the link has it, or else as it was last chosen. A link always gives the same kind of sheet.
    pub fn read(query: &str) -> Self {
        let linked = Notes::from_text(&query.trim_start_matches('?').replace("&amp;", "&").to_ascii_lowercase());
        let given = last_chosen().pairs().fold(linked.clone(), |all, (key, text)| all.with(key, text));
        let versions = given.text(VERSIONS).unwrap_or("1").into();
        Self { kind: linked.choice(KIND), versions, parts: given.choice(INCLUDE) }
    }

    pub fn remember_chosen(&self) {
        chosen_slot().write(&Notes::default().with(VERSIONS, &self.versions).with_choice(INCLUDE, self.parts));
    }

    pub fn remember_shown(&self) {
        shown_slot().write(&Notes::default().with_choice(KIND, self.kind));
    }

    /// It names even the default parts, or the reader's own last choice would count.
    pub fn link(&self, options: &Options) -> String {
        let settings = Notes::default().with(VERSIONS, &self.versions).with(INCLUDE, self.parts.word());
        [Route::Worksheet.link(options), settings.with_choice(KIND, self.kind).to_text()].join("&")
    }
}
