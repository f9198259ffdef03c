//! Which page an address means.

use super::read_query;
use super::words::shell::PageInfo;
use crate::figure::options::Options;
use crate::puzzles::ALL;
use crate::teaching::{Pages, PuzzleInfo};
use crate::words::say;

#[derive(Clone, Copy, PartialEq)]
pub enum Route {
    Home,
    /// The lesson of a puzzle that has one.
    Lesson(&'static PuzzleInfo),
    Sandbox,
    Worksheet,
    /// These two are read without the app. See [`super::article`].
    Solution(&'static PuzzleInfo),
    Teachers,
}

impl Route {
    /// The app's pages that have a file of their own.
    pub fn with_files() -> impl Iterator<Item = Self> {
        [Route::Home, Route::Worksheet].into_iter().chain(ALL.lessons().map(|(puzzle, _)| Route::Lesson(puzzle)))
    }

    /// Reads the last part of a path, so that the app runs in any folder. Some hosts drop `.html`.
    pub fn at(path: &str, query: &str) -> Self {
        let stem = path.rsplit('/').next().unwrap_or_default().trim_end_matches(".html");
        match Self::with_files().find(|route| route.file().trim_end_matches(".html") == stem) {
            Some(route) if route != Route::Home => route,
            _ if read_query(query) == Options::default() => Route::Home,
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

    /// A relative link to this page, showing a puzzle as it is classically posed.
    pub fn classic(self, puzzle: &PuzzleInfo) -> String {
        self.link(&puzzle.options(""))
    }

    pub fn page_info(self) -> PageInfo {
        let (title, description) = match self {
            Route::Lesson(PuzzleInfo { pages: Pages { lesson: Some(lesson), .. }, .. }) => {
                (lesson.page_title.into(), lesson.description.into())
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
