//! Which language and telling are being spoken, and the messages that have been read for each.

use std::cell::RefCell;
use std::rc::Rc;

use super::bundle::{self, Bundle};
use super::{Argument, source};

const ENGLISH: &str = "en";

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
    translated: Bundle,
    english: Bundle,
}

thread_local! {
    static VOICE: RefCell<Voice> = RefCell::default();
    static READ: RefCell<Vec<Rc<Messages>>> = RefCell::default();
}

impl Voice {
    /// It is English unless the words of `language` have been loaded.
    pub fn new(language: &str, telling: &'static str) -> Self {
        Self { language: bundle::loaded_language(language), telling }
    }

    /// The one that is being spoken.
    pub fn present() -> Self {
        VOICE.with_borrow(Self::clone)
    }

    pub fn language(&self) -> &str {
        if self.language.is_empty() { ENGLISH } else { &self.language }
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
    /// The message whose English is `source`. That is parsed only when it is first said.
    #[inline(never)]
    pub(super) fn say(&self, source: &str, arguments: &[&dyn Argument]) -> String {
        let (id, Messages { translated, english, .. }) = (source::id(source), &*self.messages());
        let bundle = if translated.has(id) { translated } else { english };
        if !bundle.has(id) {
            bundle.add(source);
        }
        bundle.format(id, &source::variables(source), arguments)
    }

    fn messages(&self) -> Rc<Messages> {
        let voice = Voice::present();
        READ.with_borrow_mut(|read| {
            let index = read.iter().position(|messages| messages.file == self.name && messages.voice == voice);
            let index = index.unwrap_or_else(|| {
                read.push(Rc::new(self.read(voice)));
                read.len() - 1
            });
            read[index].clone()
        })
    }

    /// The first of two entries with one id counts, so a telling comes first.
    fn read(&self, voice: Voice) -> Messages {
        let (translated, english) = (Bundle::new(voice.language()), Bundle::new(ENGLISH));
        if let Some((telling, source)) = self.tellings.iter().find(|telling| telling.0 == voice.telling) {
            translated.add_loaded(&voice.language, &[self.name, ".", telling].concat());
            english.add(source);
        }
        translated.add_loaded(&voice.language, self.name);
        english.add(self.terms);
        Messages { file: self.name, voice, translated, english }
    }
}
