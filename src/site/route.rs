//! Which page an address means.

use super::words::shell::PageInfo;
use crate::figure::options::{Choice, Name, Options, Tone};
use crate::puzzles::listing;
use crate::words::say;

#[derive(Clone, Copy, PartialEq)]
pub enum Route {
    Home,
    /// By the word of its puzzle.
    Lesson(&'static str),
    Sandbox,
    Worksheet,
    /// These two have no program. See [`super::article`].
    Solution(&'static str),
    Teachers,
}

impl Route {
    /// The page that this one's file shows for `options`.
    pub fn showing(self, options: &Options) -> Self {
        if self == Route::Home && !is_bare(options) { Route::Sandbox } else { self }
    }

    pub fn file(self) -> String {
        let stem = match self {
            Route::Home | Route::Sandbox => "index",
            Route::Lesson(word) => word,
            Route::Worksheet => "worksheet",
            Route::Solution(word) => &[word, "-solution"].concat(),
            Route::Teachers => "teachers",
        };
        [stem, ".html"].concat()
    }

    /// A relative link to this page, showing `options`.
    pub fn link(self, options: &Options) -> String {
        [&*self.file(), "?", &options.to_query()].concat()
    }

    /// A relative link to this page that keeps the reader's tone.
    pub fn in_tone(self, tone: Tone) -> String {
        if tone == Tone::Classic { self.file() + "?tone=classic" } else { self.file() }
    }

    /// A link for someone else, which names the tone wherever that shows, since they may have chosen the other.
    pub fn for_others(self, tone: Tone) -> String {
        match self {
            Route::Lesson(word) if listing(word).has_tones => [&self.file(), "?tone=", tone.word()].concat(),
            _ => self.in_tone(tone),
        }
    }

    /// A lesson and an article have their own.
    pub fn page_info(self) -> PageInfo {
        let (title, description) = match self {
            Route::Home | Route::Lesson(_) | Route::Solution(_) | Route::Teachers => {
                (say!(site.home_title), say!(site.home_description))
            }
            Route::Sandbox => (say!(site.sandbox_title), say!(site.sandbox_description)),
            Route::Worksheet => (say!(site.worksheet_title), say!(site.worksheet_description)),
        };
        PageInfo { title, description }
    }
}

/// Whether the options ask for no figure, and at most for a page's tone.
fn is_bare(options: &Options) -> bool {
    options.pairs().all(|(name, _)| name == Name::TONE)
}

/// `static/js/site/tone.js` has put the reader's own choice in the address.
pub fn page_tone(options: &Options) -> Tone {
    options.choice(Name::TONE).ok().flatten().unwrap_or_default()
}

/// The link to a puzzle's sandbox, with its own defaults and in a tone.
pub fn sandbox_of(word: &str, tone: Tone) -> String {
    Route::Sandbox.link(&toned(&Options::default().with(Name::PUZZLE, word), tone))
}

/// A figure's options in its page's tone.
pub fn toned(options: &Options, tone: Tone) -> Options {
    options.with(Name::TONE, tone.word())
}
