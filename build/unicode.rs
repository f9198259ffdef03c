//! Picks out the few facts from Unicode's tables that `src/figure/options/characters.rs` needs.
//! The tables themselves are too large for the embed script.

use regex_syntax::hir::{Class, HirKind};
use unicode_normalization::UnicodeNormalization;

pub fn source() -> String {
    // Unicode promises that decimal digits come in runs of ten, from zero up.
    let zeros: String = characters("Decimal_Number").step_by(10).collect();
    let dashes: String = characters("Dash").collect();
    let invisible = ranges("Default_Ignorable_Code_Point");
    let fractions: Vec<_> = characters("Other_Number").filter_map(fraction).collect();
    format!(
        "const ZEROS: &str = {zeros:?};
         const DASHES: &str = {dashes:?};
         const INVISIBLE: &[(char, char)] = &{invisible:?};
         const FRACTIONS: &[(char, u8, u8)] = &{fractions:?};"
    )
}

/// The first and last of each run of characters that have a Unicode property.
fn ranges(property: &str) -> Vec<(char, char)> {
    match regex_syntax::parse(&format!(r"\p{{{property}}}")).map(|class| class.into_kind()) {
        Ok(HirKind::Class(Class::Unicode(class))) => class.iter().map(|range| (range.start(), range.end())).collect(),
        other => panic!("{property} is not a class of characters: {other:?}"),
    }
}

fn characters(property: &str) -> impl Iterator<Item = char> {
    ranges(property).into_iter().flat_map(|(first, last)| first..=last)
}

/// A character such as `¾`, with its numerator and denominator.
fn fraction(character: char) -> Option<(char, u8, u8)> {
    let spelt: String = character.nfkc().collect();
    let (numerator, denominator) = spelt.split_once('\u{2044}')?;
    Some((character, numerator.parse().ok()?, denominator.parse().ok()?))
}
