//! Which figures a script can show. `static/js/scripts.js` asks the same of the same data, before any wasm runs.

use crate::figure::options::{Choice, Mode, Name, Options};

pub struct Script {
    pub file: &'static str,
    /// A slim script shows only `mode=watch`, and only within these limits.
    pub limits: Option<&'static [(Name, Limit)]>,
}

/// What a slim script allows of an option. Either is true of one that is not set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Unset,
    /// Digits and a decimal point, and nothing else.
    OneNumber,
}

impl Script {
    pub const fn whole(file: &'static str) -> Self {
        Self { file, limits: None }
    }

    pub const fn slim(file: &'static str, limits: &'static [(Name, Limit)]) -> Self {
        Self { file, limits: Some(limits) }
    }

    /// Whether it can show its puzzle with these options.
    pub fn serves(&self, options: &Options) -> bool {
        let Some(limits) = self.limits else { return true };
        let is_within = |&(name, limit): &(Name, Limit)| {
            let is_number = |byte: u8| limit == Limit::OneNumber && (byte.is_ascii_digit() || byte == b'.');
            options.raw(name).trim().bytes().all(is_number)
        };
        let mode = options.raw(Name::MODE).trim();
        (mode.is_empty() || mode.eq_ignore_ascii_case(Mode::Watch.word())) && limits.iter().all(is_within)
    }
}
