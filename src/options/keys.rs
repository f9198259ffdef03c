//! Options from keys and values, when a key may be misspelt or belong to somebody else.

use super::spelling::{Likeness, likeness};
use super::{Choice, Kind, Name, OptionError, Options, Request, typed};

/// A misspelt key, and the option that it is taken for.
struct Guess {
    name: Name,
    key: String,
    value: String,
}

impl Options {
    /// Reads a query, with or without its `?`. A misspelt key is understood if it plainly means one
    /// option and its value works. Other keys are ignored.
    pub fn from_query(query: &str) -> Self {
        Self::from_query_with_warnings(query, None).0
    }

    /// As [`Options::from_query`], with a warning for each ignored key that seems meant for the puzzle.
    /// `implied` is the puzzle, if something besides the query tells it.
    pub fn from_query_with_warnings(query: &str, implied: Option<Kind>) -> (Self, Vec<OptionError>) {
        let (mut options, mut guesses, mut warnings) = (Self::default(), Vec::new(), Vec::new());
        for (key, value) in form_urlencoded::parse(query.trim_start_matches('?').as_bytes()) {
            // A query copied out of HTML has `&amp;` between its pairs.
            let mut key = &*key;
            while let Some(rest) = key.strip_prefix("amp;") {
                key = rest;
            }
            if let Some(name) = Name::find(key) {
                options.assign(name, &value);
                continue;
            }
            match likeness(key) {
                Likeness::Variant(name) | Likeness::Typo(name) => {
                    guesses.push(Guess { name, key: key.into(), value: value.into() });
                }
                Likeness::Vague => warnings.push(unknown(key, &value)),
                Likeness::Unrelated => {}
            }
        }
        warnings.extend(options.assign_guesses(&mut guesses));
        warnings.extend(options.undo_faulty(guesses, implied));
        (options, warnings)
    }

    /// Reads the options that a program gives to `solve`, each with one value or a list of them.
    /// Unlike a link's reader, a program's author can mend a key, so none is ignored and no typo is let by.
    ///
    /// ```
    /// use hats_and_coins::options::{Name, Options};
    ///
    /// let options = Options::from_entries(&[("fakeWeight".into(), vec!["9".into(), "11".into()])])?;
    /// assert_eq!(options.get(Name::FakeWeight), Some("9 or 11"));
    /// # Ok::<(), hats_and_coins::options::OptionError>(())
    /// ```
    pub fn from_entries(entries: &[(String, Vec<String>)]) -> Result<Self, OptionError> {
        let (mut options, mut guesses) = (Self::default(), Vec::new());
        for (key, values) in entries {
            match (Name::find(key), likeness(key)) {
                (Some(name), _) => options.assign(name, &list_text(name, values)),
                (None, Likeness::Variant(name)) => {
                    guesses.push(Guess { name, key: key.clone(), value: list_text(name, values) });
                }
                _ => return Err(unknown(key, &values.join(","))),
            }
        }
        options.assign_guesses(&mut guesses);
        options.undo_faulty(guesses, None).into_iter().next().map_or(Ok(options), Err)
    }

    /// Sets an option by its key, and refuses an unknown key.
    pub fn insert(&mut self, key: &str, value: &str) -> Result<(), OptionError> {
        self.assign(Name::find(key).ok_or_else(|| unknown(key, value))?, value);
        Ok(())
    }

    /// Sets an option that has been named, which is enough to turn on a flag.
    fn assign(&mut self, name: Name, value: &str) {
        self.set(name, if name.is_flag() && value.is_empty() { "true" } else { value });
    }

    /// Sets the guessed options. A guess at one that is already set is dropped, with a warning.
    fn assign_guesses(&mut self, guesses: &mut Vec<Guess>) -> Vec<OptionError> {
        let mut warnings = Vec::new();
        guesses.retain(|Guess { name, key, value }| {
            let is_free = self.get(*name).is_none();
            if is_free {
                self.assign(*name, value);
            } else {
                warnings.push(unknown(key, value));
            }
            is_free
        });
        warnings
    }

    /// Unsets the guessed options whose values do not work, and tells why. They are tried together,
    /// as one may need another: `prisoner=200&slip=150`.
    fn undo_faulty(&mut self, mut guesses: Vec<Guess>, implied: Option<Kind>) -> Vec<OptionError> {
        let mut refusals = Vec::new();
        while !guesses.is_empty()
            && let Some(fault) = self.fault(implied)
        {
            let named = guesses.iter().position(|guess| guess.name.key() == fault.option);
            let causes = |guess: &Guess| self.with(guess.name, "").fault(implied).is_none();
            let Some(index) = named.or_else(|| guesses.iter().position(causes)) else { break };
            let Guess { name, key, value } = guesses.remove(index);
            self.set(name, "");
            let advice = format!("There is no such option. If it means {}, then {fault}", name.key());
            refusals.push(OptionError { option: key, value, advice });
        }
        refusals
    }

    /// Why these options would be refused. If they suit either puzzle, it makes no difference which is tried.
    fn fault(&self, implied: Option<Kind>) -> Option<OptionError> {
        let kind = implied.or(self.kind().ok()).unwrap_or(Kind::Hats);
        Request::read(&self.with(Name::Puzzle, self.get(Name::Puzzle).unwrap_or(kind.word()))).err()
    }
}

fn unknown(key: &str, value: &str) -> OptionError {
    let keys: Vec<_> = match likeness(key) {
        Likeness::Variant(name) | Likeness::Typo(name) => vec![name.key()],
        Likeness::Vague | Likeness::Unrelated => Name::all().map(Name::key).collect(),
    };
    let advice = format!("There is no such option. Use {}.", typed::either(&keys));
    OptionError { option: key.into(), value: value.into(), advice }
}

/// A list of values as that option's text. Where the option is not a list, they are alternatives.
fn list_text(name: Name, values: &[String]) -> String {
    let is_nested = values.iter().any(|value| typed::items(value).nth(1).is_some());
    values.join(match name {
        Name::Rule => "; ",
        Name::Take if is_nested => "; ",
        Name::Take | Name::Colors | Name::Hats | Name::Slips | Name::FakeStacks => ", ",
        _ => " or ",
    })
}
