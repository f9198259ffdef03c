//! The colours of hats, and lists of them. An error is the advice for a refusal.

use super::{Choice, typed};
use crate::figure::words::{and, sentences};
use crate::words::{Argument, Value, Word, say, word};

/// Each colour of a puzzle is numbered by one digit.
const MOST: usize = 10;

/// A colour that a hat can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Color {
    Red,
    Blue,
    Green,
    Yellow,
    Purple,
    Orange,
    Pink,
    Brown,
    Black,
    White,
    Grey,
}

impl Choice for Color {
    const ALL: &[Self] = {
        use Color::*;
        &[Red, Blue, Green, Yellow, Purple, Orange, Pink, Brown, Black, White, Grey]
    };
    const WORDS: &[&str] =
        &["red", "blue", "green", "yellow", "purple", "orange", "pink", "brown", "black", "white", "grey"];
}

impl Argument for Color {
    fn value(&self) -> Value<'_> {
        Value { text: self.name().into(), count: None }
    }
}

impl Color {
    /// What a reader is shown. [`Choice::word`] is what an author types.
    pub fn name(self) -> String {
        const NAMES: [Word; 11] = [
            word!(figure.red),
            word!(figure.blue),
            word!(figure.green),
            word!(figure.yellow),
            word!(figure.purple),
            word!(figure.orange),
            word!(figure.pink),
            word!(figure.brown),
            word!(figure.black),
            word!(figure.white),
            word!(figure.grey),
        ];
        NAMES[self as usize].text()
    }

    /// The colour that `name` names, in any letter case. `gray` is grey.
    pub fn find(name: &str) -> Option<Self> {
        let name = if name.eq_ignore_ascii_case("gray") { "grey" } else { name };
        Self::ALL.iter().copied().find(|color| color.word().eq_ignore_ascii_case(name))
    }
}

/// The names of `colors`.
pub fn color_words(colors: &[Color]) -> Vec<&'static str> {
    colors.iter().map(|color| color.word()).collect()
}

/// A deal as the value of `hats`: one colour number per position.
///
/// ```
/// assert_eq!(hats_and_coins::figure::options::colors::deal_text(&[0, 1, 1, 0]), "0110");
/// ```
pub fn deal_text(hats: &[u8]) -> String {
    hats.iter().map(|&hat| char::from(b'0'.saturating_add(hat))).collect()
}

/// Colours by name, or how many to take from the start of the list.
pub fn read(text: &str) -> Result<Vec<Color>, String> {
    let advice = |cause: &str| {
        let words = and(&Color::WORDS.iter().map(|&word| word.into()).collect::<Vec<_>>());
        sentences(&[cause, &say!(figure.use_colors, words)])
    };
    let allowed = 2..=MOST as u64;
    if let Some(count) = typed::count_of(text, "colours").or(typed::count_of(text, "colors")) {
        return if allowed.contains(&count) { Ok(Color::ALL[..count as usize].to_vec()) } else { Err(advice("")) };
    }
    let mut colors = Vec::new();
    // A hat is "red or blue", so here a choice is a list.
    for item in typed::prose_items(text).filter(|item| !item.eq_ignore_ascii_case("or")) {
        match Color::find(item) {
            None => return Err(advice(&say!(figure.no_such_color, typed = typed::quoted(item)))),
            Some(color) if colors.contains(&color) => {
                return Err(advice(&say!(figure.color_twice, word = color.word())));
            }
            Some(color) => colors.push(color),
        }
    }
    if allowed.contains(&(colors.len() as u64)) { Ok(colors) } else { Err(advice("")) }
}

/// Hats by name, by colour number or by initial.
pub fn read_deal(text: &str, colors: &[Color]) -> Result<Vec<u8>, String> {
    let names = color_words(colors);
    let advice = |cause: &str| {
        sentences(&[cause, &say!(figure.use_hats, words = typed::either(&names), most = colors.len() - 1)])
    };
    let stranger = |item: &str| advice(&say!(figure.other_color, typed = typed::quoted(item)));
    let (mut hats, mut numbers) = (Vec::new(), 0);
    for item in typed::prose_items(text) {
        if let Some(color) = Color::find(item) {
            hats.push(colors.iter().position(|&known| known == color).ok_or_else(|| stranger(item))? as u8);
            continue;
        }
        for letter in item.chars() {
            if let Some(number) = letter.to_digit(10) {
                if number as usize >= colors.len() {
                    return Err(advice(&say!(figure.no_such_number, number)));
                }
                hats.push(number as u8);
                numbers += 1;
                continue;
            }
            let mut fits = (0..names.len()).filter(|&index| names[index].starts_with(letter.to_ascii_lowercase()));
            match (fits.next(), fits.next()) {
                (Some(only), None) => hats.push(only as u8),
                (Some(one), Some(other)) if item.chars().all(|c| is_initial(c, &names)) => {
                    let (typed, words) =
                        (typed::quoted(&letter.to_string()), typed::either(&[names[one], names[other]]));
                    return Err(advice(&say!(figure.unclear_initial, typed, words)));
                }
                _ => return Err(stranger(item)),
            }
        }
    }
    match hats.len() {
        0 => Err(advice(&say!(figure.no_hats))),
        // "1 red, 1 blue" is two hats to its writer, and would be four here.
        count if numbers != 0 && numbers != count => Err(advice(&say!(figure.mixed_hats))),
        _ => Ok(hats),
    }
}

fn is_initial(letter: char, names: &[&str]) -> bool {
    names.iter().any(|name| name.starts_with(letter.to_ascii_lowercase()))
}
