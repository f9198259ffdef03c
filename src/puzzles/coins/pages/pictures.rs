//! Small still pictures for the home page and snippets.

use crate::figure::scene::assayer;
use crate::figure::scene::bubble::Bubble;
use crate::figure::scene::lettering::strong;
use crate::figure::scene::shapes::{group, line, outlined, path, rect};
use crate::figure::scene::{Node, paint};
use crate::puzzles::coins::options::Telling;
use crate::teaching::fallback::framed;

/// The right of the home page's picture.
pub fn cover() -> Node {
    let table = path("M230 162h9v28h-9zm136 0h9v28h-9zM216 156h172v9H216z", paint::WOOD);
    let mut shapes =
        group().child(assayer::draw(assayer::Mood::Curious).at(350.0, 156.0)).child(outlined().child(table));
    for x in [238.0, 268.0, 298.0] {
        shapes.push(stack().at(x, 155.0));
    }
    shapes.child(Bubble::saying("?", 17.0).thought((268.0, 62.0), (270.0, 94.0), 1.0))
}

fn stack() -> Node {
    let coin = |level: usize| {
        let x = (level * 2 % 3) as f32 * 0.8 - 13.8;
        rect(x, -6.5 * (level + 1) as f32, 26.0, 6.5, 2.6, paint::YELLOW)
    };
    (0..8).map(coin).fold(group().stroke(paint::BRASS, 1.2), Node::child)
}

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
