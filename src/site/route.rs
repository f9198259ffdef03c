//! Which page an address means.

use super::read_query;
use super::words::shell::PageInfo;
use crate::figure::options::{Choice, Name, Options, Tone};
use crate::puzzles::WITHOUT_FIGURES;
use crate::teaching::{Pages, PuzzleInfo};
use crate::words::say;

#[derive(Clone, Copy, PartialEq)]
pub enum Route {
    Home,
    /// The lesson of a puzzle that has one.
    Lesson(&'static PuzzleInfo),
    Sandbox,
    /// It has a script of its own.
    Worksheet,
    /// These two are read without the app. See [`super::article`].
    Solution(&'static PuzzleInfo),
    Teachers,
}

impl Route {
    /// The app's pages that have a file of their own.
    pub fn with_files() -> impl Iterator<Item = Self> {
        [Route::Home].into_iter().chain(WITHOUT_FIGURES.lessons().map(|(puzzle, _)| Route::Lesson(puzzle)))
    }

    /// Reads the last part of a path, so that the app runs in any folder. Some hosts drop `.html`.
    pub fn at(path: &str, query: &str) -> Self {
        let stem = path.rsplit('/').next().unwrap_or_default().trim_end_matches(".html");
        match Self::with_files().find(|route| route.file().trim_end_matches(".html") == stem) {
            Some(route) if route != Route::Home => route,
            _ if is_bare(&read_query(query)) => Route::Home,
            _ => Route::Sandbox,
        }
    }

    pub fn file(self) -> String {
        let stem = match self {
            Route::Home | Route::Sandbox => "index",
            Route::Lesson(puzzle) => puzzle.word,
            Route::Worksheet => "worksheet",
            Route::Solution(puzzle) => return puzzle.solution_file().unwrap_or_default(),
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
        in_tone(self.file(), tone)
    }

    pub fn page_info(self) -> PageInfo {
        let (title, description) = match self {
            Route::Lesson(PuzzleInfo { pages: Pages { lesson: Some(lesson), .. }, .. }) => {
                (lesson.page_title.text(), lesson.description.text())
            }
            Route::Home | Route::Lesson(_) | Route::Solution(_) | Route::Teachers => {
                (say!(site.home_title), say!(site.home_description))
            }
            Route::Sandbox => (say!(site.sandbox_title), say!(site.sandbox_description)),
            Route::Worksheet => (say!(site.worksheet_title), say!(site.worksheet_description)),
        };
        PageInfo { title, description }
    }
}

/// Whether the options ask for no figure, and at most for a page's classic tone.
fn is_bare(options: &Options) -> bool {
    options.pairs().all(|(name, _)| name == Name::TONE && page_tone(options) == Tone::Classic)
}

/// A page is gentle unless its address says otherwise, though a figure's own default is classic.
pub fn page_tone(options: &Options) -> Tone {
    options.choice(Name::TONE).ok().flatten().unwrap_or(Tone::Gentle)
}

/// The link to a page's `file` in a tone.
pub fn in_tone(file: String, tone: Tone) -> String {
    if tone == Tone::Classic { file + "?tone=classic" } else { file }
}

/// The link to a puzzle's sandbox, with its own defaults and in a tone.
pub fn sandbox_of(puzzle: &PuzzleInfo, tone: Tone) -> String {
    Route::Sandbox.link(&toned(&puzzle.options(""), tone))
}

/// A figure's options in its page's tone.
pub fn toned(options: &Options, tone: Tone) -> Options {
    options.with(Name::TONE, tone.word())
}
