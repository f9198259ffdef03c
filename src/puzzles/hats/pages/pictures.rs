//! Small still pictures for the lesson and snippets.

use crate::figure::scene::bubble::Bubble;
use crate::figure::scene::lettering::strong;
use crate::figure::scene::shapes::{group, numbers, outlined, path, rect, verdict};
use crate::figure::scene::{Node, Picture, paint};
use crate::puzzles::hats::options::{Color, Telling};
use crate::puzzles::hats::scene::hat;
use crate::puzzles::hats::scene::people::{self, HAT_HEIGHT, Mood};
use crate::puzzles::hats::story::who;
use crate::teaching::fallback::framed;
use crate::words::say;

const PRISONER_GAP: f32 = 56.0;

/// Up to three prisoners, whose hats show the puzzle's colours and nothing of its deal.
pub fn vignette(telling: Telling, colors: &[Color], prisoners: usize) -> Node {
    let places = || (0..prisoners.min(3)).map(|index| 42.0 + index as f32 * PRISONER_GAP);
    let each = |template: &str| places().map(|x| numbers(template, &[x])).collect::<String>();
    let (coat, beard) =
        if telling == Telling::Gnomes { (paint::LEAF, "M# 76m-14 0h30l-13 28z") } else { (paint::WHITE, "") };
    let mut shapes = outlined()
        .child(path("M208 36l24 76h-20v16h-8v-16h-20z", paint::LEAF))
        .child(path(&each("M# 84q14 0 14 18v18h-28v-18q0-18 14-18m-14 18h28m0 9h-28m8 9v16m12 0v-16"), coat))
        .child(path(&each("M# 52a17 17 0 1 0 1 0m4 14v2m7 0v-2"), paint::MINT))
        .child(if beard.is_empty() { group() } else { path(&each(beard), paint::WHITE) })
        .child(path("M27 56V42a15 15 0 0 1 30 0v14z", paint::CARD));
    for (x, color) in places().skip(1).zip(colors) {
        shapes.push(hat::draw(*color).attr("transform", &numbers("translate(# 56)", &[x])));
    }
    framed(shapes, strong(36.0, 51.0, 20.0, paint::INK, "?"))
}

/// What No. 1 sees in a line of three.
pub fn friends(hats: [Color; 2]) -> Picture {
    let mut shapes = group();
    for (position, color, x) in [(2, hats[0], 36.0), (3, hats[1], 96.0)] {
        shapes.push(prisoner(position, Some(color), Mood::Waiting).at(x, 122.0));
        shapes.push(strong(x, 142.0, 15.0, paint::INK, &who(position)));
    }
    Picture { width: 130.0, height: 147.0, shapes }
}

/// A short line, before No. 1's call or at the verdict on it.
pub fn first_call(hats: &[Color], call: Option<Color>) -> Picture {
    let (width, height) = (300.0, 196.0);
    let first = if call.is_some() { Mood::Calling } else { Mood::Thinking };
    let mut shapes = group()
        .child(rect(0.0, 0.0, width, height, 0.0, paint::SKY))
        .child(path("M0 140q70-30 150-10t150-8v40H0z", paint::NEAR))
        .child(rect(0.0, 152.0, width, 44.0, 0.0, paint::GROUND));
    for (index, &color) in hats.iter().enumerate() {
        let (x, mood) = (56.0 + 66.0 * index as f32, if index == 0 { first } else { Mood::Waiting });
        shapes.push(prisoner(index + 1, Some(color).filter(|_| index > 0 || call.is_some()), mood).at(x, 170.0));
        shapes.push(strong(x, 189.0, 13.0, paint::INK, &who(index + 1)));
    }
    if let Some(call) = call {
        let called = say!(hats_lesson.called, color = call.name());
        shapes.push(Bubble::saying(&called, 16.0).spoken((110.0, 25.0), (80.0, 62.0), 1.0));
        shapes.push(verdict(hats[0] == call).placed(40.0, 25.0, 1.4));
    }
    Picture { width, height, shapes }
}

fn prisoner(position: usize, color: Option<Color>, mood: Mood) -> Node {
    let hat = color.map_or_else(hat::unknown, hat::draw);
    group().child(people::prisoner(position, mood, 0.0)).child(hat.at(0.0, -HAT_HEIGHT))
}
