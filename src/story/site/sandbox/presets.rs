//! Well-known versions of the puzzles. No title gives an answer away.

use crate::options::{Choice, Kind, Name, Options};

pub struct Preset {
    pub title: &'static str,
    /// How a version that is told of other things appears as coins.
    pub note: &'static str,
    query: &'static str,
}

impl Preset {
    const fn noting(self, note: &'static str) -> Self {
        Self { note, ..self }
    }

    pub fn options(&self, kind: Kind) -> Options {
        Options::from_query(self.query).with(Name::Puzzle, kind.word())
    }
}

const fn preset(title: &'static str, query: &'static str) -> Preset {
    Preset { title, note: "", query }
}

const HATS: &[Preset] = &[
    preset("The classic: 100 in red and blue", ""),
    preset("A short line of 5", "prisoners=5"),
    preset("10 in black and white", "prisoners=10&colors=black,white"),
    preset("100 in red and black", "colors=red,black"),
    preset("12 in three colours", "prisoners=12&colors=3"),
    preset("100 in ten colours", "colors=10"),
    preset("Somebody slips", "prisoners=10&slips=4"),
    preset("A slip that nobody notices", "prisoners=10&slips=4&listeners=unaware"),
    preset("The first to speak slips", "prisoners=10&slips=1"),
    preset("A line of 10,000", "prisoners=10000"),
];

const COINS: &[Preset] = &[
    preset("The classic: ten stacks of ten", ""),
    preset("Eleven stacks", "stacks=11"),
    preset("Twelve stacks", "stacks=12"),
    preset("20 bottles of pills, 1 g against 1.1 g", "stacks=20&coins=plenty&genuine-weight=1&fake-weight=1.1")
        .noting("The same puzzle, drawn with coins: each stack is a bottle, and each coin a pill."),
    preset("The fakes are lighter", "fake-weight=9"),
    preset("Lighter or heavier, nobody knows", "fake-weight=9+or+11"),
    preset("Perhaps there is no fake", "fake-count=0-1"),
    preset("Two stacks are fake", "stacks=6&coins=20&fake-count=2"),
    preset("Any number of bad bags", "stacks=5&coins=plenty&fake-count=any")
        .noting("Each bag of coins is drawn as a stack, and a bad bag holds only fakes."),
    preset("A thousand stacks", "stacks=1000"),
];

pub fn presets(kind: Kind) -> &'static [Preset] {
    match kind {
        Kind::Hats => HATS,
        Kind::Coins => COINS,
    }
}
