//! Draws the site's icon and its social preview with the figures' own scenes. `scripts/artwork` runs it.
//!
//! Usage: `artwork icon` or `artwork preview`. The SVG goes to standard output.

use std::error::Error;

use hats_and_coins::figure::Moment;
use hats_and_coins::figure::options::Options;
use hats_and_coins::figure::scene::lettering::{label, strong};
use hats_and_coins::figure::scene::shapes::{circle, group, line, rect};
use hats_and_coins::figure::scene::{Frame, Layout, Node, Picture, paint, standalone};
use hats_and_coins::puzzles::Puzzle;
use hats_and_coins::puzzles::coins::CoinsPuzzle;
use hats_and_coins::puzzles::hats::HatsPuzzle;
use hats_and_coins::puzzles::hats::options::Color;
use hats_and_coins::puzzles::hats::scene::hat;
use hats_and_coins::site::words::shell;
use hats_and_coins::solver::Work;

fn main() -> Result<(), Box<dyn Error>> {
    let picture = match std::env::args().nth(1).as_deref() {
        Some("icon") => Picture { width: 64.0, height: 64.0, shapes: emblem() },
        Some("preview") => preview()?,
        _ => return Err("usage: artwork icon|preview".into()),
    };
    println!("{}", standalone(&picture, shell::NAME, false));
    Ok(())
}

/// A coin in a hat, on a square of 64.
fn emblem() -> Node {
    group()
        .child(circle(32.0, 42.0, 20.0, paint::YELLOW).stroke(paint::LINE, 2.5))
        .child(circle(32.0, 42.0, 13.5, paint::GLOW).stroke(paint::BRASS, 2.0))
        .child(line("M26 47q6 5 12 0M27 40.5v1M37 40.5v1", paint::LINE, 2.6))
        .child(hat::draw(Color::Red).transformed("translate(# #) rotate(14) scale(1 .8)", &[34.0, 30.0]))
}

/// Both puzzles as they are posed, which gives neither away.
fn preview() -> Result<Picture, Box<dyn Error>> {
    let shapes = group()
        .child(rect(0.0, 0.0, 1200.0, 630.0, 0.0, paint::PAPER))
        .child(emblem().placed(228.0, 34.0, 1.9))
        .child(strong(366.0, 132.0, 92.0, paint::INK, shell::NAME).starting())
        .child(label(600.0, 200.0, 34.0, paint::MUTED, "Two puzzles to play, solve and share"))
        .child(framed(&stage::<HatsPuzzle>("prisoners=7&seed=3", Layout::Medium)?, 40.0))
        .child(framed(&stage::<CoinsPuzzle>("", Layout::Medium)?, 644.0));
    Ok(Picture { width: 1200.0, height: 630.0, shapes })
}

fn stage<P: Puzzle>(query: &str, layout: Layout) -> Result<Picture, Box<dyn Error>> {
    let (puzzle, settings) = P::from_options(&Options::from_query(query))?;
    let story = Work::new(|meter| async move { puzzle.story(&settings, &meter).await }).finish();
    Ok(story.stage(&Frame::new(layout, Moment::complete(0))))
}

fn framed(picture: &Picture, x: f32) -> Node {
    let (y, height) = (256.0, 328.0);
    let width = picture.width * height / picture.height;
    let scene = picture.svg().num("x", x).num("y", y).num("width", width).num("height", height);
    group().child(scene).child(rect(x, y, width, height, 4.0, paint::NONE).stroke(paint::LINE, 5.0))
}
