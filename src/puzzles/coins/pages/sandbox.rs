//! What the coins add to the sandbox's form.

use crate::figure::options::{Choice, Name, Options, typed};
use crate::puzzles::coins::options::{Telling, names};
use crate::teaching::sandbox::local::Keyword;
use crate::teaching::sandbox::{Sandbox, Version};
use crate::words::word;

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

const KEYWORDS: &[Keyword] = &[
    ("bags", word!(coins_sandbox.typed_bags)),
    ("bottles", word!(coins_sandbox.typed_bottles)),
    ("pills", word!(coins_sandbox.typed_pills)),
];

pub struct CoinsSandbox;

impl Sandbox for CoinsSandbox {
    fn versions(&self) -> &'static [Version] {
        VERSIONS
    }

    fn displaced_by_mode(&self) -> &'static [Name] {
        &[names::PLAN, names::TAKE]
    }

    fn keywords(&self) -> &'static [Keyword] {
        KEYWORDS
    }

    fn telling(&self, options: &Options) -> &'static str {
        options.choice::<Telling>(names::TELLING).ok().flatten().unwrap_or_default().word()
    }

    /// Whoever types "20 bottles" has bottles in mind.
    fn prepare(&self, options: &Options, name: Name, value: &str) -> Options {
        let noun = typed::items(value).last().filter(|_| name == names::STACKS || name == names::COINS);
        let noun = noun.unwrap_or_default().trim_start_matches(|c: char| c.is_ascii_digit());
        match typed::word_index(noun, Telling::WORDS, Telling::SYNONYMS).map(|index| Telling::ALL[index]) {
            Some(Telling::Stacks) => options.with(names::TELLING, ""),
            Some(telling) => options.with(names::TELLING, telling.word()),
            None => options.clone(),
        }
    }
}
