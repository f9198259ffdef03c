//! Text in pictures. No font is at hand, so widths are generous estimates.

use super::Node;
use super::paint::Paint;

/// Text centred on `x`, with its baseline at `y`.
pub fn label(x: f32, y: f32, size: f32, fill: Paint, text: &str) -> Node {
    Node::new("text").num("x", x).num("y", y).num("font-size", size).fill(fill).text(text)
}

/// A [`label`] in bold.
pub fn strong(x: f32, y: f32, size: f32, fill: Paint, text: &str) -> Node {
    label(x, y, size, fill, text).fixed("font-weight", "700")
}

/// About how wide `text` is in bold, which is the wider weight.
pub fn width(text: &str, size: f32) -> f32 {
    let ems = |character| match character {
        ' ' | ',' | '.' | ':' | ';' | '!' | 'i' | 'j' | 'l' | 'I' | '’' | '\u{a0}' => 0.29,
        'f' | 'r' | 't' | '(' | ')' | '-' => 0.41,
        'm' | 'w' | 'M' | 'W' | '…' | '→' | '%' | '\u{2e80}'.. => 0.97,
        'a'..='z' => 0.6,
        _ => 0.68,
    };
    text.chars().map(ems).sum::<f32>() * size
}

/// The largest size up to `size` at which `text` fits in `room`.
pub fn fitted(text: &str, size: f32, room: f32) -> f32 {
    if text.is_empty() { size } else { size.min(room / width(text, 1.0)) }
}

/// `text` broken into lines that fit in `room`, at spaces where possible.
pub fn wrap(text: &str, size: f32, room: f32) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    for character in text.chars() {
        line.push(character);
        if character != ' ' && width(&line, size) > room {
            let cut = line.rfind(' ').map_or(line.len() - character.len_utf8(), |space| space + 1);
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
