//! Messages by `fluent-bundle`, outside a browser. `static/js/words.js` does the same inside one.
//! This library's Arabic plurals ignore the rule for hundreds, so 103 takes `[other]` here and `[few]` in a browser.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::{ENGLISH, Value, number, source};

thread_local! {
    /// Each translated file, by its language and name.
    static LOADED: RefCell<BTreeMap<String, BTreeMap<String, String>>> = RefCell::default();
    /// By a language and the name of a form: each word that has that form, and the form.
    static FORMS: RefCell<BTreeMap<[String; 2], BTreeMap<String, String>>> = RefCell::default();
}

/// Makes a translation of `words/en/FILE.ftl` known to this thread. Load a language whole before it is spoken.
pub fn load(language: &str, file: &str, source: &str) {
    LOADED.with_borrow_mut(|loaded| loaded.entry(language.into()).or_default().insert(file.into(), source.into()));
}

/// Loads every translation in a folder such as `words`, and gives their languages in order.
pub fn load_folder(folder: &Path) -> io::Result<Vec<String>> {
    let mut languages = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let language = entry.file_name().to_string_lossy().into_owned();
        if language == ENGLISH || !entry.path().is_dir() {
            continue;
        }
        for file in fs::read_dir(entry.path())? {
            let file = file?;
            if let Some(name) = file.file_name().to_string_lossy().strip_suffix(".ftl") {
                load(&language, name, &fs::read_to_string(file.path())?);
            }
        }
        languages.push(language);
    }
    languages.sort();
    Ok(languages)
}

/// The language that serves a tag such as `pt-BR`, or nothing.
pub fn loaded_language(tag: &str) -> String {
    let tag = tag.to_ascii_lowercase().replace('_', "-") + "-";
    let serves = |language: &&String| tag.starts_with(&(language.to_ascii_lowercase() + "-"));
    LOADED.with_borrow(|loaded| loaded.keys().rfind(serves).cloned().unwrap_or_default())
}

pub struct Bundle(RefCell<FluentBundle<FluentResource>>);

impl Bundle {
    pub fn new(language: &str) -> Self {
        let mut bundle = FluentBundle::new(vec![language.parse().unwrap_or_default()]);
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(count) => Some(number(count.value as u64)),
            _ => None,
        }));
        _ = bundle.add_function("CAPITAL", |arguments, _| match arguments {
            [FluentValue::String(text)] => {
                let mut letters = text.chars();
                letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>().into()
            }
            [number] => number.clone(),
            _ => FluentValue::Error,
        });
        let language = language.to_owned();
        _ = bundle.add_function("FORM", move |arguments, _| match arguments {
            [FluentValue::String(text), FluentValue::String(form)] => FORMS.with_borrow(|forms| {
                let words = forms.get(&[language.clone(), form.to_string()]).into_iter().flatten();
                words.fold(text.to_string(), |text, (word, form)| text.replace(word, form)).into()
            }),
            _ => FluentValue::Error,
        });
        Self(bundle.into())
    }

    pub fn add(&self, source: &str) {
        // A faulty entry is left out, and an id that is already there stays as it is.
        _ = self.0.borrow_mut().add_resource(FluentResource::try_new(source.into()).unwrap_or_else(|(sound, _)| sound));
    }

    pub fn add_loaded(&self, language: &str, file: &str) {
        let Some(source) = LOADED.with_borrow(|loaded| loaded.get(language)?.get(file).cloned()) else { return };
        self.add(&source);
        let bundle = self.0.borrow();
        let text = |pattern| bundle.format_pattern(pattern, None, &mut Vec::new()).into_owned();
        for message in source.lines().filter_map(|line| bundle.get_message(source::id(line))) {
            for (word, form) in message.attributes().filter_map(|form| Some((message.value()?, form))) {
                let (key, word, form) = ([language.into(), form.id().into()], text(word), text(form.value()));
                FORMS.with_borrow_mut(|forms| forms.entry(key).or_default().insert(word, form));
            }
        }
    }

    pub fn has(&self, id: &str) -> bool {
        self.0.borrow().has_message(id)
    }

    /// Nothing, if the message is missing or faulty.
    pub fn format(&self, id: &str, values: &[(&str, Value)]) -> Option<String> {
        let values = values.iter().map(|(variable, Value { text, count })| {
            (*variable, count.map_or_else(|| FluentValue::from(&**text), FluentValue::from))
        });
        let (values, bundle, mut errors) = (FluentArgs::from_iter(values), self.0.borrow(), Vec::new());
        let text = bundle.format_pattern(bundle.get_message(id)?.value()?, Some(&values), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}
