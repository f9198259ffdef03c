//! The balance's part in the app: its sandbox, and what a snippet shows until the figure runs.

use super::BalancePuzzle;
use super::story::terms;
use crate::figure::options::{Name, Options};
use crate::figure::scene::lettering::strong;
use crate::figure::scene::paint;
use crate::figure::scene::shapes::{line, outlined, path};
use crate::puzzles::Puzzle;
use crate::teaching::Pages;
use crate::teaching::fallback::{Fallback, framed};
use crate::teaching::sandbox::{Sandbox, Version};

pub const PAGES: Pages =
    Pages { name: "Balance", sandbox: &BalanceSandbox, lesson: None, worksheets: None, has_solution: true, fallback };

const VERSIONS: &[Version] = &[
    Version::new("The classic: twelve coins", ""),
    Version::new("Nine coins, one lighter", "coins=9&fake=lighter"),
    Version::new("Eight balls, one heavier", "coins=8&fake=heavier").noting("Each ball is drawn as a coin."),
    Version::new("27 coins, one heavier", "coins=27&fake=heavier"),
    Version::new("Thirteen coins", "coins=13"),
    Version::new("Thirteen coins, and only the coin is wanted", "coins=13&goal=coin"),
    Version::new("Thirteen coins and a spare", "coins=13&spare=true"),
    Version::new("39 coins", "coins=39"),
    Version::new("120 coins", "coins=120"),
];

struct BalanceSandbox;

impl Sandbox for BalanceSandbox {
    fn versions(&self) -> &'static [Version] {
        VERSIONS
    }

    fn tip(&self) -> &'static str {
        "In the picture, click a coin to make it the fake. Click it again to swap heavy and light."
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
        alt: "Coins on the two pans of a balance",
        posed: BalancePuzzle::from_options(options).ok().map(|read| terms::rules(read.0.setup.rules())),
    }
}
