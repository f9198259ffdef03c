//! The balance itself, the tray, and the key to the coins' marks.

use super::coin::{has_number, mark};
use super::places::{Places, RIM, TRAVEL};
use crate::figure::options::Layer;
use crate::figure::scene::lettering::{self, label, strong};
use crate::figure::scene::shapes::{Sprite, band, circle, group, line, numbers, outlined, path, rect, sprite, verdict};
use crate::figure::scene::{Node, memo, office, paint};
use crate::puzzles::balance::story::terms;
use crate::solver::balance::Place;
use crate::words::say;

/// How far above the shelf the beam turns.
const BEAM: f32 = 25.0;

const STAND: Sprite = &[
    ("M-17-5l11-24q6-8 12 0l11 24z", paint::WHITE),
    ("M-27 0v-3q0-4 4-4h46q4 0 4 4v3z", paint::WOOD),
    ("M0-28.5a3.5 3.5 0 1 0 .1 0z", paint::RED),
];

/// The counter, and the tray with a hollow for each coin.
pub fn counter(places: &Places) -> Node {
    memo(places.clone(), |places| {
        let [left, top, width, height] = places.tray;
        let front = band(places.width, places.shelf, places.height - places.shelf, paint::GROUND);
        let mut counter = group()
            .child(if places.layers.has(Layer::Scenery) { front } else { group() })
            .child(rect(left, top, width, height, 10.0, paint::CLOUD).stroke(paint::WOOD, 3.0))
            .child(office::plank(places.width, places.shelf));
        for coin in places.rules.all_coins().filter(|&coin| has_number(coin, places.home(coin).size)) {
            let home = places.home(coin);
            counter.push(circle(home.x - home.size / 24.0, home.y, 0.36 * home.size, paint::HAZE));
            // On a crowded pan its coin is a bead again.
            if places.has_featured() {
                counter.push(label(home.x - home.size / 24.0, home.y + 4.0, 12.0, paint::MUTED, &coin.to_string()));
            }
        }
        counter
    })
}

/// The beam and its pans, which say how many coins they hold. Two blocks keep it level until it is `freed`.
pub fn balance(places: &Places, tilt: f32, freed: f32, counts: [usize; 2]) -> Node {
    let (reach, pivot, shelf) = (places.reach(), places.pivot, places.shelf);
    let drop = tilt * TRAVEL;
    let beam = numbers("M# #L# #", &[pivot - reach, shelf - BEAM - drop, pivot + reach, shelf - BEAM + drop]);
    let (mut blocks, mut pans) = (outlined(), group());
    for (pan, count) in Place::PANS.into_iter().zip(counts) {
        let (x, y) = places.rim(pan, tilt);
        let height = (BEAM - 3.0) * (1.0 - freed);
        blocks.push(rect((x + pivot) / 2.0 + (x - pivot) / 6.0 - 7.0, shelf - height, 14.0, height, 1.5, paint::WOOD));
        pans.push(memo((places.pan_width / 2.0, count), dish).at(x, y));
    }
    group()
        .child(blocks)
        .child(line(&beam, paint::LINE, 9.0))
        .child(line(&beam, paint::STEEL, 5.0))
        .child(outlined().child(sprite(STAND)).at(pivot, shelf))
        .child(pans)
}

fn dish(&(half, count): &(f32, usize)) -> Node {
    let bowl = numbers("M# 0h#q-4 16-26 16H#q-22 0-26-16z", &[-half, 2.0 * half, 26.0 - half]);
    let shapes = outlined()
        .child(rect(-4.0, 12.0, 8.0, RIM - BEAM - 12.0, 0.0, paint::GREY))
        .child(circle(0.0, RIM - BEAM, 5.0, paint::WHITE))
        .child(path(&bowl, paint::STEEL));
    let text = if count > 0 { say!(balance.coins_on_pan, count) } else { String::new() };
    group().child(shapes).child(label(0.0, 12.3, 12.0, paint::LINE, &text))
}

/// What the marks mean: what a coin may be, or else what a plan `misses`.
pub fn key(places: &Places, misses: bool) -> Node {
    let mut entries = Vec::new();
    for way in places.rules.ways() {
        entries.push((mark(way), terms::mark(way, misses)));
    }
    entries.push((verdict(true).placed(0.0, 0.0, 0.62), say!(balance.key_tick, misses)));
    let width = |text: &str| 0.9 * lettering::width(text, 12.0) + 28.0;
    let total: f32 = entries.iter().map(|entry| width(&entry.1)).sum();
    let (mut key, mut x) = (group(), 12.0 - total / 2.0);
    for (sign, text) in entries {
        key = key.child(sign.at(x, 0.0)).child(label(x + 10.0, 4.0, 12.0, paint::INK, &text).starting());
        x += width(&text);
    }
    let y = places.height - if places.is_side_by_side() { 18.0 } else { 11.0 };
    key.placed(places.width / 2.0, y, (places.width / total).min(1.0))
}

/// The sign over the fake, once it is proven.
pub fn flag() -> Node {
    let text = say!(balance.flag_fake);
    let width = lettering::width(&text, 12.0) + 8.0;
    group().child(rect(-width / 2.0, -8.5, width, 17.0, 6.0, paint::BAD)).child(strong(
        0.0,
        4.2,
        12.0,
        paint::CARD,
        &text,
    ))
}
