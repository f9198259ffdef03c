//! The balance's part in the app: its sandbox, and what a snippet shows until the figure runs.

pub(super) mod guide;
pub(super) mod lesson;
pub(super) mod solution;
pub(super) mod worksheet;

use super::BalancePuzzle;
use super::story::terms;
use crate::figure::options::{Name, Options};
use crate::figure::scene::lettering::strong;
use crate::figure::scene::paint;
use crate::figure::scene::shapes::{line, outlined, path};
use crate::puzzles::Puzzle;
use crate::teaching::Pages;
use crate::teaching::fallback::{Fallback, framed};
use crate::teaching::sandbox::local::Keyword;
use crate::teaching::sandbox::{Sandbox, Version};
use crate::words::{say, word};

pub const PAGES: Pages = Pages {
    name: word!(balance_sandbox.name),
    sandbox: &BalanceSandbox,
    worksheets: Some(worksheet::WORKSHEETS),
    fallback,
};

const VERSIONS: &[Version] = &[
    Version::new(word!(balance_sandbox.version_classic), ""),
    Version::new(word!(balance_sandbox.version_nine), "coins=9&fake=lighter"),
    Version::new(word!(balance_sandbox.version_balls), "coins=8&fake=heavier")
        .noting(word!(balance_sandbox.version_balls_note)),
    Version::new(word!(balance_sandbox.version_twenty_seven), "coins=27&fake=heavier"),
    Version::new(word!(balance_sandbox.version_thirteen), "coins=13"),
    Version::new(word!(balance_sandbox.version_coin_only), "coins=13&goal=coin"),
    Version::new(word!(balance_sandbox.version_spare), "coins=13&spare=true"),
    Version::new(word!(balance_sandbox.version_thirty_nine), "coins=39"),
    Version::new(word!(balance_sandbox.version_hundred_and_twenty), "coins=120"),
];

const KEYWORDS: &[Keyword] = &[("v", word!(balance_sandbox.typed_against)), ("if", word!(balance_sandbox.typed_if))];

struct BalanceSandbox;

impl Sandbox for BalanceSandbox {
    fn versions(&self) -> &'static [Version] {
        VERSIONS
    }

    fn keywords(&self) -> &'static [Keyword] {
        KEYWORDS
    }

    fn displaced_by_mode(&self) -> &'static [Name] {
        &[]
    }
}

fn fallback(options: &Options) -> Fallback {
    // A coin is a dot of thick stroke, drawn over a thicker one for its outline.
    const COINS: &str = "M36 73h0m21 0h0m21 0h0M162 53h0m21 0h0m21 0h0";
    let shapes = outlined()
        .child(line("M57 94v14l126-20V74", paint::LINE, 5.0))
        .child(path("M102 128l18-36 18 36z", paint::CARD))
        .child(path("M20 84h74l-12 11H32zM146 64h74l-12 11h-50z", paint::SLATE))
        .child(line(COINS, paint::LINE, 21.0))
        .child(line(COINS, paint::YELLOW, 17.0));
    Fallback {
        picture: framed(shapes, strong(112.0, 66.0, 26.0, paint::INK, "?")),
        alt: say!(balance_sandbox.vignette),
        posed: BalancePuzzle::from_options(options).ok().map(|read| terms::rules(read.0.setup.rules())),
    }
}
