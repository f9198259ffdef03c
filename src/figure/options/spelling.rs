//! Which option a key was meant for, when it is not quite the name of one.

use super::{Name, typed};
use crate::figure::{Catalog, Vocabulary};

/// How the keys of pages, frameworks and trackers start, even when an option's name follows.
const HOST_PREFIXES: &[&str] = &["data-", "aria-", "ng-", "v-", "x-", "hx-", "utm_", "on"];
/// Their keys that are within a letter of an option. The rest resemble none, and need no list.
const HOST_KEYS: &str = "role form event model share space";

/// What a key has to do with the options.
#[derive(Clone, Copy)]
pub enum Likeness {
    /// It is one's key or alias, in any letter case.
    Exact(Name),
    /// The same words, joined in another way or with a plural more or less: `fakeWeight`, `prisoner`.
    Variant(Name),
    /// One letter is wrong in a long name: `prisonrs`.
    Typo(Name),
    /// It was meant for the puzzle, but for which option is in doubt: `fakes`, `sped`.
    Vague,
    /// It belongs to the page, its framework or a tracker.
    Unrelated,
}

/// The puzzles whose options count, where one may be `named`.
pub fn in_scope(named: &str) -> impl Fn(&Vocabulary) -> bool {
    move |puzzle| puzzle.can_be_implied || puzzle.word.eq_ignore_ascii_case(named)
}

pub fn likeness(catalog: &Catalog, named: &str, key: &str) -> Likeness {
    let (key, counts) = (typed::plain(key), in_scope(named));
    let (key, names) = (key.trim(), catalog.names_of(&counts));
    // Where two puzzles declare the same key, the named one's declaration comes first.
    let own = catalog.known.iter().find(|puzzle| puzzle.word == named).map_or(&[][..], |puzzle| puzzle.names);
    let spellings =
        || own.iter().chain(&names).flat_map(|&name| name.spellings().map(move |spelling| (spelling, name)));
    if let Some((_, name)) = spellings().find(|(spelling, _)| spelling.eq_ignore_ascii_case(key)) {
        return Likeness::Exact(name);
    }
    let is_words = key.starts_with(|c: char| c.is_ascii_alphabetic())
        && key.bytes().all(|byte| byte.is_ascii_alphabetic() || matches!(byte, b'-' | b'_' | b' '));
    if !is_words || typed::is_among(key, HOST_KEYS) || typed::after_any(key, HOST_PREFIXES).is_some() {
        return Likeness::Unrelated;
    }
    let key = letters(key);
    let (mut near, mut is_typo) = (Vec::new(), false);
    for (spelling, name) in spellings() {
        let spelling = letters(spelling);
        // `steps` could as well be how many there are, and `to` is too short to resemble anything.
        let has_plural = name != Name::STEP && name != Name::TO;
        if spelling == key || (has_plural && typed::singular(&spelling) == typed::singular(&key)) {
            return Likeness::Variant(name);
        }
        let distance = strsim::osa_distance(&spelling, &key);
        if spelling[..1] == key[..1] && distance <= (spelling.len() / 3).min(2) {
            if !near.contains(&name) {
                near.push(name);
            }
            is_typo |= distance == 1 && spelling.len() > 4;
        }
    }
    let has_puzzle_word = catalog.known.iter().any(|puzzle| {
        counts(puzzle) && (0..key.len()).any(|at| typed::after_any(&key[at..], puzzle.telltales).is_some())
    });
    match near[..] {
        [name] if is_typo => Likeness::Typo(name),
        [] if !has_puzzle_word => Likeness::Unrelated,
        _ => Likeness::Vague,
    }
}

/// HTML lowers the case of an attribute's name, so where its words part cannot count.
fn letters(key: &str) -> String {
    key.chars().filter(char::is_ascii_alphabetic).map(|letter| letter.to_ascii_lowercase()).collect()
}
