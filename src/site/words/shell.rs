//! What a page says of itself, outside the app.

use crate::words::say;

/// The same in every language.
pub const NAME: &str = "Hats & Coins";

/// How a page presents itself in a tab, a search result or a chat.
#[derive(Clone, PartialEq)]
pub struct PageInfo {
    pub title: String,
    pub description: String,
}

/// The blanks of `index.html` that are alike on every page, and their words.
pub fn notices() -> [(&'static str, String); 4] {
    [
        ("loading", say!(site.loading)),
        ("failure", say!(site.failure)),
        ("missing", say!(site.missing)),
        ("try-again", say!(site.try_again)),
    ]
}

pub fn no_script() -> String {
    say!(site.no_script)
}
