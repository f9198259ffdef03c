//! Which language and telling are being spoken, and the messages that have been read for each.

use std::cell::RefCell;
use std::rc::Rc;

use super::bundle::{self, Bundle};
use super::said::Said;
use super::{Argument, Value, say, source, writing};

pub const ENGLISH: &str = "en";

/// One of the English files.
#[derive(Debug, PartialEq)]
pub struct File {
    pub(super) name: &'static str,
    pub(super) terms: &'static str,
    /// Each other telling, with the terms and messages that it replaces.
    pub(super) tellings: &'static [(&'static str, &'static str)],
}

/// A language and a telling. Each figure has its own, so two can share a page.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Voice {
    /// Its tag, or nothing for English.
    language: String,
    telling: &'static str,
}

/// While this lives, messages are in one voice.
#[must_use]
pub struct Speaking(Voice);

/// The messages of one file in one voice: translated, and in English for any that are not.
struct Messages {
    file: &'static str,
    voice: Voice,
    is_right_to_left: bool,
    /// None for English.
    translated: Option<Bundle>,
    english: Bundle,
    said: Said,
}

thread_local! {
    static VOICE: RefCell<Voice> = RefCell::default();
    static READ: RefCell<Vec<Rc<Messages>>> = RefCell::default();
}

impl Voice {
    /// It is English unless the words of `language` have been loaded. With no language, it keeps the present one.
    pub fn new(language: &str, telling: &'static str) -> Self {
        let language = if language.is_empty() { Self::present().language } else { bundle::loaded_language(language) };
        Self { language, telling }
    }

    /// The one that is being spoken.
    pub fn present() -> Self {
        VOICE.with_borrow(Self::clone)
    }

    pub fn is_spoken(&self) -> bool {
        VOICE.with_borrow(|spoken| spoken == self)
    }

    pub fn language(&self) -> &str {
        if self.language.is_empty() { ENGLISH } else { &self.language }
    }

    /// `ltr` or `rtl`.
    pub fn direction(&self) -> String {
        let _speaking = self.speak();
        say!(figure.direction)
    }

    pub fn is_right_to_left(&self) -> bool {
        self.direction() == "rtl"
    }

    /// The keys for Back and Next, where those buttons follow the direction of the words.
    pub fn arrow_keys(&self) -> [&'static str; 2] {
        if self.is_right_to_left() { ["ArrowRight", "ArrowLeft"] } else { ["ArrowLeft", "ArrowRight"] }
    }

    pub fn speak(&self) -> Speaking {
        Speaking(VOICE.replace(self.clone()))
    }
}

impl Drop for Speaking {
    fn drop(&mut self) {
        VOICE.set(std::mem::take(&mut self.0));
    }
}

impl File {
    /// The message whose English is `source`.
    #[inline(never)]
    pub(super) fn say(&self, source: &'static str, arguments: &[&dyn Argument]) -> String {
        // An argument may be a message too, so all are worked out before any is passed.
        let values: Vec<Value> = arguments.iter().map(|argument| argument.value()).collect();
        let messages = self.messages();
        messages.said.text(source, &values, &|| messages.fill_in(source, &values))
    }

    fn messages(&self) -> Rc<Messages> {
        let is_it = |messages: &&Rc<Messages>| messages.file == self.name && messages.voice.is_spoken();
        READ.with_borrow(|read| read.iter().find(is_it).cloned()).unwrap_or_else(|| {
            let messages = Rc::new(self.read(Voice::present()));
            READ.with_borrow_mut(|read| read.push(messages.clone()));
            messages
        })
    }

    /// The first of two entries with one id counts, so a telling comes first.
    fn read(&self, voice: Voice) -> Messages {
        let (translated, english) =
            ((!voice.language.is_empty()).then(|| Bundle::new(&voice.language)), Bundle::new(ENGLISH));
        let add_translation = |file: &str| translated.iter().for_each(|it| it.add_loaded(&voice.language, file));
        if let Some((telling, source)) = self.tellings.iter().find(|telling| telling.0 == voice.telling) {
            add_translation(&[self.name, ".", telling].concat());
            english.add(source);
        }
        add_translation(self.name);
        english.add(self.terms);
        // The file that gives the direction cannot ask another for it.
        let direction = translated
            .as_ref()
            .and_then(|it| if self.name == "figure" { it.format("direction", &[]) } else { Some(voice.direction()) });
        let is_right_to_left = direction.as_deref() == Some("rtl");
        Messages { file: self.name, voice, is_right_to_left, translated, english, said: Said::default() }
    }
}

/// The text of a message that is one line with nothing to fill in. Most are, and a page starts sooner if they are not parsed.
fn plain_text(source: &str) -> Option<&str> {
    source.split_once(" = ").map(|(_, text)| text).filter(|_| !source.contains(['{', '\n']))
}

impl Messages {
    /// The English is parsed only when it is first said.
    fn fill_in(&self, source: &str, values: &[Value]) -> String {
        let (id, Self { translated, english, is_right_to_left, .. }) = (source::id(source), self);
        let mut named = Vec::new();
        for (variable, &Value { ref text, count }) in source::variables(source).into_iter().zip(values) {
            let isolated = (*is_right_to_left && count.is_none()).then(|| writing::in_own_order(text)).flatten();
            named.push((variable, Value { text: isolated.map_or((&**text).into(), Into::into), count }));
        }
        // A faulty translation counts as a missing one.
        if let Some(text) = translated.as_ref().filter(|it| it.has(id)).and_then(|it| it.format(id, &named)) {
            return if *is_right_to_left { writing::with_whole_sums(&text) } else { text };
        }
        if !english.has(id) {
            if let Some(text) = plain_text(source) {
                return text.into();
            }
            english.add(source);
        }
        let text = english.format(id, &named);
        debug_assert!(text.is_some(), "{id} cannot be filled in");
        text.unwrap_or_default()
    }
}
