//! A rule's words, and a reader that remembers what could have stood at each.

use std::ops::Range;

use super::RuleError;
use crate::figure::options::typed;
use crate::figure::words::{or, sentences};
use crate::words::{Word, say};

/// What follows a colour to mean `seen` and `heard`.
pub const COUNTED: [&str; 2] = ["hats I see", "calls I heard"];

/// Other spellings, and the word that each means.
const SYNONYMS: &[(&str, &str)] = &[
    ("plus", "+"),
    ("minus", "-"),
    ("==", "="),
    ("gray", "grey"),
    ("otherwise", "else"),
    ("I see", "seen"),
    ("I hear", "heard"),
    ("I heard", "heard"),
    // The rest are as the menus read.
    ("I say", "say"),
    ("my position", "me"),
    ("equals", "="),
    ("is less than", "<"),
    ("is more than", ">"),
    ("No. 1’s call", "first"),
    ("No. 1's call", "first"),
    ("the last call", "last"),
    ("the hat just ahead", "next"),
    ("the opposite of", "opposite"),
    (COUNTED[0], COUNTED[0]),
    (COUNTED[1], COUNTED[1]),
];

/// Reads a rule in plain characters, word by word. Commas and line breaks count as spaces.
pub struct Tokens<'a> {
    text: &'a str,
    current: Range<usize>,
    previous: Range<usize>,
    /// All that was looked for in vain at the current word.
    expected: Vec<String>,
    /// The clause being read, from 1.
    pub clause: usize,
}

impl<'a> Tokens<'a> {
    /// Starts at byte `start`. Spans count from the beginning of `text`.
    pub fn new(text: &'a str, start: usize) -> Self {
        let mut tokens = Self { text, current: start..start, previous: 0..0, expected: Vec::new(), clause: 1 };
        tokens.advance();
        tokens
    }

    /// The current word as typed, which is empty at the end.
    pub fn word(&self) -> &'a str {
        &self.text[self.current.clone()]
    }

    pub fn span(&self) -> Range<usize> {
        self.current.clone()
    }

    /// What lies between the previous word and this one.
    pub fn gap(&self) -> &'a str {
        &self.text[self.previous.end..self.current.start]
    }

    pub fn advance(&mut self) {
        let rest = self.text[self.current.end..].trim_start_matches(is_space);
        let start = self.text.len() - rest.len();
        self.previous = std::mem::replace(&mut self.current, start..start + word_length(rest));
        self.expected.clear();
    }

    /// Whether the current word is `word`, however it is spelt.
    pub fn is(&self, word: &str) -> bool {
        let typed = self.word();
        let synonym = SYNONYMS.iter().find(|(other, _)| other.eq_ignore_ascii_case(typed));
        synonym.map_or(typed, |entry| entry.1).eq_ignore_ascii_case(word)
    }

    /// Passes over `word` if it is here, but never suggests it.
    pub fn skip(&mut self, word: &str) -> bool {
        let found = self.is(word);
        if found {
            self.advance();
        }
        found
    }

    /// Takes `word` if it is here, and otherwise notes that it could have been.
    pub fn take(&mut self, word: &str) -> bool {
        let found = self.skip(word);
        if !found {
            self.expect(typed::quoted(word));
        }
        found
    }

    /// Takes one of `words`, and gives its index.
    pub fn take_one(&mut self, words: &[&str]) -> Option<usize> {
        words.iter().position(|word| self.take(word))
    }

    /// Notes something that could stand here.
    pub fn expect(&mut self, description: String) {
        self.expected.push(description);
    }

    /// The refusal of the current word.
    pub fn refuse(&self, tip: Option<Word>) -> RuleError {
        let (typed, previous) = (typed::quoted(self.word()), typed::quoted(&self.text[self.previous.clone()]));
        let words = or(&self.expected);
        let advice = match (self.previous.is_empty(), self.current.is_empty()) {
            (true, true) => say!(hats.rule_empty, words),
            (true, false) => say!(hats.rule_bad_start, typed, words),
            (false, true) => say!(hats.rule_cut_short, previous, words),
            (false, false) => say!(hats.rule_bad_word, line = self.clause, typed, previous, words),
        };
        let span = if self.current.is_empty() { &self.previous } else { &self.current };
        RuleError { span: span.clone(), advice: sentences(&[&advice, &tip.map(Word::text).unwrap_or_default()]) }
    }
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || c == ','
}

/// Faulty words such as `<=` and `1.5` stay whole, so that a refusal quotes them whole.
fn word_length(text: &str) -> usize {
    for (phrase, _) in SYNONYMS {
        if let Some(rest) = typed::after(text, phrase)
            && phrase.starts_with(is_letter)
            && !rest.starts_with(is_letter)
        {
            return phrase.len();
        }
    }
    let run = |from: usize, belongs: fn(char) -> bool| text.len() - text[from..].trim_start_matches(belongs).len();
    match text.chars().next() {
        None => 0,
        Some('<' | '>' | '=' | '!') => run(1, |c| matches!(c, '<' | '>' | '=')),
        Some('0'..='9') => {
            let mut end = 0;
            loop {
                end = run(end, |c| c.is_ascii_digit());
                match text.as_bytes()[end..] {
                    [b',' | b'.', b'0'..=b'9', ..] | [b' ', b'0', b'0', b'0', ..] => end += 1,
                    _ => return end,
                }
            }
        }
        Some(c) if is_letter(c) => run(0, is_letter),
        Some(c) => c.len_utf8(),
    }
}

/// Roughly: the test for every alphabet would cost kilobytes, and only refusals would gain.
fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || (matches!(c, 'À'..='\u{1fff}') && !c.is_whitespace())
}
