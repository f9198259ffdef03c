//! A small still picture for snippets.

use crate::figure::scene::lettering::strong;
use crate::figure::scene::shapes::{line, outlined, path};
use crate::figure::scene::{Node, paint};
use crate::puzzles::coins::options::Telling;
use crate::teaching::fallback::framed;

pub fn vignette(telling: Telling) -> Node {
    // A coin is a thick stroke with round ends, drawn over a thicker one for its outline.
    const COINS: &str = "M18 124h20m0-9H18m0-9h20m0-9H18m0-9h20M55 124h20m0-9H55m0-9h20\
                         M115 69h20m17 0h20m0-9h-20m37 9h20m0-9h-20m0-9h20";
    let shapes = outlined()
        .child(path("M108 128l8-46h92l8 46zm-4-46v-7h116v7z", paint::SLATE))
        .child(path("M132 92h60v26h-60z", paint::CARD))
        .child(line(COINS, paint::LINE, 11.0))
        .child(line(COINS, if telling == Telling::Pills { paint::PINK } else { paint::YELLOW }, 7.0));
    framed(shapes, strong(156.0, 112.0, 20.0, paint::INK, "?"))
}
