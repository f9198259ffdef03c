//! Where the app is served from, which is where its links and snippets point.

use crate::figure::options::{Name, Options, Tone};
use crate::figure::words::sentences;
use crate::puzzles::{ALL, listing};
use crate::site::route::toned;
use crate::site::{Route, language};
use crate::words::{Word, word};

/// The address of the folder that holds this language's pages. It ends in `/`, or is empty when prerendering.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AppAddress(pub String);

impl AppAddress {
    pub fn here() -> Self {
        let folder = || {
            let url = web_sys::Url::new_with_base(".", &web_sys::window()?.location().href().ok()?).ok()?;
            url.set_username("");
            url.set_password("");
            Some(url.href())
        };
        Self(cfg!(target_arch = "wasm32").then(folder).flatten().unwrap_or_default())
    }

    pub fn file(&self, name: &str) -> String {
        [&self.0, name].concat()
    }

    /// A file that all the languages share, such as a script.
    pub fn shared_file(&self, name: &str) -> String {
        [self.0.strip_suffix(&language::folder(&language::present())).unwrap_or(&self.0), name].concat()
    }

    pub fn link(&self, options: &Options) -> String {
        with_options(&self.file(&Route::Sandbox.file()), options)
    }

    /// As [`AppAddress::link`], for someone who may have chosen another tone than the one that is showing.
    pub fn link_for_others(&self, options: &Options) -> String {
        let is_implied = listing(ALL.puzzle_of(options).word).has_tones && options.get(Name::TONE).is_none();
        self.link(&if is_implied { toned(options, Tone::default()) } else { options.clone() })
    }

    /// A link to the figure with nothing around it, not even a way to the sandbox.
    pub fn alone(&self, options: &Options) -> String {
        self.frame(options) + "#alone"
    }

    /// The address for an iframe.
    pub fn frame(&self, options: &Options) -> String {
        with_options(&self.shared_file("embed.html"), &language::named_in(options))
    }

    /// The [`AppAddress::warning`], and what to do about it.
    pub fn warning_with(&self, remedy: Word) -> Option<String> {
        self.warning().map(|warning| sentences(&[&warning.text(), &remedy.text()]))
    }

    /// Why other people could not follow a link to it, if they could not.
    pub fn warning(&self) -> Option<Word> {
        let (scheme, rest) = self.0.split_once("://")?;
        let authority = rest.split('/').next()?;
        let host = authority.rsplit_once(':').filter(|(_, port)| !port.ends_with(']')).map_or(authority, |pair| pair.0);
        let is_own = |address: std::net::IpAddr| address.is_loopback() || address.is_unspecified();
        let is_local =
            host.rsplit('.').next() == Some("localhost") || host.trim_matches(['[', ']']).parse().is_ok_and(is_own);
        if scheme == "file" { Some(word!(share.in_a_file)) } else { is_local.then_some(word!(share.on_localhost)) }
    }
}

/// It ends in a letter or digit, since chat apps cut trailing punctuation.
fn with_options(page: &str, options: &Options) -> String {
    let address = format!("{page}?{}", ALL.catalog.naming_puzzle(options).to_query());
    if address.ends_with(|last: char| last.is_ascii_alphanumeric()) { address } else { address + "&end" }
}
