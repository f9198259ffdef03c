//! Words as data. Whatever a figure says is a Fluent message in `words/`, which `say!` fills in.

mod argument;
#[cfg_attr(all(target_arch = "wasm32", feature = "web"), path = "browser.rs")]
#[cfg_attr(not(all(target_arch = "wasm32", feature = "web")), path = "native.rs")]
mod bundle;
mod said;
mod source;
mod voice;
pub mod writing;

pub use argument::{Argument, Value, decimal, number};
#[cfg(not(all(target_arch = "wasm32", feature = "web")))]
pub use bundle::{load, load_folder};
pub use voice::{ENGLISH, File, Speaking, Voice};

/// A module for each English file. See `build/messages.rs`.
#[allow(non_camel_case_types, non_upper_case_globals)]
#[cfg_attr(not(feature = "web"), allow(dead_code, reason = "only the app says some"))]
pub(crate) mod messages {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// A message that has no variables, in whatever language is being spoken when it is needed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Word {
    file: &'static File,
    source: &'static str,
}

impl Word {
    pub(crate) const fn new(file: &'static File, source: &'static str) -> Self {
        Self { file, source }
    }

    pub fn text(self) -> String {
        self.file.say(self.source, &[])
    }
}

/// The [`Word`] `id` of `words/en/FILE.ftl`: `word!(FILE.id)`.
macro_rules! word {
    ($file:ident.$id:ident) => {
        $crate::words::messages::$file::$id
    };
}

/// The text of a message: `say!(FILE.id, count, name = "value")`. A bare name passes the variable of that name.
macro_rules! say {
    ($file:ident.$id:ident) => {
        $crate::words::messages::$file::$id.text()
    };
    ($file:ident.$id:ident $(, $name:ident $(= $value:expr)?)+ $(,)?) => {
        $crate::words::messages::$file::$id { $($name: &$crate::words::say!(@ $name $(= $value)?)),+ }.text()
    };
    (@ $name:ident) => { $name };
    (@ $name:ident = $value:expr) => { $value };
}

pub(crate) use {say, word};
