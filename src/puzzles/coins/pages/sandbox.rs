//! What the coins add to the sandbox's form.

use crate::figure::options::Name;
use crate::puzzles::coins::options::names;
use crate::teaching::sandbox::{Sandbox, Version};
use crate::words::{say, word};

const VERSIONS: &[Version] = &[
    Version::new(word!(coins_sandbox.version_classic), ""),
    Version::new(word!(coins_sandbox.version_eleven), "stacks=11"),
    Version::new(word!(coins_sandbox.version_twelve), "stacks=12"),
    Version::new(
        word!(coins_sandbox.version_pills),
        "stacks=20&coins=plenty&genuine-weight=1&fake-weight=1.1&telling=pills",
    ),
    Version::new(word!(coins_sandbox.version_bags), "coins=plenty&fake-weight=9&telling=bags"),
    Version::new(word!(coins_sandbox.version_lighter), "fake-weight=9"),
    Version::new(word!(coins_sandbox.version_either_way), "fake-weight=9+or+11"),
    Version::new(word!(coins_sandbox.version_perhaps_none), "fake-count=0-1"),
    Version::new(word!(coins_sandbox.version_two_fakes), "stacks=6&coins=20&fake-count=2"),
    Version::new(word!(coins_sandbox.version_any_fakes), "stacks=5&coins=plenty&fake-count=any&telling=bags"),
    Version::new(word!(coins_sandbox.version_thousand), "stacks=1000"),
];

pub struct CoinsSandbox;

impl Sandbox for CoinsSandbox {
    fn versions(&self) -> &'static [Version] {
        VERSIONS
    }

    fn tip(&self) -> String {
        say!(coins_sandbox.tip)
    }

    fn displaced_by_mode(&self) -> &'static [Name] {
        &[names::PLAN, names::TAKE]
    }
}
