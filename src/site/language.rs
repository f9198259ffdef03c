//! The page's language, and the menu of the others. Each but English has a folder, with the same pages in it.

use std::cell::RefCell;

use yew::prelude::*;

use super::{buttons, dom};
use crate::figure::icons;
use crate::figure::options::{Name, Options};
use crate::words::{ENGLISH, Speaking, Voice, say};

/// A language's tag, and its name in itself.
pub type Language = (String, String);

thread_local! {
    static ALL: RefCell<Vec<Language>> = RefCell::default();
}

/// Makes the pages speak the language of `tag`, and offer `all`.
pub fn speak(tag: &str, all: Vec<Language>) -> Speaking {
    ALL.set(all);
    Voice::new(tag, "").speak()
}

/// Speaks the document's own language for as long as it is open. Its `data-languages` gives each tag its name.
pub fn speak_as_document() {
    let attribute = |name| dom::find("html").and_then(|root| root.get_attribute(name)).unwrap_or_default();
    let all = form_urlencoded::parse(attribute("data-languages").as_bytes()).into_owned().collect();
    std::mem::forget(speak(&attribute("lang"), all));
}

/// The tag of the one that is being spoken.
pub fn present() -> String {
    Voice::present().language().into()
}

/// Its name in itself.
pub fn name() -> String {
    say!(site.language_name)
}

/// Where a language's pages are, from the site's root.
pub fn folder(tag: &str) -> String {
    if tag == ENGLISH { String::new() } else { [tag, "/"].concat() }
}

/// The way from this page to the site's root.
pub fn root() -> &'static str {
    if present() == ENGLISH { "" } else { "../" }
}

/// The script that gives a figure this language's words, unless it is English.
pub fn script() -> Option<String> {
    Some(present()).filter(|tag| tag != ENGLISH).map(|tag| ["lang/", &tag, ".js"].concat())
}

/// `options` for a figure that is to speak this language away from this page.
pub fn named_in(options: &Options) -> Options {
    script().map_or_else(|| options.clone(), |_| options.with(Name::LANG, &present()))
}

/// Links to `page`, such as `hats.html`, in every language. `static/js/site/language.js` adds the reader's place.
pub fn menu(page: &str) -> Html {
    let (all, here) = (ALL.with_borrow(Vec::clone), present());
    let link = |(tag, name): &Language| {
        let (href, current) = ([root(), &folder(tag), page].concat(), (*tag == here).then_some("true"));
        html! { <a class="quiet" {href} hreflang={tag.clone()} lang={tag.clone()} aria-current={current}>{ name }</a> }
    };
    html! {
        <details class="language-menu" hidden={all.len() < 2}>
            <summary class="quiet">{ buttons::icon(icons::GLOBE) }<span>{ say!(site.language) }</span></summary>
            <div class="language-list">{ all.iter().map(link).collect::<Html>() }<p>{ say!(site.language_note) }</p></div>
        </details>
    }
}
