//! Text in pictures. No font is at hand, so widths are generous estimates.

use super::Node;
use super::paint::Paint;
use crate::words::Voice;
use crate::words::writing::{is_wide, runs_leftwards};

/// Text centred on `x`, with its baseline at `y`.
pub fn label(x: f32, y: f32, size: f32, fill: Paint, text: &str) -> Node {
    let node = Node::new("text").num("x", x).num("y", y).num("font-size", size).fill(fill);
    // The last line of a wrapped sentence may be only a number and its mark.
    let ends_leftwards = || text.ends_with(['!', '.']) && Voice::present().is_right_to_left();
    if !runs_leftwards(text) && !ends_leftwards() {
        return node.text(text);
    }
    // A picture runs from left to right in every language, so such words are embedded in it. Arrows keep their side.
    let is_outside = |character| matches!(character, '←' | '→' | ' ');
    let (before, rest) = text.split_at(text.len() - text.trim_start_matches(is_outside).len());
    let (words, after) = rest.split_at(rest.trim_end_matches(is_outside).len());
    node.text(&[before, "\u{202b}", words, "\u{202c}", after].concat())
}

/// A [`label`] in bold.
pub fn strong(x: f32, y: f32, size: f32, fill: Paint, text: &str) -> Node {
    label(x, y, size, fill, text).fixed("font-weight", "700")
}

/// About how wide `text` is in bold, which is the wider weight.
pub fn width(text: &str, size: f32) -> f32 {
    let ems = |character| match character {
        ' ' | ',' | '.' | ':' | ';' | '!' | 'i' | 'j' | 'l' | 'I' | '’' | '\u{a0}' | '\u{202f}' => 0.29,
        'f' | 'r' | 't' | '(' | ')' | '-' => 0.41,
        'm' | 'w' | 'M' | 'W' | '…' | '→' | '%' => 0.97,
        '\u{2e80}'.. => 1.0,
        'a'..='z' | 'ß'..='ÿ' => 0.6,
        // Arabic's vowel marks, and the marks that set a direction.
        '\u{64b}'..='\u{652}' | '\u{2066}'..='\u{2069}' => 0.0,
        'ا' | 'أ' | 'إ' | 'آ' | 'ل' | '،' => 0.36,
        'س'..='ظ' => 0.98,
        '\u{600}'..='\u{6ff}' => 0.62,
        _ => 0.68,
    };
    // At the end of a word, these Arabic letters gain a bowl.
    let has_bowl = |word: &&str| matches!(word.chars().next_back(), Some('ب' | 'ت' | 'ف'..='ل' | 'ن' | 'ى' | 'ي'));
    (text.chars().map(ems).sum::<f32>() + 0.35 * text.split(' ').filter(has_bowl).count() as f32) * size
}

/// The largest size up to `size` at which `text` fits in `room`.
pub fn fitted(text: &str, size: f32, room: f32) -> f32 {
    if text.is_empty() { size } else { size.min(room / width(text, 1.0)) }
}

/// No line begins with one of these.
const CLOSING_MARKS: &str = "，。、：；！？）”」》…%\u{a0} ";

fn is_among(marks: &str, character: char) -> bool {
    marks.chars().any(|mark| mark == character)
}

/// Whether a line may end between two characters.
fn may_break(before: char, after: char) -> bool {
    let is_held = is_among("（“「《\u{a0}", before) || is_among(CLOSING_MARKS, after);
    before == ' ' || ((is_wide(before) || is_wide(after)) && !is_held)
}

/// The width of the longest part of `text` that has no place for a line to break.
pub fn longest_word(text: &str, size: f32) -> f32 {
    let (mut word, mut longest) = (String::new(), 0.0_f32);
    for character in text.chars() {
        if word.chars().next_back().is_some_and(|before| may_break(before, character)) {
            word.clear();
        }
        word.push(character);
        longest = longest.max(width(word.trim_end(), size));
    }
    longest
}

/// `text` broken into lines that fit in `room`, between words where possible.
pub fn wrap(text: &str, size: f32, room: f32) -> Vec<String> {
    let mut lines = Vec::new();
    let (mut line, mut last_break) = (String::new(), None);
    // One Chinese character is too little for the last line.
    let last_letter = text.rfind(|character| !is_among(CLOSING_MARKS, character));
    for (index, character) in text.char_indices() {
        let is_alone = Some(index) == last_letter && is_wide(character) && last_break.is_some();
        if !is_alone && line.chars().next_back().is_some_and(|before| may_break(before, character)) {
            last_break = Some(line.len());
        }
        line.push(character);
        if character != ' ' && width(&line, size) > room {
            let cut = last_break.take().unwrap_or(line.len() - character.len_utf8());
            let rest = line.split_off(cut);
            lines.push(std::mem::replace(&mut line, rest));
        }
    }
    lines.push(line);
    lines
}

impl Node {
    /// Makes text begin at its `x`.
    pub fn starting(self) -> Self {
        self.fixed("text-anchor", "start")
    }

    /// Makes text end at its `x`.
    pub fn ending(self) -> Self {
        self.fixed("text-anchor", "end")
    }
}
