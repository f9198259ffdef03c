//! One card, or a pile of them, centred on the origin.

use super::signs;
use crate::figure::options::Color;
use crate::figure::scene::lettering::{self, strong};
use crate::figure::scene::motion::pop;
use crate::figure::scene::shapes::{group, line, numbers, only_if, rect};
use crate::figure::scene::{Node, headwear, memo, paint};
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
        let (width, count) = (width(story), self.deals.len());
        let (right, bottom) = (width / 2.0, HEIGHT / 2.0);
        let paper = memo(width, |&width| {
            rect(-width / 2.0, -HEIGHT / 2.0, width, HEIGHT, 7.0, paint::CARD).stroke(paint::MUTED, 1.2)
        });
        let (hats, marks) = if shows_counts(story) { self.counts(story) } else { self.hats(story) };
        let face = group()
            .child(only_if(count > 1, || paper.clone().at(3.0, 3.0)))
            .child(paper.clone())
            .child(hats)
            .child(only_if(count > 1, || pile_size(count, right)));
        let glow = || rect(-right - 4.5, -bottom - 4.5, width + 9.0, HEIGHT + 9.0, 10.0, paint::GLOW);
        // One stroke, so that the hats under it can still be read, and any counts too.
        let stroke = || {
            let start = if shows_counts(story) { 2.0 } else { bottom - 5.0 };
            let stroke = [4.0 - right, start, (width - 8.0) * self.crossed, (5.0 - bottom - start) * self.crossed];
            line(&numbers("M# #l# #", &stroke), paint::INK, if self.is_lit { 2.0 } else { 3.0 })
        };
        group()
            .child(only_if(self.fits, || group().child(glow()).child(paper)))
            .child(face.opacity(if self.is_lit { 1.0 } else { 1.0 - 0.45 * self.crossed }))
            .child(only_if(self.crossed > 0.0, stroke))
            .child(marks)
            .child(self.stamp.map_or_else(group, |stamp| stamp.placed(right - 4.0, 4.0 - bottom, pop(self.crossed))))
    }

    /// How many hats there are of each colour, and the marks of those who would know.
    fn counts(&self, story: &SilenceStory) -> (Node, Node) {
        let (mut counts, mut marks, top, knowers) = (group(), group(), self.deals[0], self.knowers.0);
        for (index, count) in story.rules.worn(top).into_iter().enumerate() {
            let x = 32.0 * index as f32 - 16.0;
            counts.push(headwear::draw(story.colors[index]).placed(x, -1.0, 0.56));
            counts.push(strong(x, 17.0, 15.0, paint::INK, &["×", &count.to_string()].concat()));
            if !(if index == 0 { knowers - top } else { knowers & top }).is_empty() {
                marks.push(self.knows(x + 10.0, -20.0));
            }
        }
        (counts, marks)
    }

    /// Each one's hat over their number, and the marks of those who would know.
    fn hats(&self, story: &SilenceStory) -> (Node, Node) {
        let (people, top) = (story.rules.people, self.deals[0]);
        let varied = self.deals.iter().fold(People::NOBODY, |varied, &deal| varied | (deal ^ top));
        let (mut rings, mut marks) = (group(), group());
        for position in self.ringed.positions() {
            let ring = rect(column(position, people) - 12.0, 2.0 - HEIGHT / 2.0, 24.0, HEIGHT - 4.0, 8.0, paint::GLOW);
            rings.push(ring.stroke(paint::LINE, 1.5));
        }
        for position in self.knowers.0.positions() {
            marks.push(self.knows(column(position, people) + 5.0, -22.0));
        }
        let hats = group()
            .child(rings)
            .child(memo((people, story.colors, top, varied), row_of_hats))
            .child(memo((people, self.marked), row_of_numbers));
        (hats, marks)
    }

    fn knows(&self, x: f32, y: f32) -> Node {
        signs::knows().placed(x, y, pop(self.knowers.1))
    }
}

/// How far from the middle of a card someone's hat is.
fn column(position: usize, people: usize) -> f32 {
    PITCH * (position as f32 - 0.5 - people as f32 / 2.0)
}

fn row_of_hats(&(people, colors, deal, varied): &(usize, [Color; 2], Deal, People)) -> Node {
    // Some hats have wider brims than the classic two.
    let scale = if colors.iter().all(|color| matches!(color, Color::Red | Color::Blue)) { 0.55 } else { 0.48 };
    let hat = |position| match varied.has(position) {
        true => strong(column(position, people), -3.0, 15.0, paint::MUTED, "?"),
        false => headwear::draw(colors[usize::from(deal.hat(position))]).placed(column(position, people), 1.0, scale),
    };
    (1..=people).map(hat).fold(group(), Node::child)
}

fn row_of_numbers(&(people, marked): &(usize, People)) -> Node {
    let number = |position| signs::number(position, marked.has(position)).placed(column(position, people), 13.0, 0.9);
    (1..=people).map(number).fold(group(), Node::child)
}

/// The number of cards in a pile, on its lower corner.
fn pile_size(count: usize, right: f32) -> Node {
    memo((count, right), |&(count, right)| {
        let (text, top) = (say!(silence.pile_size, count), HEIGHT / 2.0 - 3.0);
        let length = lettering::width(&text, 11.0) + 6.0;
        let tag = rect(right + 6.0 - length, top, length, 13.0, 6.0, paint::MUTED);
        group().child(tag).child(strong(right + 6.0 - length / 2.0, top + 10.5, 11.0, paint::CARD, &text))
    })
}
