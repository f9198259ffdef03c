//! The names of the options.

use super::typed;

/// Which of the two puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Hats,
    Coins,
}

macro_rules! names {
    ($($variant:ident $key:literal $kind:expr,)*) => {
        /// An option. Queries list them in this order.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Name { $($variant,)* }

        const NAMES: &[(Name, &str, Option<Kind>)] = &[$((Name::$variant, $key, $kind),)*];
    };
}

const BOTH: Option<Kind> = None;
const HATS: Option<Kind> = Some(Kind::Hats);
const COINS: Option<Kind> = Some(Kind::Coins);

names! {
    Puzzle "puzzle" BOTH,
    Mode "mode" BOTH,
    Plan "plan" BOTH,
    Prisoners "prisoners" HATS,
    Colors "colors" HATS,
    Hats "hats" HATS,
    Counted "counted" HATS,
    Even "even" HATS,
    Slips "slips" HATS,
    Listeners "listeners" HATS,
    Rule "rule" HATS,
    Stacks "stacks" COINS,
    Coins "coins" COINS,
    GenuineWeight "genuine-weight" COINS,
    FakeWeight "fake-weight" COINS,
    Unit "unit" COINS,
    FakeCount "fake-count" COINS,
    FakeStacks "fake-stacks" COINS,
    Take "take" COINS,
    Seed "seed" BOTH,
    Label "label" BOTH,
    View "view" BOTH,
    Reasoning "reasoning" BOTH,
    Controls "controls" BOTH,
    Theme "theme" BOTH,
    Tone "tone" BOTH,
    Speed "speed" BOTH,
    Autoplay "autoplay" BOTH,
    Loop "loop" BOTH,
    From "from" BOTH,
    To "to" BOTH,
    Step "step" BOTH,
}

impl Name {
    /// How many options there are.
    pub const COUNT: usize = NAMES.len();

    /// Other spellings that mean the same option.
    pub const ALIASES: &[(&str, Name)] = &[("colours", Name::Colors)];

    /// Every option, in query order.
    pub fn all() -> impl Iterator<Item = Name> {
        NAMES.iter().map(|entry| entry.0)
    }

    /// Every key and alias, with its option.
    pub fn spellings() -> impl Iterator<Item = (&'static str, Name)> {
        NAMES.iter().map(|entry| (entry.1, entry.0)).chain(Self::ALIASES.iter().copied())
    }

    /// The option that `key` names, in any letter case.
    pub fn find(key: &str) -> Option<Name> {
        let key = typed::plain(key);
        Self::spellings().find(|(known, _)| known.eq_ignore_ascii_case(key.trim())).map(|(_, name)| name)
    }

    /// The attribute and query key.
    pub fn key(self) -> &'static str {
        NAMES[self as usize].1
    }

    /// The one puzzle that it belongs to, or `None` for both.
    pub fn kind(self) -> Option<Kind> {
        NAMES[self as usize].2
    }

    /// Whether it changes only how a puzzle is shown, not which puzzle it is. These come last.
    pub fn is_presentation(self) -> bool {
        self as usize >= Name::Label as usize
    }

    /// Whether merely naming it turns it on.
    pub fn is_flag(self) -> bool {
        matches!(self, Name::Autoplay | Name::Loop)
    }
}
