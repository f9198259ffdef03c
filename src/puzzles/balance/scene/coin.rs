//! Coins, and the marks that say what each may be: a balloon for light, a weight for heavy and a tick for real.

use super::places::{CELL, Spot};
use crate::figure::scene::lettering::strong;
use crate::figure::scene::motion::{during, pop};
use crate::figure::scene::paint::{self, NONE, Paint};
use crate::figure::scene::shapes::{Sprite, circle, disc, group, line, numbers, path, sprite, verdict};
use crate::figure::scene::{Node, memo};
use crate::solver::balance::Way;

const HEAVY: Paint = paint::BLUE;
const LIGHT: Paint = paint::PINK;

const WEIGHT: Sprite = &[("M0-6.6a2.2 2.2 0 1 0 .1 0z", paint::STEEL), ("M-3.4-2.6h6.8l2.8 8.2h-12.4z", HEAVY)];
const BALLOON: Sprite = &[("M0 5q1 3-2 5", NONE), ("M0 5.5c-8-3-7-13 0-13s8 10 0 13z", LIGHT)];

/// The mark for a way that a coin may differ, centred on the origin.
pub fn mark(way: Way) -> Node {
    memo(way, |&way| group().stroke(paint::LINE, 1.2).child(sprite([WEIGHT, BALLOON][way as usize])))
}

/// Whether a coin of this size has room for its number. A smaller one is drawn as a bead.
pub fn has_number(coin: usize, size: f32) -> bool {
    size >= if coin < 100 { 25.0 } else { 31.0 }
}

/// How one coin is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub coin: usize,
    /// Whether it may be heavy and whether it may be light, before a change and after.
    pub ways: [[bool; 2]; 2],
    /// How far that change has come, from 0 to 1.
    pub marked: f32,
    pub is_fake: bool,
    /// The colour of a ring round it, if it is picked out.
    pub ring: Option<Paint>,
}

/// Real coins are gold and shine. Fakes are grey and pitted.
fn face(coin: usize, is_fake: bool) -> Node {
    memo((coin, is_fake), |&(coin, is_fake)| {
        let (fill, edge, grain) = match is_fake {
            true => (paint::SLATE, paint::LINE, line("M-7-9h0M4-11h0M-11 5h0M-2 11h0M11-2h0", paint::LINE, 1.6)),
            false => (paint::YELLOW, paint::BRASS, line("M-11-4a12 12 0 0 1 7-7", paint::WHITE, 1.8)),
        };
        let size = if coin < 100 { 16.0 } else { 12.0 };
        let number = strong(0.0, 0.35 * size, size, paint::LINE, &coin.to_string());

        group().child(circle(0.0, 0.0, 15.0, fill).stroke(edge, 1.5)).child(grain).child(number)
    })
}

/// A coin that says nothing of what it may be.
pub fn unmarked(coin: usize, Spot { x, y, size }: Spot) -> Node {
    group().child(face(coin, false)).placed(x, y, size / CELL)
}

impl Look {
    pub fn draw(&self, Spot { x, y, size }: Spot) -> Node {
        // A coin whose marks are not changing is drawn only once.
        let at_rest = |ways| Self { ways: [ways; 2], marked: 1.0, ..*self };
        let look = match self.marked {
            0.0 => at_rest(self.ways[0]),
            _ if self.marked == 1.0 || self.ways[0] == self.ways[1] => at_rest(self.ways[1]),
            _ => *self,
        };
        group().child(memo(look, Self::shapes)).placed(x - size / 24.0, y, size / CELL)
    }

    fn shapes(&self) -> Node {
        let ([before, after], marked) = (self.ways, self.marked);
        let shown = |before: bool, after: bool| {
            if before == after {
                f32::from(after)
            } else if after {
                marked
            } else {
                1.0 - marked
            }
        };
        let real = shown(before == [false; 2], after == [false; 2]);
        let mut coin = group().child(match self.ring {
            Some(paint) => circle(0.0, 0.0, 18.0, paint::CARD).stroke(paint, 2.2),
            None => group(),
        });
        coin.push(face(self.coin, self.is_fake).opacity(1.0 - 0.3 * real));
        // A weight that is ruled out drops off, and a balloon floats away.
        for (way, y, flight) in [(Way::Heavier, 10.4, 30.0), (Way::Lighter, -12.5, -44.0)] {
            let there = shown(before[way as usize], after[way as usize]);
            let gone = 1.0 - there;
            coin.push(match there > 0.0 {
                true => mark(way).at(14.2, y + flight * gone * gone).opacity(2.5 * there),
                false => group(),
            });
        }
        let grown = 0.62 * pop(during(real, 0.6, 1.0));
        coin.child(if real > 0.6 { verdict(true).placed(12.0, -11.0, grown) } else { group() })
    }
}

/// Coins too small for numbers, each with its mark on its face. All the shapes of one colour are one path.
#[derive(Default)]
pub struct Beads {
    suspect: String,
    real: String,
    weights: String,
    balloons: String,
    ticks: String,
}

impl Beads {
    pub fn add(&mut self, look: &Look, Spot { x, y, size }: Spot) {
        let ways = look.ways[usize::from(look.marked > 0.5)];
        *if ways == [false; 2] { &mut self.real } else { &mut self.suspect } += &disc(x, y, 0.44 * size);
        let r = 0.28 * size;
        match ways {
            [true, true] => {}
            [true, false] => {
                self.weights += &numbers("M# #h#L# #H#z", &[x - r / 2.0, y - r, r, x + r, y + 0.8 * r, x - r])
            }
            [false, true] => self.balloons += &disc(x, y, 1.1 * r),
            [false, false] => self.ticks += &numbers("M# #l# #l# #", &[x - 0.7 * r, y, r / 2.0, r / 2.0, 0.9 * r, -r]),
        }
    }

    pub fn draw(&self) -> Node {
        group()
            .child(path(&self.real, paint::YELLOW).tint(0.3))
            .child(line(&self.ticks, paint::GOOD, 1.2))
            .child(path(&self.suspect, paint::YELLOW).stroke(paint::BRASS, 0.8))
            .child(path(&self.weights, HEAVY))
            .child(path(&self.balloons, LIGHT))
    }
}
