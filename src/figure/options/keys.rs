//! Options from keys and values, when a key may be misspelt or belong to somebody else.

use super::spelling::{Likeness, in_scope, likeness};
use super::{Name, OptionError, Options, Shape, typed};
use crate::figure::Catalog;
use crate::words::say;

/// A misspelt key, and the option that it is taken for.
struct Guess {
    name: Name,
    key: String,
    value: String,
}

impl Catalog {
    /// Reads a query, with or without its `?`. A misspelt key is understood if it plainly means one
    /// option and its value works. Other keys are ignored.
    pub fn options(&self, query: &str) -> Options {
        self.options_and_warnings(query, "").0
    }

    /// As [`Catalog::options`], with a warning for each ignored key that seems meant for the puzzle.
    /// `implied` names the puzzle, if something besides the query tells it.
    pub fn options_and_warnings(&self, query: &str, implied: &str) -> (Options, Vec<OptionError>) {
        // Which keys count depends on the puzzle, and the query may name that last.
        let (options, warnings) = self.read_keys(query, implied);
        match options.get(Name::PUZZLE) {
            Some(named) => self.read_keys(query, named),
            None => (options, warnings),
        }
    }

    fn read_keys(&self, query: &str, named: &str) -> (Options, Vec<OptionError>) {
        let (mut options, mut guesses, mut warnings) = (Options::default(), Vec::new(), Vec::new());
        for (key, value) in form_urlencoded::parse(query.trim_start_matches('?').as_bytes()) {
            // A query copied out of HTML has `&amp;` between its pairs.
            let mut key = &*key;
            while let Some(rest) = key.strip_prefix("amp;") {
                key = rest;
            }
            match likeness(self, named, key) {
                Likeness::Exact(name) => assign(&mut options, name, &value),
                Likeness::Variant(name) | Likeness::Typo(name) => {
                    guesses.push(Guess { name, key: key.into(), value: value.into() });
                }
                Likeness::Vague => warnings.push(self.unknown(named, key, &value)),
                Likeness::Unrelated => {}
            }
        }
        self.assign_guesses(&mut options, &mut guesses, named, &mut warnings);
        self.undo_faulty(&mut options, guesses, named, &mut warnings);
        (options, warnings)
    }

    /// Reads the options that a program gives to `solve`, each with one value or a list of them.
    /// Unlike a link's reader, a program's author can mend a key, so none is ignored and no typo is let by.
    pub fn strict_options(&self, entries: &[(String, Vec<String>)]) -> Result<Options, OptionError> {
        let (mut options, mut guesses, mut refusals) = (Options::default(), Vec::new(), Vec::new());
        let naming = entries.iter().find(|entry| self.exact(&entry.0) == Some(Name::PUZZLE));
        let naming = options.with(Name::PUZZLE, &naming.map(|entry| entry.1.concat()).unwrap_or_default());
        let named = naming.get(Name::PUZZLE).unwrap_or_default();
        for (key, values) in entries {
            match self.exact(key).map_or_else(|| likeness(self, named, key), Likeness::Exact) {
                Likeness::Exact(name) => assign(&mut options, name, &list_text(name, values)),
                Likeness::Variant(name) => {
                    guesses.push(Guess { name, key: key.clone(), value: list_text(name, values) })
                }
                _ => return Err(self.unknown(named, key, &values.join(","))),
            }
        }
        self.assign_guesses(&mut options, &mut guesses, named, &mut Vec::new());
        self.undo_faulty(&mut options, guesses, "", &mut refusals);
        refusals.into_iter().next().map_or(Ok(options), Err)
    }

    /// Sets an option by its key, and refuses an unknown key.
    pub fn insert(&self, options: &mut Options, key: &str, value: &str) -> Result<(), OptionError> {
        let name = self.exact(key).ok_or_else(|| self.unknown(options.get(Name::PUZZLE).unwrap_or(""), key, value))?;
        assign(options, name, value);
        Ok(())
    }

    /// The option of any puzzle that has this very key.
    fn exact(&self, key: &str) -> Option<Name> {
        self.known.iter().find_map(|puzzle| match likeness(self, puzzle.word, key) {
            Likeness::Exact(name) => Some(name),
            _ => None,
        })
    }

    /// Sets the guessed options. A guess at one that is already set is dropped, with a warning.
    fn assign_guesses(
        &self,
        options: &mut Options,
        guesses: &mut Vec<Guess>,
        named: &str,
        warnings: &mut Vec<OptionError>,
    ) {
        guesses.retain(|Guess { name, key, value }| {
            let is_free = options.get(*name).is_none();
            if is_free {
                assign(options, *name, value);
            } else {
                warnings.push(self.unknown(named, key, value));
            }
            is_free
        });
    }

    /// Unsets the guessed options whose values do not work, and tells why. They are tried together,
    /// as one may need another: `prisoner=200&slip=150`.
    fn undo_faulty(
        &self,
        options: &mut Options,
        mut guesses: Vec<Guess>,
        implied: &str,
        refusals: &mut Vec<OptionError>,
    ) {
        // What a slim script cannot read is left for the full one to judge.
        while !guesses.is_empty()
            && self.linked.iter().all(|puzzle| (puzzle.serves)(options))
            && let Some(fault) = self.fault(options, implied)
        {
            let named = guesses.iter().position(|guess| guess.name.key() == fault.option);
            let causes = |guess: &Guess| self.fault(&options.with(guess.name, ""), implied).is_none();
            let Some(index) = named.or_else(|| guesses.iter().position(causes)) else { break };
            let Guess { name, key, value } = guesses.remove(index);
            options.set(name, "");
            let advice = say!(figure.no_such_option_and_faulty, option = name.key(), refusal = fault.to_string());
            refusals.push(OptionError { option: key, value, advice });
        }
    }

    /// Why these options would be refused. If they suit any puzzle, it makes no difference which is tried.
    fn fault(&self, options: &Options, implied: &str) -> Option<OptionError> {
        let puzzle = match (options.get(Name::PUZZLE), self.puzzle_of(options)) {
            (Some(named), _) => named,
            (None, _) if !implied.is_empty() => implied,
            (None, Ok(puzzle)) => puzzle.word,
            (None, Err(_)) => self.linked[0].word,
        };
        self.read(&options.with(Name::PUZZLE, puzzle)).err()
    }

    fn unknown(&self, named: &str, key: &str, value: &str) -> OptionError {
        let keys: Vec<_> = match likeness(self, named, key) {
            Likeness::Variant(name) | Likeness::Typo(name) => vec![name.key()],
            _ => self.names_of(&in_scope(named)).iter().map(|name| name.key()).collect(),
        };
        let advice = say!(figure.no_such_option, words = typed::either(&keys));
        OptionError { option: key.into(), value: value.into(), advice }
    }
}

/// Sets an option that has been named, which is enough to turn on a flag.
fn assign(options: &mut Options, name: Name, value: &str) {
    options.set(name, if name.is_flag() && value.is_empty() { "true" } else { value });
}

/// A list of values as that option's text.
fn list_text(name: Name, values: &[String]) -> String {
    let is_nested = values.iter().any(|value| typed::items(value).nth(1).is_some());
    values.join(match name.0.shape {
        Shape::Writing => "; ",
        Shape::Lists if is_nested => "; ",
        Shape::Lists | Shape::List => ", ",
        Shape::Single | Shape::Flag => " or ",
    })
}
