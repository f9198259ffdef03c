//! One card, or a pile of them, centred on the origin.

use super::signs;
use crate::figure::options::Color;
use crate::figure::scene::lettering::{self, strong};
use crate::figure::scene::motion::pop;
use crate::figure::scene::shapes::{group, line, numbers, rect};
use crate::figure::scene::{Node, headwear, paint};
use crate::puzzles::silence::story::{SilenceStory, piles};
use crate::solver::silence::{Deal, People};
use crate::words::say;

pub const HEIGHT: f32 = 48.0;
const PITCH: f32 = 22.0;

#[derive(Default)]
pub struct Card<'a> {
    /// A pile shows only the hats that all of its deals share.
    pub deals: &'a [Deal],
    /// The one whom the picture is about.
    pub marked: People,
    /// Who would know their hat on it, and how far that has appeared.
    pub knowers: (People, f32),
    /// Whether it has the hats that are really seen.
    pub fits: bool,
    /// Whose hat is the same on every card that is left.
    pub ringed: People,
    pub crossed: f32,
    /// Whether it stays bright when crossed out, because the picture is about it.
    pub is_lit: bool,
    /// Whose answer crossed it out, or that it should not have been.
    pub stamp: Option<Node>,
}

pub fn shows_counts(story: &SilenceStory) -> bool {
    story.is_piled() && piles::is_by_count(&story.rules)
}

pub fn width(story: &SilenceStory) -> f32 {
    PITCH * if shows_counts(story) { 3.0 } else { story.rules.people as f32 } + 6.0
}

impl Card<'_> {
    pub fn draw(self, story: &SilenceStory) -> Node {
        let (width, top, (knowers, known)) = (width(story), self.deals[0], self.knowers);
        let (right, bottom) = (width / 2.0, HEIGHT / 2.0);
        let paper = || rect(-right, -bottom, width, HEIGHT, 7.0, paint::CARD).stroke(paint::MUTED, 1.2);
        let knows = |x: f32, y: f32| signs::knows().placed(x, y, pop(known));
        let (mut face, mut marks) = (group(), group());
        if self.deals.len() > 1 {
            face.push(paper().at(3.0, 3.0));
        }
        face.push(paper());
        if shows_counts(story) {
            for (index, count) in story.rules.worn(top).into_iter().enumerate() {
                let x = 32.0 * index as f32 - 16.0;
                face.push(headwear::draw(story.colors[index]).placed(x, -1.0, 0.56));
                face.push(strong(x, 17.0, 15.0, paint::INK, &["×", &count.to_string()].concat()));
                if !(if index == 0 { knowers - top } else { knowers & top }).is_empty() {
                    marks.push(knows(x + 10.0, -20.0));
                }
            }
        } else {
            // Some hats have wider brims than the classic two.
            let hat_scale =
                if story.colors.iter().all(|color| matches!(color, Color::Red | Color::Blue)) { 0.55 } else { 0.48 };
            let varied = self.deals.iter().fold(People::NOBODY, |varied, &deal| varied | (deal ^ top));
            for position in 1..=story.rules.people {
                let x = PITCH * (position as f32 - 0.5) + 3.0 - right;
                if self.ringed.has(position) {
                    face.push(
                        rect(x - 12.0, 2.0 - bottom, 24.0, HEIGHT - 4.0, 8.0, paint::GLOW).stroke(paint::LINE, 1.5),
                    );
                }
                face.push(match varied.has(position) {
                    true => strong(x, -3.0, 15.0, paint::MUTED, "?"),
                    false => headwear::draw(story.color(top, position)).placed(x, 1.0, hat_scale),
                });
                face.push(signs::number(position, self.marked.has(position)).placed(x, 13.0, 0.9));
                if knowers.has(position) {
                    marks.push(knows(x + 5.0, -22.0));
                }
            }
        }
        if self.deals.len() > 1 {
            let count = say!(silence.pile_size, count = self.deals.len());
            let length = lettering::width(&count, 11.0) + 6.0;
            face.push(rect(right + 6.0 - length, bottom - 5.0, length, 13.0, 6.0, paint::MUTED));
            face.push(strong(right + 6.0 - length / 2.0, bottom + 5.5, 11.0, paint::CARD, &count));
        }
        let mut card = group();
        if self.fits {
            card.push(rect(-right - 4.5, -bottom - 4.5, width + 9.0, HEIGHT + 9.0, 10.0, paint::GLOW));
            card.push(paper());
        }
        card.push(face.opacity(if self.is_lit { 1.0 } else { 1.0 - 0.45 * self.crossed }));
        if self.crossed > 0.0 {
            // One stroke, so that the hats under it can still be read, and any counts too.
            let start = if shows_counts(story) { 2.0 } else { bottom - 5.0 };
            let stroke = [4.0 - right, start, (width - 8.0) * self.crossed, (5.0 - bottom - start) * self.crossed];
            card.push(line(&numbers("M# #l# #", &stroke), paint::INK, if self.is_lit { 2.0 } else { 3.0 }));
        }
        let stamp = self.stamp.map(|stamp| stamp.placed(right - 4.0, 4.0 - bottom, pop(self.crossed)));
        stamp.into_iter().fold(card.child(marks), Node::child)
    }
}
