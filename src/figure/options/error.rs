//! A refusal that names the option, the value and what would work.

#![deny(missing_docs)] // The library's reference shows this file, though its module is hidden.

use std::fmt;

use super::typed;
use crate::words::say;

/// Longer values are cut in a message, so that the advice stays in sight.
const QUOTED_CHARS: usize = 60;

/// Why a set of options was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OptionError {
    /// The option's key.
    pub option: String,
    /// Its value, as typed.
    pub value: String,
    /// Whole sentences that give the cause and what would work.
    pub advice: String,
}

impl fmt::Display for OptionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { option, value, advice } = self;
        let setting = [option, "=\"", &typed::shortened(value, QUOTED_CHARS), "\""].concat();
        f.write_str(&say!(figure.refusal, setting, advice))
    }
}

impl std::error::Error for OptionError {}
