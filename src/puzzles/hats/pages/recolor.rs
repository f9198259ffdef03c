//! Changing the colours in a deal.

use super::sandbox::read;
use crate::figure::options::{Choice, Options};
use crate::puzzles::Puzzle;
use crate::puzzles::hats::options::{Color, HatsPuzzle, deal_text, names, read_colors};
use crate::solver::{Dice, Purpose};

/// The options with `count` hats of one colour, reached by changing as few hats as can be.
pub fn mixed(options: &Options, color: u8, count: usize) -> Options {
    let Ok((puzzle, settings)) = HatsPuzzle::from_options(options) else { return options.clone() };
    let (mut hats, colors) = (puzzle.setup.hats().to_vec(), puzzle.setup.colors());
    let worn = hats.iter().filter(|&&hat| hat == color).count();
    let adding = count > worn;
    let mut candidates: Vec<usize> = (0..hats.len()).filter(|&index| (hats[index] == color) != adding).collect();
    let mut dice = Dice::new(settings.seed, Purpose::Trial);
    for _ in 0..count.abs_diff(worn).min(candidates.len()) {
        let index = candidates.swap_remove(dice.roll(candidates.len() as u32) as usize);
        hats[index] = if adding { color } else { (color + 1 + dice.roll(u32::from(colors) - 1) as u8) % colors };
    }
    options.with(names::HATS, &deal_text(&hats))
}

/// The options with a given deal written so that, under the new `colors`, each hat keeps its colour. A colour that
/// goes is replaced by one that nobody wears. If there is none, the deal is written by name, and so contradicts them.
pub fn recolored(options: &Options, colors: &str) -> Options {
    let worn = |options: &Options| -> Option<Vec<Color>> {
        let deal = [names::COLORS, names::HATS].map(|name| (name, options.raw(name).into()));
        let puzzle = read(&Options::default().changed(&deal))?;
        puzzle.hats_given.then(|| puzzle.setup.hats().iter().map(|&hat| puzzle.color(hat)).collect())
    };
    let changed = options.with(names::COLORS, colors);
    let (Some(hats), Ok(old), Ok(new)) = (worn(options), read_colors(options), read_colors(&changed)) else {
        return options.clone();
    };
    if worn(&changed).as_ref() == Some(&hats) {
        return options.clone();
    }
    let mut unworn = (0..new.len()).rev().filter(|&number| !hats.contains(&new[number]));
    let mut number_of = |color: &Color| match new.iter().position(|new| new == color) {
        None if hats.contains(color) => unworn.next(),
        kept => kept,
    };
    let numbers: Vec<(Color, Option<usize>)> = old.iter().map(|color| (*color, number_of(color))).collect();
    let renumber = |hat: &Color| Some(numbers.iter().find(|entry| entry.0 == *hat)?.1? as u8);
    let text = match hats.iter().map(renumber).collect::<Option<Vec<u8>>>() {
        Some(deal) => deal_text(&deal),
        None => hats.iter().map(|hat| hat.word()).collect::<Vec<_>>().join(" "),
    };
    options.with(names::HATS, &text)
}
