//! Options as the text that people typed, and their trip to a query and back.

use std::borrow::Cow;

use super::{Choice, Kind, Name, OptionError, typed};

/// The options of one figure, kept as typed so that nothing is lost.
///
/// ```
/// use hats_and_coins::options::{Name, Options};
///
/// let options = Options::from_query("?puzzle=hats&amp;Colours=black,white&fbclid=x");
/// assert_eq!(options.get(Name::Colors), Some("black,white"));
/// assert_eq!(options.to_query(), "puzzle=hats&colors=black,white");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options(Vec<Text>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Text {
    typed: String,
    /// The same in [plain](typed::plain) characters, unless it is plain already.
    plain: Option<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self(vec![Text::default(); Name::COUNT])
    }
}

impl Options {
    /// Sets an option. The empty string restores its default.
    pub fn set(&mut self, name: Name, value: &str) {
        let plain = match typed::plain(value) {
            Cow::Borrowed(_) => None,
            Cow::Owned(plain) => Some(plain),
        };
        self.0[name as usize] = Text { typed: value.into(), plain };
    }

    /// A copy with one option set.
    #[must_use]
    pub fn with(&self, name: Name, value: &str) -> Self {
        let mut options = self.clone();
        options.set(name, value);
        options
    }

    /// A copy with several options set.
    #[must_use]
    pub fn changed(&self, changes: &[(Name, String)]) -> Self {
        let mut options = self.clone();
        for (name, value) in changes {
            options.set(*name, value);
        }
        options
    }

    /// The changes that would turn these options into `other`.
    pub fn changes_to(&self, other: &Self) -> Vec<(Name, String)> {
        let differing = Name::all().filter(|&name| self.raw(name) != other.raw(name));
        differing.map(|name| (name, other.raw(name).into())).collect()
    }

    /// A copy that names its puzzle, if these only imply it.
    #[must_use]
    pub fn naming_puzzle(&self) -> Self {
        self.kind().map_or_else(|_| self.clone(), |kind| self.with(Name::Puzzle, kind.word()))
    }

    /// The value exactly as typed, or the empty string.
    pub fn raw(&self, name: Name) -> &str {
        &self.0[name as usize].typed
    }

    /// The value in [plain](typed::plain) characters and without outer spaces and quotes, unless that
    /// leaves nothing. A label or a rule is the user's own writing, and keeps its characters.
    pub fn get(&self, name: Name) -> Option<&str> {
        let text = &self.0[name as usize];
        match typed::unquoted(text.plain.as_ref().unwrap_or(&text.typed)) {
            "" => None,
            _ if matches!(name, Name::Label | Name::Rule) => Some(typed::unquoted(&text.typed)),
            value => Some(value),
        }
    }

    /// The options that are set, as typed, in query order.
    pub fn pairs(&self) -> impl Iterator<Item = (Name, &str)> {
        Name::all().map(|name| (name, self.raw(name))).filter(|(_, value)| !value.is_empty())
    }

    /// The query, without `?`. It ends in a letter or digit whenever `puzzle` is
    /// set, since chat apps cut trailing punctuation from links.
    pub fn to_query(&self) -> String {
        let mut pairs: Vec<String> = Vec::new();
        for (name, value) in self.pairs() {
            let mut pair = [name.key(), "="].concat();
            for piece in form_urlencoded::byte_serialize(value.as_bytes()) {
                pair += if piece == "%2C" { "," } else { piece };
            }
            pairs.push(pair);
        }
        if pairs.last().is_some_and(|last| !last.ends_with(|c: char| c.is_ascii_alphanumeric())) {
            let first = pairs.remove(0);
            pairs.push(first);
        }
        pairs.join("&")
    }

    /// The refusal of an option's present value.
    pub fn refuse(&self, name: Name, advice: &str) -> OptionError {
        OptionError { option: name.key().into(), value: self.raw(name).trim().into(), advice: advice.into() }
    }

    /// Reads a whole-number option that must lie in `least..=most`.
    pub fn whole(&self, name: Name, least: u64, most: u64) -> Result<Option<u64>, OptionError> {
        let Some(text) = self.get(name) else { return Ok(None) };
        match typed::count_of(text, name.key()) {
            Some(number) if (least..=most).contains(&number) => Ok(Some(number)),
            _ => {
                let (least, most) = (typed::grouped(least), typed::grouped(most));
                Err(self.refuse(name, &format!("Use a whole number from {least} to {most}.")))
            }
        }
    }

    /// Reads an option that is one word from a list.
    pub fn choice<T: Choice>(&self, name: Name) -> Result<Option<T>, OptionError> {
        Ok(self.word_index(name, T::WORDS, T::SYNONYMS)?.map(|index| T::ALL[index]))
    }

    fn word_index(&self, name: Name, words: &[&str], synonyms: &[(&str, &str)]) -> Result<Option<usize>, OptionError> {
        let Some(text) = self.get(name) else { return Ok(None) };
        let hyphenated = text.replace([' ', '_'], "-");
        let synonym = synonyms.iter().find(|(other, _)| other.eq_ignore_ascii_case(&hyphenated));
        let meant = synonym.map_or(&*hyphenated, |(_, word)| word);
        match words.iter().position(|word| word.eq_ignore_ascii_case(meant)) {
            Some(index) => Ok(Some(index)),
            None => Err(self.refuse(name, &format!("Use {}.", typed::either(words)))),
        }
    }

    /// Which puzzle is meant: the one named, else the one whose options are set.
    pub fn kind(&self) -> Result<Kind, OptionError> {
        let specific = || Name::all().filter(|&name| name.kind().is_some() && self.get(name).is_some());
        let implied = specific().next().and_then(Name::kind);
        let kind = self.choice(Name::Puzzle)?.or(implied);
        let kind = kind.ok_or_else(|| self.refuse(Name::Puzzle, "Use hats or coins."))?;
        match specific().find(|name| name.kind() != Some(kind)) {
            Some(stray) => {
                let advice = format!("It belongs to the other puzzle, and this one is {}. Remove it.", kind.word());
                Err(self.refuse(stray, &advice))
            }
            None => Ok(kind),
        }
    }
}
