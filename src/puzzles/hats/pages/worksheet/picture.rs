//! Prisoners for paper: no scenery to spend ink on, and every colour named for a greyscale printer.

use crate::figure::scene::lettering::{label, strong};
use crate::figure::scene::shapes::{group, line, numbers, rect};
use crate::figure::scene::{Node, Picture, paint};
use crate::figure::widgets::div;
use crate::figure::words::{listed, number};
use crate::puzzles::hats::options::{Color, Telling};
use crate::puzzles::hats::scene::hat;
use crate::puzzles::hats::scene::people::{self, Mood};
use crate::puzzles::hats::story::HatsStory;
use crate::teaching::worksheet::picture;
use crate::words::say;

/// How many prisoners fit across the page.
pub const ROW: usize = 10;
/// Two pictures make a row on paper, and one fits a phone.
const PER_PICTURE: usize = 5;

const PITCH: f32 = 68.0;
const GROUND: f32 = 101.0;
const SCALE: f32 = 0.72;

/// One prisoner in a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub position: usize,
    pub hat: Shown,
    pub call: Shown,
}

/// How a hat or a call appears.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shown {
    As(Color),
    /// For the pupil to find.
    Asked,
    Hidden,
}

/// The whole line: the first `drawn` as `spot` has them, and then only the hats, in tens.
pub fn line_of(story: &HatsStory, drawn: usize, spot: impl Fn(usize) -> Spot) -> Node {
    let spots: Vec<Spot> = (1..=drawn).map(spot).collect();
    let rows = spots.chunks(PER_PICTURE).map(|spots| prisoners(story.telling, spots, PER_PICTURE).svg());
    let line = div("").child(rows.fold(picture("paper-prisoners", &description(&spots)), Node::child));
    let rest: Vec<Color> = story.run.setup().hats()[drawn..].iter().map(|&hat| story.color(hat)).collect();
    if rest.is_empty() {
        return line;
    }
    let colors = listed(&rest.iter().map(|color| color.name()).collect::<Vec<_>>());
    line.child(rest.chunks(ROW).map(small_hats).fold(picture("paper-hats", &say!(hats.spot_rest, colors)), Node::child))
}

/// Short lines, side by side.
pub fn cards(telling: Telling, cards: &[[Spot; 3]]) -> Node {
    let card = |spots: &[Spot; 3]| picture("", &description(spots)).child(prisoners(telling, spots, spots.len()).svg());
    cards.iter().map(card).fold(div("paper-cards"), Node::child)
}

/// Up to ten hats, with a gap after the fifth.
fn small_hats(colors: &[Color]) -> Node {
    let hat = |(index, &color)| hat::draw(color).at(24.0 + 44.0 * index as f32 + 18.0 * (index / 5_usize) as f32, 38.0);
    Picture { width: 462.0, height: 44.0, shapes: colors.iter().enumerate().map(hat).fold(group(), Node::child) }.svg()
}

/// A picture of prisoners, for those who cannot see it.
fn description(spots: &[Spot]) -> String {
    let describe = |&Spot { position, hat, call }: &Spot| match (hat, call) {
        (Shown::As(hat), Shown::As(call)) => say!(hats.spot_wears_and_called, position, hat, call),
        (Shown::As(hat), _) => say!(hats.spot_wears, position, hat),
        (_, Shown::As(call)) => say!(hats.spot_called, position, call),
        _ => say!(hats.spot_asked, position),
    };
    spots.iter().map(describe).collect::<Vec<_>>().join(" ")
}

/// Prisoners over their numbers and calls, in a picture with room for `places`.
fn prisoners(telling: Telling, spots: &[Spot], places: usize) -> Picture {
    let ground = line(&numbers("M0 #h#", &[GROUND, PITCH * spots.len() as f32]), paint::MUTED, 1.0);
    let mut shapes = group().child(ground);
    for (index, spot) in spots.iter().enumerate() {
        shapes.push(column(telling, spot).at(PITCH * (index as f32 + 0.5), GROUND));
    }
    Picture { width: PITCH * places as f32, height: GROUND + 49.0, shapes }
}

fn column(telling: Telling, spot: &Spot) -> Node {
    let (mood, hat, name) = match spot.hat {
        Shown::As(color) => (Mood::Waiting, hat::draw(color), color.name()),
        Shown::Asked => (Mood::Thinking, hat::unknown(), String::new()),
        Shown::Hidden => (Mood::Calling, group(), String::new()),
    };
    let figure = group().child(telling.person(spot.position, mood, 0.0)).child(hat.at(0.0, -people::HAT_HEIGHT));
    let faded = if spot.hat == Shown::Hidden { 0.45 } else { 1.0 };
    let frame = rect(-30.0, 20.0, 60.0, 27.0, 7.0, paint::CARD).stroke(paint::INK, 1.2);
    let call = match spot.call {
        Shown::As(color) => group().child(frame).child(strong(0.0, 38.0, 13.0, paint::INK, &color.name())),
        Shown::Asked => frame,
        Shown::Hidden => group(),
    };
    group()
        .child(figure.placed(0.0, 0.0, SCALE).opacity(faded))
        .child(label(0.0, 11.0 - GROUND, 12.0, paint::INK, &name))
        .child(strong(0.0, 15.0, 12.0, paint::INK, &number(spot.position)))
        .child(call)
}
