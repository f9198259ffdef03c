//! Fills the `{{blanks}}` of `index.html`.

use hats_and_coins::figure::options::Name;
use hats_and_coins::puzzles::ALL;
use hats_and_coins::site::Route;
use hats_and_coins::site::language::{self, Language};
use hats_and_coins::site::words::shell::{self, PageInfo};
use hats_and_coins::words::{ENGLISH, Voice};

pub struct Site {
    /// Where it will be published, with a final `/`.
    address: Option<String>,
    pub languages: Vec<Language>,
}

impl Site {
    pub fn new(languages: Vec<Language>) -> Self {
        let address = std::env::var("SITE_URL").ok().filter(|address| !address.is_empty());
        Self { address: address.map(|address| format!("{}/", address.trim_end_matches('/'))), languages }
    }

    /// One page, in the language that is being spoken.
    pub fn page(&self, template: &str, route: Route, info: PageInfo, poster: &str) -> String {
        let keys: Vec<&str> =
            ALL.catalog.names_of(&|puzzle| puzzle.can_be_implied).into_iter().flat_map(Name::spellings).collect();
        let (takes_options, voice) = (matches!(route, Route::Home | Route::Worksheet), Voice::present());
        let texts = [
            ("language", if voice.language() == ENGLISH { "en-GB" } else { voice.language() }.into()),
            ("direction", voice.direction()),
            ("languages", form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.languages).finish()),
            ("root", language::root().into()),
            ("site", self.root().into()),
            ("title", info.title),
            ("description", info.description),
            ("options", if takes_options { keys.join(" ") } else { String::new() }),
        ];
        let page = texts.iter().chain(&shell::notices()).fold(template.to_owned(), |page, (blank, text)| {
            page.replace(&["{{", blank, "}}"].concat(), &text.replace('&', "&amp;").replace('"', "&quot;"))
        });
        page.replace("{{translations}}", &self.translations(route)).replace("{{poster}}", poster)
    }

    fn root(&self) -> &str {
        self.address.as_deref().unwrap_or(language::root())
    }

    /// The page's address in each language, and the scripts with this language's words.
    fn translations(&self, route: Route) -> String {
        let folders = self.languages.iter().map(|(tag, _)| (&**tag, language::folder(tag)));
        let alternate = |(tag, folder): (&str, String)| {
            format!(r#"<link rel="alternate" hreflang="{tag}" href="{}{folder}{}">"#, self.root(), route.file())
        };
        let mut tags: Vec<String> = folders.chain([("x-default", String::new())]).map(alternate).collect();
        if let Some(script) = language::script() {
            let runs_app = !matches!(route, Route::Solution(_) | Route::Teachers);
            let scripts = [[language::root(), &script].concat()].into_iter().chain(runs_app.then(|| "words.js".into()));
            tags.extend(scripts.map(|script| format!(r#"<script defer src="{script}"></script>"#)));
        }
        tags.join("\n    ")
    }
}
