//! Plain data that a mode writes down, and later goes on from.

use super::options::{Choice, typed};

/// Named texts, in order. Notes within notes are a *part*: its name alone, then each of its notes after that name
/// and a dot. Several parts may have one name.
///
/// Notes may have been written by another release, or damaged. So reading never fails: what is
/// missing or unreadable is empty, and whoever reads a number checks its range.
///
/// ```
/// use hats_and_coins::figure::Notes;
///
/// let notes = Notes::default().with_number("hints", 2).with_numbers("calls", &[1, 0]).with_number("misses", 0);
/// assert_eq!(notes.to_text(), "hints=2&calls=1+0");
/// assert_eq!(Notes::default().with_part("game", &notes).to_text(), "game=&game.hints=2&game.calls=1+0");
/// assert_eq!(Notes::from_text("hints=two&calls=1+0").number("hints"), 0);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Notes(Vec<(String, String)>);

impl Notes {
    pub fn from_text(text: &str) -> Self {
        Self(form_urlencoded::parse(text.as_bytes()).into_owned().collect())
    }

    /// The notes as a query string.
    pub fn to_text(&self) -> String {
        form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.0).finish()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, text)| (&**name, &**text))
    }

    /// Removes every note or part with this name.
    pub fn remove(&mut self, name: &str) {
        self.0.retain(|note| note.0.split('.').next() != Some(name));
    }

    pub fn with(mut self, name: &str, text: &str) -> Self {
        self.0.push((name.into(), text.into()));
        self
    }

    /// Like [`Notes::with`], but writes nothing for an empty text. So a mode that nobody has touched leaves no notes.
    pub fn with_any(self, name: &str, text: &str) -> Self {
        if text.is_empty() { self } else { self.with(name, text) }
    }

    pub fn with_numbers(self, name: &str, numbers: &[usize]) -> Self {
        self.with_any(name, &typed::joined(numbers, " "))
    }

    pub fn with_number(self, name: &str, number: usize) -> Self {
        if number == 0 { self } else { self.with_numbers(name, &[number]) }
    }

    pub fn with_flag(self, name: &str, on: bool) -> Self {
        self.with_number(name, on.into())
    }

    pub fn with_choice<T: Choice + Default>(self, name: &str, choice: T) -> Self {
        if choice == T::default() { self } else { self.with(name, choice.word()) }
    }

    pub fn with_part(self, name: &str, part: &Self) -> Self {
        part.pairs().fold(self.with(name, ""), |notes, (inner, text)| notes.with(&[name, ".", inner].concat(), text))
    }

    /// Like [`Notes::with_part`], but writes nothing for an empty part.
    pub fn with_any_part(self, name: &str, part: &Self) -> Self {
        if part.is_empty() { self } else { self.with_part(name, part) }
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.pairs().find(|note| note.0 == name).map(|note| note.1)
    }

    pub fn numbers(&self, name: &str) -> Vec<usize> {
        self.text(name).unwrap_or_default().split(' ').map_while(|word| word.parse().ok()).collect()
    }

    pub fn number(&self, name: &str) -> usize {
        // Small enough to be added to and multiplied, in any build.
        const MOST: usize = 1 << 30;
        self.numbers(name).first().map_or(0, |&number| number.min(MOST))
    }

    pub fn flag(&self, name: &str) -> bool {
        self.number(name) > 0
    }

    pub fn choice<T: Choice + Default>(&self, name: &str) -> T {
        let index = T::WORDS.iter().position(|&word| Some(word) == self.text(name));
        index.map_or_else(T::default, |index| T::ALL[index])
    }

    pub fn part(&self, name: &str) -> Self {
        self.parts(name).pop().unwrap_or_default()
    }

    pub fn parts(&self, name: &str) -> Vec<Self> {
        let mut parts: Vec<Self> = Vec::new();
        for (path, text) in self.pairs() {
            match (path.split_once('.'), parts.last_mut()) {
                (Some((outer, inner)), Some(part)) if outer == name => part.0.push((inner.into(), text.into())),
                (None, _) if path == name => parts.push(Self::default()),
                _ => {}
            }
        }
        parts
    }
}
