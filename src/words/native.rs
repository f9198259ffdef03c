//! Messages by `fluent-bundle`, outside a browser.

use std::cell::RefCell;
use std::collections::BTreeMap;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::{Argument, Value, number};

thread_local! {
    /// Each translated file, by its language and name.
    static LOADED: RefCell<BTreeMap<String, BTreeMap<String, String>>> = RefCell::default();
}

/// Makes a translation of `words/en/FILE.ftl` known to this thread. Load a language whole before it is spoken.
pub fn load(language: &str, file: &str, source: &str) {
    LOADED.with_borrow_mut(|loaded| loaded.entry(language.into()).or_default().insert(file.into(), source.into()));
}

/// The language that serves a tag such as `pt-BR`, or nothing.
pub fn loaded_language(tag: &str) -> String {
    let language = tag.split('-').next().unwrap_or_default().to_ascii_lowercase();
    LOADED.with_borrow(|loaded| if loaded.contains_key(&language) { language } else { String::new() })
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
            _ => FluentValue::Error,
        });
        Self(bundle.into())
    }

    pub fn add(&self, source: &str) {
        // A faulty entry is left out, and an id that is already there stays as it is.
        _ = self.0.borrow_mut().add_resource(FluentResource::try_new(source.into()).unwrap_or_else(|(sound, _)| sound));
    }

    pub fn add_loaded(&self, language: &str, file: &str) {
        LOADED.with_borrow(|loaded| loaded.get(language)?.get(file).map(|source| self.add(source)));
    }

    pub fn has(&self, id: &str) -> bool {
        self.0.borrow().has_message(id)
    }

    pub fn format(&self, id: &str, variables: &[&str], arguments: &[&dyn Argument]) -> String {
        let values = arguments.iter().map(|argument| match argument.value() {
            Value { count: Some(count), .. } => FluentValue::from(count),
            Value { text, .. } => FluentValue::String(text),
        });
        let values: FluentArgs = variables.iter().copied().zip(values).collect();
        let (bundle, mut errors) = (self.0.borrow(), Vec::new());
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(&values), &mut errors).into_owned());
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text.unwrap_or_default()
    }
}
