//! The small things that the people and the cards both have, so that a reader can match one with the other.

use crate::figure::options::Color;
use crate::figure::scene::bubble::Bubble;
use crate::figure::scene::lettering::{self, strong};
use crate::figure::scene::shapes::{circle, group, line, path, rect};
use crate::figure::scene::{Node, headwear, memo, paint};
use crate::puzzles::silence::story::SilenceStory;
use crate::solver::silence::{Deal, Supply};
use crate::words::say;

/// Up to this many hats in the box are drawn one by one.
const MOST_IN_BOX: usize = 7;
const TALLEST_ANSWER: f32 = 33.0;

/// Someone's number on a disc of radius 9, which is filled if the picture is about them.
pub fn number(position: usize, is_marked: bool) -> Node {
    memo((position, is_marked), |&(position, is_marked)| {
        let (back, ink) = if is_marked { (paint::ACCENT, paint::ON_ACCENT) } else { (paint::CHIP, paint::INK) };
        let size = if position < 10 { 13.0 } else { 11.0 };
        group().child(circle(0.0, 0.0, 9.0, back)).child(strong(0.0, 0.35 * size, size, ink, &position.to_string()))
    })
}

/// The mark on a hat whose wearer would know it.
pub fn knows() -> Node {
    let disc = circle(0.0, 0.0, 7.0, paint::GLOW).stroke(paint::LINE, 1.2);
    group().child(disc).child(strong(0.0, 4.3, 12.0, paint::LINE, "!"))
}

/// An eye, which is struck through if it sees no hat.
pub fn eye(sees: bool) -> Node {
    let open = path("M-9 0q9-10 18 0-9 10-18 0z", paint::WHITE).stroke(paint::LINE, 1.5);
    let eye = group().child(open).child(circle(0.0, 0.0, 3.0, paint::LINE));
    if sees { eye } else { eye.child(line("M-7 7L7-7", paint::INK, 2.0)) }
}

/// An answer: a hat, or not knowing. It is no wider than `room`.
pub fn answer(named: Option<Color>, room: f32) -> Bubble {
    let (hat, mark) = match named {
        Some(color) => (headwear::draw(color).placed(-5.0, 9.0, 0.56), strong(12.0, 7.0, 19.0, paint::INK, "!")),
        None if room < 52.0 => (group(), strong(0.0, 7.0, 19.0, paint::INK, "?")),
        None => {
            let bubble = Bubble::remarking(&say!(silence.dont_know), if room < 80.0 { 74.0 } else { 90.0 });
            let (width, height) = (bubble.width + 12.0, bubble.height - 3.0);
            return Bubble { width, height, ..bubble }.scaled((TALLEST_ANSWER / height).min(1.0)).within(room);
        }
    };
    Bubble { width: 44.0, height: 29.0, contents: group().child(hat).child(mark) }.within(room)
}

/// What the supply has against a deal, on a wooden sign that is centred on the origin and fits in `room`.
pub fn shortage(story: &SilenceStory, deal: Deal, room: f32) -> Node {
    let (text, color) = match story.rules.supply {
        Supply::Box(held) => {
            let color = usize::from(deal.len() > held[1]);
            (say!(silence.sign_only, count = held[color]), color)
        }
        Supply::AtLeast { count, color } => (say!(silence.sign_at_least, count), color.into()),
        Supply::Any => return group(),
    };
    let width = lettering::width(&text, 12.0) + 26.0;
    group()
        .child(rect(-width / 2.0, -9.0, width, 19.0, 3.0, paint::CARD).stroke(paint::WOOD, 2.5))
        .child(strong(-9.0, 5.0, 12.0, paint::INK, &text))
        .child(headwear::draw(story.colors[color]).placed(width / 2.0 - 11.0, 7.0, 0.4))
        .placed(0.0, 0.0, (room / width).min(1.0))
}

/// What everyone is told, from the origin rightwards and about 32 high.
pub fn supply(story: &SilenceStory) -> Node {
    let (mut row, mut x) = (group(), 5.0);
    let mut add = |text: &str, color: u8, hats: usize| {
        if !text.is_empty() {
            // Its width is an estimate, so it is placed by the end that must clear the widest brim.
            x += lettering::width(text, 14.0) + 7.0;
            row.push(strong(x - 7.0, 17.0, 14.0, paint::INK, text).ending());
        }
        for _ in 0..hats {
            row.push(headwear::draw(story.colors[usize::from(color)]).placed(x + 11.5, 21.0, 0.58));
            x += 23.0;
        }
        x += 5.0;
    };
    match story.rules.supply {
        Supply::Any => return group(),
        Supply::AtLeast { count, color } => add(&say!(silence.sign_at_least, count), color, 1),
        Supply::Box(held) => {
            for (color, count) in (0..).zip(held) {
                match held[0] + held[1] {
                    ..=MOST_IN_BOX => add("", color, count),
                    _ => add(&(count.to_string() + "×"), color, 1),
                }
            }
        }
    }
    let back = rect(0.0, -2.0, x, 30.0, 5.0, paint::CARD).tint(0.7);
    group().child(back).child(row).child(rect(0.0, 22.0, x, 9.0, 2.0, paint::WOOD).stroke(paint::LINE, 1.5))
}
