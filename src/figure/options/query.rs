//! Options as the text that people typed, and their trip to a query and back.

#![deny(missing_docs)] // The library's reference shows this file, though its module is hidden.

use super::{Changes, Choice, Name, OptionError, Shape, typed};
use crate::figure::Notes;
use crate::words::say;

/// The options of one figure, kept as typed so that nothing is lost.
///
/// ```
/// use hats_and_coins::options::{Name, Options};
///
/// let options = Options::from_query("?Seed=7&amp;puzzle=hats&fbclid=x");
/// assert_eq!(options.get(Name::SEED), Some("7"));
/// assert_eq!(options.to_query(), "puzzle=hats&seed=7");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options(Vec<Given>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Given {
    name: Name,
    typed: String,
    /// The same in [plain](typed::plain) characters.
    plain: String,
}

impl Options {
    /// The options among `pairs` whose keys are exactly those of `names`.
    #[doc(hidden)]
    pub fn among(pairs: &Notes, names: &[Name]) -> Self {
        let mut options = Self::default();
        for &name in names {
            options.set(name, pairs.text(name.key()).unwrap_or_default());
        }
        options
    }

    /// Sets an option. The empty string restores its default.
    pub fn set(&mut self, name: Name, value: &str) {
        self.0.retain(|given| given.name != name);
        if !value.is_empty() {
            let index = self.0.iter().take_while(|given| given.name.0.place <= name.0.place).count();
            self.0.insert(index, Given { name, typed: value.into(), plain: typed::plain(value).into() });
        }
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

    /// A copy without the options for which `goes` is true.
    #[must_use]
    pub fn without(&self, goes: fn(Name) -> bool) -> Self {
        let mut options = self.clone();
        options.0.retain(|given| !goes(given.name));
        options
    }

    /// The changes that would turn these options into `other`.
    #[doc(hidden)]
    pub fn changes_to(&self, other: &Self) -> Changes {
        let mut changes = Changes::new();
        for &Given { name, .. } in self.0.iter().chain(&other.0) {
            if self.raw(name) != other.raw(name) && changes.iter().all(|change| change.0 != name) {
                changes.push((name, other.raw(name).into()));
            }
        }
        changes
    }

    fn given(&self, name: Name) -> Option<&Given> {
        self.0.iter().find(|given| given.name == name)
    }

    /// The value exactly as typed, or the empty string.
    pub fn raw(&self, name: Name) -> &str {
        self.given(name).map_or("", |given| &given.typed)
    }

    /// The value with ASCII digits, dashes and spaces, and without outer spaces and quotes, unless that
    /// leaves nothing. The user's own writing, such as a label, keeps its characters.
    pub fn get(&self, name: Name) -> Option<&str> {
        let given = self.given(name)?;
        match typed::unquoted(&given.plain) {
            "" => None,
            _ if name.0.shape == Shape::Writing => Some(typed::unquoted(&given.typed)),
            value => Some(value),
        }
    }

    /// The options that are set, as typed, in query order.
    pub fn pairs(&self) -> impl Iterator<Item = (Name, &str)> {
        self.0.iter().map(|given| (given.name, &*given.typed))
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
    #[doc(hidden)]
    pub fn refuse(&self, name: Name, advice: &str) -> OptionError {
        OptionError { option: name.key().into(), value: self.raw(name).trim().into(), advice: advice.into() }
    }

    /// The refusal of a value that is none of these `words`.
    #[doc(hidden)]
    pub fn refuse_all_but(&self, name: Name, words: &[&str]) -> OptionError {
        self.refuse(name, &say!(figure.use_one_of, words = typed::either(words)))
    }

    /// The refusal of a value that this program has left out the code for.
    #[doc(hidden)]
    pub fn refuse_unlinked(&self, name: Name) -> OptionError {
        self.refuse(name, &say!(figure.left_out))
    }

    /// Reads a whole-number option that must lie in `least..=most`.
    #[doc(hidden)]
    pub fn whole(&self, name: Name, least: u64, most: u64) -> Result<Option<u64>, OptionError> {
        self.count(name, &[], least, most)
    }

    /// As [`Options::whole`], for a count whose things have other `plurals` than its key: `20 bottles`.
    #[doc(hidden)]
    pub fn count(&self, name: Name, plurals: &[&str], least: u64, most: u64) -> Result<Option<u64>, OptionError> {
        let Some(text) = self.get(name) else { return Ok(None) };
        match [name.key()].iter().chain(plurals).find_map(|plural| typed::count_of(text, plural)) {
            Some(number) if (least..=most).contains(&number) => Ok(Some(number)),
            _ => Err(self.refuse(name, &say!(figure.use_whole_number, least, most))),
        }
    }

    /// Reads an option that is on or off.
    #[doc(hidden)]
    pub fn flag(&self, name: Name) -> Result<bool, OptionError> {
        // XHTML and some templates write `autoplay="autoplay"`.
        let names_itself = self.get(name).is_some_and(|text| text.eq_ignore_ascii_case(name.key()));
        Ok(names_itself || self.choice(name)?.unwrap_or(false))
    }

    /// Reads an option that is one word from a list.
    #[doc(hidden)]
    pub fn choice<T: Choice>(&self, name: Name) -> Result<Option<T>, OptionError> {
        Ok(self.word_index(name, T::WORDS, T::SYNONYMS)?.map(|index| T::ALL[index]))
    }

    /// Reads an option that is one of `words`, or one of the `synonyms` for them.
    #[doc(hidden)]
    pub fn word_index(
        &self,
        name: Name,
        words: &[&str],
        synonyms: &[(&str, &str)],
    ) -> Result<Option<usize>, OptionError> {
        let Some(text) = self.get(name) else { return Ok(None) };
        typed::word_index(text, words, synonyms).map(Some).ok_or_else(|| self.refuse_all_but(name, words))
    }
}
