//! Piles of coins, their marks and the scale. A pile stands on the origin.

use super::containers;
use super::places::Places;
use super::stacks::Look;
use crate::figure::scene::lettering::{self, strong};
use crate::figure::scene::motion::scatter;
use crate::figure::scene::shapes::{group, line, numbers, path, rect, verdict};
use crate::figure::scene::{Node, memo, paint, scale};
use crate::puzzles::coins::options::Telling;
use crate::solver::coins::Status;
use crate::words::say;

fn coin_width(pitch: f32) -> f32 {
    (pitch * 0.84).min(40.0)
}

/// The height of a full stack.
pub fn stack_height(places: &Places) -> f32 {
    height(places, places.coins)
}

/// The height of a stack that has this many coins `left`, or of whatever holds them.
pub fn height(places: &Places, left: u32) -> f32 {
    match places.telling {
        Telling::Stacks => places.thickness * places.drawn(left) as f32,
        _ => containers::SIZE.1 * container_scale(places),
    }
}

fn container_scale(places: &Places) -> f32 {
    (places.counter.pitch / containers::SIZE.0).min(if places.is_side_by_side() { 1.5 } else { 1.04 })
}

/// A stack that has this many coins `left`, or the bag or bottle that holds them.
pub fn stack(places: &Places, left: u32, fake: bool) -> Node {
    let pitch = places.counter.pitch;
    let container = match places.telling {
        Telling::Stacks => return group().child(gap(places, pitch, left)).child(pile(places, pitch, left, fake)),
        Telling::Bags => containers::bag(left == 0, fake),
        Telling::Pills => {
            containers::bottle((left * containers::MOST_PILLS.min(places.coins)).div_ceil(places.coins), fake)
        }
    };
    container.placed(0.0, 0.0, container_scale(places))
}

/// The outlines of some coins of a pile, and a line along the middle of each.
fn coins(thickness: f32, pitch: f32, levels: std::ops::Range<u32>) -> (String, String) {
    let radius = thickness * 0.35;
    let flat = coin_width(pitch) - 2.0 * radius;
    let (mut outlines, mut middles) = (String::new(), String::new());
    for level in levels {
        let (x, y) = (1.6 * scatter(level as usize) - 0.8 - flat / 2.0, -thickness * level as f32);
        let half = thickness / 2.0;
        let values = [x, y, flat, radius, half, -thickness, -flat, radius, half, thickness];
        outlines += &numbers("M# #h#a# # 0 0 0 0 #h#a# # 0 0 0 0 #z", &values);
        middles += &numbers("M# #h#", &[x + 1.0, y - half, flat - 2.0]);
    }
    (outlines, middles)
}

/// Real coins are gold and shine. Fakes are grey and pitted. A pile that is drawn short has a break in it.
pub fn pile(places: &Places, pitch: f32, count: u32, fake: bool) -> Node {
    let drawn = places.drawn(count);
    let of_pills = places.telling == Telling::Pills;
    let pitch = if of_pills { (3.2 * places.thickness).max(16.0).min(pitch) } else { pitch };
    memo(Pile { drawn, broken: drawn != count, fake, of_pills, thickness: places.thickness, pitch }, draw_pile)
}

#[derive(PartialEq)]
struct Pile {
    drawn: u32,
    broken: bool,
    fake: bool,
    of_pills: bool,
    thickness: f32,
    pitch: f32,
}

fn draw_pile(&Pile { drawn, broken, fake, of_pills, thickness, pitch }: &Pile) -> Node {
    let (outlines, middles) = coins(thickness, pitch, 0..drawn);
    let (fill, dashes, grain) =
        if fake { (paint::SLATE, "0 4", paint::LINE) } else { (paint::YELLOW, "5 99", paint::WHITE) };
    let fill = if of_pills { containers::pill_paint(fake) } else { fill };
    let mut pile = group()
        .child(path(&outlines, fill).stroke(if fake || of_pills { paint::LINE } else { paint::BRASS }, 1.2))
        .child(line(&middles, grain, thickness * 0.22).attr("stroke-dasharray", dashes));
    if broken {
        let half = coin_width(pitch) / 2.0 + 1.5;
        let cut = numbers("M# #l# -7v-5l# 7z", &[-half, -thickness * 4.0, 2.0 * half, -2.0 * half]);
        pile.push(path(&cut, paint::SKY).stroke(paint::BRASS, 1.2));
    }
    pile
}

/// The ghosts of the coins that a stack has given.
fn gap(places: &Places, pitch: f32, left: u32) -> Node {
    let (left, full) = (places.drawn(left), places.drawn(places.coins));
    if left == full {
        return group();
    }
    memo((left..full, places.thickness, pitch), |(levels, thickness, pitch)| {
        line(&coins(*thickness, *pitch, levels.clone()).0, paint::MUTED, 1.0).num("stroke-opacity", 0.25)
    })
}

/// A frame round a stack that is convicted or picked out.
pub fn spotlight(places: &Places, look: &Look) -> Node {
    let (pitch, top) = (places.counter.pitch.min(56.0), stack_height(places) + 14.0);
    let frame = || rect(-pitch / 2.0, -top, pitch, top + 29.0, 8.0, paint::CARD).tint(0.8);
    match look.status {
        Status::Convicted => frame().stroke(paint::BAD, 2.0).opacity(look.marked),
        _ if look.chosen => frame().stroke(paint::INK, 2.0).dashed(),
        _ => group(),
    }
}

/// The sign over a fake stack. Where a word would cover the neighbours' signs, it is a cross.
pub fn flag(pitch: f32) -> Node {
    let word = say!(coins.fake);
    let half = lettering::width(&word, 12.0) / 2.0 + 3.2;
    if pitch < 2.0 * half - 5.0 {
        return verdict(false);
    }
    group().child(rect(-half, -9.5, 2.0 * half, 19.0, 6.0, paint::BAD)).child(strong(
        0.0,
        4.2,
        12.0,
        paint::CARD,
        &word,
    ))
}

/// The scale, with `display` on its screen.
pub fn scale(places: &Places, dip: f32, display: &str) -> Node {
    let (half, pan) = (places.pan.width / 2.0 + 6.0, places.pan.y - places.shelf + dip);
    scale::draw(half, pan, display).at(places.pan.centre, places.shelf)
}
