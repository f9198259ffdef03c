//! Words as they are typed and written. In memory, position 1 is always first.

use crate::figure::options::{Choice, Name, OptionError, Options, typed};
use crate::solver::bits::{MAX_BITS, readable};
use crate::words::say;

/// The end at which position 1 stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    LeftToRight,
    RightToLeft,
}

impl Choice for Order {
    const ALL: &[Self] = &[Self::LeftToRight, Self::RightToLeft];
    const WORDS: &[&str] = &["left-to-right", "right-to-left"];
    const SYNONYMS: &[(&str, &str)] = &[
        ("ltr", "left-to-right"),
        ("left", "left-to-right"),
        ("from-left", "left-to-right"),
        ("from-the-left", "left-to-right"),
        ("rtl", "right-to-left"),
        ("right", "right-to-left"),
        ("from-right", "right-to-left"),
        ("from-the-right", "right-to-left"),
    ];
}

impl Order {
    /// Where a position stands in a row of `count`, from 1 on the left. It also gives the position that stands there.
    pub fn slot(self, position: usize, count: usize) -> usize {
        if self == Self::LeftToRight { position } else { count + 1 - position }
    }

    /// "1011".
    pub fn text(self, bits: &[bool]) -> String {
        self.spelt(&readable(bits), "")
    }

    /// Each bit's digit, with `joint` between them.
    pub fn spelt(self, bits: &[Option<bool>], joint: &str) -> String {
        (1..=bits.len()).map(|slot| digit(bits[self.slot(slot, bits.len()) - 1])).collect::<Vec<_>>().join(joint)
    }

    /// Reads `text`, which is the value of the option `name`. It may have a `?` if that `takes_gaps`.
    pub(super) fn read(
        self,
        options: &Options,
        name: Name,
        text: &str,
        takes_gaps: bool,
    ) -> Result<Vec<Option<bool>>, OptionError> {
        let mut word = Vec::new();
        for character in typed::after(text, "0b").unwrap_or(text).trim_end_matches('.').chars() {
            match character {
                '0' | '1' => word.push(Some(character == '1')),
                '?' if takes_gaps => word.push(None),
                ',' | '_' | '-' | ';' | '/' | '|' | '[' | ']' | '(' | ')' => {}
                _ if character.is_whitespace() => {}
                _ => {
                    let character = typed::quoted(character.encode_utf8(&mut [0; 4]));
                    let advice = match takes_gaps {
                        true => say!(bits.not_a_received_bit, character),
                        false => say!(bits.not_a_bit, character, most = MAX_BITS),
                    };
                    return Err(options.refuse(name, &advice));
                }
            }
        }
        if self == Self::RightToLeft {
            word.reverse();
        }
        Ok(word)
    }
}

/// A bit as it is written. One that cannot be read is `?`.
pub fn digit(bit: Option<bool>) -> &'static str {
    bit.map_or("?", |bit| if bit { "1" } else { "0" })
}
