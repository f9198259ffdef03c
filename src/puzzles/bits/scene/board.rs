//! A square of cards on the wall, and whoever stands beside it. It is laid out for the narrowest picture.

use super::HEIGHT;
use crate::figure::scene::assayer::{self, Mood};
use crate::figure::scene::bubble::Bubble;
use crate::figure::scene::lettering::{label, strong};
use crate::figure::scene::motion::pop;
use crate::figure::scene::shapes::{band, circle, group, path, rect};
use crate::figure::scene::{Node, memo, office, paint};
use crate::puzzles::bits::options::digit;
use crate::solver::bits::Check;

pub const WIDTH: f32 = 340.0;
/// Where the one beside the board stands.
pub const FEET: (f32, f32) = (38.0, HEIGHT - 10.0);
/// The middle of the board, and the most that its side can be. `pages/lesson.css` puts buttons over it.
const MIDDLE: (f32, f32) = (196.0, 136.0);
const ROOM: f32 = 228.0;
/// The side of a card as it is drawn, before it is scaled.
const CARD: f32 = 40.0;

#[derive(Clone, Copy)]
pub struct Board {
    side: usize,
    /// From one card to the next.
    pub pitch: f32,
}

impl Board {
    pub fn new(side: usize) -> Self {
        Self { side, pitch: (ROOM / side as f32).min(64.0) }
    }

    fn half(self) -> f32 {
        self.pitch * self.side as f32 / 2.0
    }

    /// The middle of a position's card.
    pub fn place(self, position: usize) -> (f32, f32) {
        let along = |index: usize| self.pitch * (index as f32 + 0.5) - self.half();
        (MIDDLE.0 + along((position - 1) % self.side), MIDDLE.1 + along((position - 1) / self.side))
    }

    /// Moves a drawing's origin there.
    pub fn put(self, position: usize, drawing: Node) -> Node {
        let (x, y) = self.place(position);
        drawing.at(x, y)
    }

    /// Half the side of a card.
    pub fn radius(self) -> f32 {
        0.41 * self.pitch
    }

    /// The bare board. The last row and column are tinted if it `marks_checks`.
    pub fn backing(self, marks_checks: bool) -> Node {
        let (half, pitch) = (self.half(), self.pitch);
        let ground = if marks_checks { paint::MINT } else { paint::STONE };
        let whole = rect(-half - 2.0, -half - 2.0, 2.0 * half + 4.0, 2.0 * half + 4.0, 9.0, ground);
        let message = rect(-half, -half, 2.0 * half - pitch, 2.0 * half - pitch, 7.0, paint::STONE);
        group().child(whole.stroke(paint::LINE, 2.0)).child(message).at(MIDDLE.0, MIDDLE.1)
    }

    /// A card, centred on the origin. A place that has none yet is dashed.
    pub fn card(self, bit: Option<bool>, number: Option<usize>) -> Node {
        let face = memo((bit, number.is_some()), |&(bit, is_numbered)| {
            let shape = |fill| rect(-CARD / 2.0, -CARD / 2.0, CARD, CARD, 6.0, fill).stroke(paint::LINE, 2.0);
            let (x, y, size) = if is_numbered { (5.0, 15.0, 24.0) } else { (0.0, 9.5, 26.0) };
            let Some(is_one) = bit else { return shape(paint::NONE).dashed() };
            let fill = if is_one { paint::YELLOW } else { paint::WHITE };
            group().child(shape(fill)).child(strong(x, y, size, paint::LINE, digit(bit)))
        });
        let size = (CARD * 5.2 / self.radius()).max(10.0);
        let number = number.filter(|_| bit.is_some());
        let number = number.map(|it| label(-17.5, 0.8 * size - 17.5, size, paint::LINE, &it.to_string()).starting());
        number.into_iter().fold(group().child(face), Node::child).placed(0.0, 0.0, 2.0 * self.radius() / CARD)
    }

    /// A stripe behind a line of cards. The rows come first, from 0, and then the columns.
    pub fn stripe(self, line: usize, paint: paint::Paint) -> Node {
        let (half, along) = (self.half(), self.pitch * (line % self.side) as f32 - self.half());
        let (x, y, width, height) = match line < self.side {
            true => (-half, along, 2.0 * half, self.pitch),
            false => (along, -half, self.pitch, 2.0 * half),
        };
        rect(MIDDLE.0 + x, MIDDLE.1 + y, width, height, 7.0, paint)
    }

    pub fn odd_stripe(self, line: usize) -> Node {
        self.stripe(line, paint::RED).tint(0.75)
    }

    /// A line's number of ones, at its end. It shows whether that fails once it `is_judged`.
    pub fn count(self, line: usize, check: Check, is_judged: bool, shown: f32) -> Node {
        let (fill, ink) = match is_judged {
            true if check.fails => (paint::BAD, paint::CARD),
            true => (paint::CARD, paint::GOOD),
            false => (paint::CARD, paint::INK),
        };
        let ((x, y), beyond) = (self.place(check.position), self.pitch / 2.0 + 16.0);
        let (x, y) = if line < self.side { (x + beyond, y) } else { (x, y + beyond) };
        let disc = group().child(circle(0.0, 0.0, 11.5, fill).stroke(ink, 1.5));
        let disc = disc.child(strong(0.0, 5.5, 15.0, ink, &check.ones.to_string()));
        if shown > 0.0 { disc.placed(x, y, pop(shown)) } else { group() }
    }

    /// A ring round a card.
    pub fn ring(self, position: usize, paint: paint::Paint) -> Node {
        let half = self.pitch / 2.0;
        let shape = || rect(-half, -half, 2.0 * half, 2.0 * half, 10.0, paint::NONE);
        self.put(position, group().child(shape().stroke(paint::CARD, 8.0)).child(shape().stroke(paint, 4.5)))
    }
}

/// The wall and the counter, for a picture of any `width`.
pub fn room(width: f32) -> Node {
    group()
        .child(office::wall(width, FEET.1, false))
        .child(band(width, FEET.1, HEIGHT, paint::WOOD))
        .child(office::plank(width, FEET.1))
}

/// The one who finds the flip.
pub fn finder(mood: Mood, is_blindfolded: bool) -> Node {
    let blindfold = path("M-25-76h51v20h-51zM-25-68l-11-7 1 13z", paint::COAT).stroke(paint::LINE, 2.0);
    let figure = group().child(assayer::draw(mood)).child(if is_blindfolded { blindfold } else { group() });
    figure.placed(FEET.0, FEET.1, 0.95)
}

/// What is said beside the board.
pub fn remark(words: &str, shown: f32) -> Node {
    let bubble = Bubble::remarking(words, 62.0).within(62.0);
    let centre = (FEET.0 + 1.0, 172.0 - bubble.height / 2.0);
    Bubble { width: bubble.width + 10.0, ..bubble }.spoken(centre, (FEET.0, 186.0), shown)
}
