//! The words around every page: titles, navigation and the actions beside a figure.

pub const NAME: &str = "Hats & Coins";
pub const TAGLINE: &str = "Two puzzles to play, solve and share";
pub const SKIP: &str = "Skip to content";
pub const PAGES: &str = "Pages";
pub const SANDBOX: &str = "Sandbox";
pub const LESSON: &str = "Lesson";
pub const WORKSHEET: &str = "Worksheet";
pub const OPEN_IN_SANDBOX: &str = "Open in sandbox";
pub const START_AGAIN: &str = "Start again";
pub const START_LESSON_AGAIN: &str = "Start the lesson again";
pub const SHARE: &str = "Share";
pub const SHARE_TITLE: &str = "Share this figure";
pub const PRESENT: &str = "Present";
pub const PRESENTING: &str = "Presenting";
pub const STOP_PRESENTING: &str = "Stop presenting";
pub const CLOSE: &str = "Close";
pub const LOADING: &str = "Setting up the puzzle…";
pub const NO_SCRIPT: &str = "JavaScript is off, so you can read these pages but the figures will not move.";
pub const FAILURE: &str = "The figures have stopped working. Reload the page, or try a newer browser.";
pub const FOOTER: &str = "Free to use, share and embed, under the MIT or Apache 2.0 licence. No cookies, no tracking.";

/// How a page presents itself in a tab, a search result or a chat.
pub struct PageInfo {
    pub title: &'static str,
    pub description: &'static str,
}

pub const HOME_PAGE: PageInfo = PageInfo {
    title: "Hats & Coins: two puzzles to play, solve and share",
    description: "A line of prisoners must name their own hats. One stack of coins is fake. Try both puzzles, \
                  find the plans that crack them, and see why those plans work.",
};

pub const SANDBOX_PAGE: PageInfo = PageInfo {
    title: "Sandbox · Hats & Coins",
    description: "Change the numbers, the colours and the plan, and watch your own version solved.",
};

pub const WORKSHEET_PAGE: PageInfo = PageInfo {
    title: "Worksheet · Hats & Coins",
    description: "Printable worksheets for either puzzle, each dealt differently, with a separate answer key.",
};
