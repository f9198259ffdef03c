//! What the coins add to the sandbox's form.

use crate::figure::options::Name;
use crate::puzzles::coins::options::names;
use crate::teaching::sandbox::{Sandbox, Version};

const VERSIONS: &[Version] = &[
    Version::new("The classic: ten stacks of ten", ""),
    Version::new("Eleven stacks", "stacks=11"),
    Version::new("Twelve stacks", "stacks=12"),
    Version::new(
        "20 bottles of pills, 1 g against 1.1 g",
        "stacks=20&coins=plenty&genuine-weight=1&fake-weight=1.1&telling=pills",
    ),
    Version::new("Ten bags, one with lighter coins", "coins=plenty&fake-weight=9&telling=bags"),
    Version::new("The fakes are lighter", "fake-weight=9"),
    Version::new("Lighter or heavier, nobody knows", "fake-weight=9+or+11"),
    Version::new("Perhaps there is no fake", "fake-count=0-1"),
    Version::new("Two stacks are fake", "stacks=6&coins=20&fake-count=2"),
    Version::new("Any number of bad bags", "stacks=5&coins=plenty&fake-count=any&telling=bags"),
    Version::new("A thousand stacks", "stacks=1000"),
];

pub struct CoinsSandbox;

impl Sandbox for CoinsSandbox {
    fn versions(&self) -> &'static [Version] {
        VERSIONS
    }

    fn tip(&self) -> &'static str {
        "In the picture, click a stack, bag or bottle to make it the fake."
    }

    fn displaced_by_mode(&self) -> &'static [Name] {
        &[names::PLAN, names::TAKE]
    }
}
