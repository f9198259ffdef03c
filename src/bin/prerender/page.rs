//! Fills the `{{blanks}}` of `index.html`.

use hats_and_coins::figure::options::Name;
use hats_and_coins::puzzles::ALL;
use hats_and_coins::site::Route;
use hats_and_coins::site::language::{self, Language};
use hats_and_coins::site::words::shell::{self, PageInfo};
use hats_and_coins::words::{ENGLISH, Voice};

const ARTICLE: &str = "article";

pub struct Site {
    /// Where it will be published, with a final `/`.
    address: Option<String>,
    pub languages: Vec<Language>,
}

pub struct Page {
    pub route: Route,
    pub info: PageInfo,
    pub runs: Runs,
    pub content: String,
}

pub enum Runs {
    /// The name of a program, which takes the content's place.
    Program(String),
    /// The script of the figures within the content, if it has any.
    Figures(Option<&'static str>),
}

impl Runs {
    /// The name of the page's own script and stylesheet.
    fn name(&self) -> &str {
        match self {
            Self::Program(name) => name,
            Self::Figures(_) => ARTICLE,
        }
    }
}

impl Site {
    /// `address` is empty if it is not known.
    pub fn new(address: &str, languages: Vec<Language>) -> Result<Self, String> {
        let address = Some(address.trim().trim_end_matches('/')).filter(|address| !address.is_empty());
        match address {
            Some(address) if !["https://", "http://"].iter().any(|scheme| address.starts_with(scheme)) => {
                Err(format!("SITE_URL must be a full address, such as https://{address}"))
            }
            _ => Ok(Self { address: address.map(|address| format!("{address}/")), languages }),
        }
    }

    /// One page, in the language that is being spoken.
    pub fn html(&self, template: &str, page: &Page) -> Result<String, String> {
        let keys: Vec<&str> =
            ALL.catalog.names_of(&|puzzle| puzzle.can_be_implied).into_iter().flat_map(Name::spellings).collect();
        let (takes_options, voice) = (matches!(page.route, Route::Home | Route::Worksheet), Voice::present());
        let texts = [
            ("language", if voice.language() == ENGLISH { "en-GB" } else { voice.language() }.into()),
            ("direction", voice.direction()),
            ("languages", form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.languages).finish()),
            ("root", language::root().into()),
            ("styles", page.runs.name().into()),
            ("title", page.info.title.clone()),
            ("description", page.info.description.clone()),
            ("options", if takes_options { keys.join(" ") } else { String::new() }),
            ("class", if matches!(page.runs, Runs::Program(_)) { "site site-poster" } else { "site" }.into()),
        ];
        let no_script = match page.runs {
            Runs::Figures(None) => String::new(),
            _ => format!(r#"<noscript><p class="site-notice">{}</p></noscript>"#, escape(&shell::no_script())),
        };
        let markup = [
            ("addresses", self.addresses(page.route)),
            ("scripts", scripts(&page.runs)),
            ("no-script", no_script),
            ("content", page.content.clone()),
        ];
        let texts = texts.into_iter().chain(shell::notices()).map(|(blank, text)| (blank, escape(&text)));
        // Trunk leaves its own line in the page, as it has been told to add no script there.
        let template: String = template.split_inclusive('\n').filter(|line| !line.contains("data-trunk")).collect();
        texts.chain(markup).try_fold(template, |html, (blank, filling)| {
            let blank = ["{{", blank, "}}"].concat();
            html.contains(&blank).then(|| html.replace(&blank, &filling)).ok_or(format!("index.html has no {blank}"))
        })
    }

    /// The preview image, and the page in each language. Relative addresses are of no use for these.
    fn addresses(&self, route: Route) -> String {
        let Some(root) = self.address.as_deref().map(escape) else { return String::new() };
        let preview = [
            format!(r#"<meta property="og:image" content="{root}preview.png">"#),
            r#"<meta name="twitter:card" content="summary_large_image">"#.into(),
        ];
        let folders = self.languages.iter().map(|(tag, _)| (&**tag, language::folder(tag)));
        let alternates = folders.chain([("x-default", String::new())]).map(|(tag, folder)| {
            format!(r#"<link rel="alternate" hreflang="{tag}" href="{root}{folder}{}">"#, route.file())
        });
        preview.into_iter().chain(alternates).collect::<Vec<_>>().join("\n    ")
    }
}

/// The large ones are `async`, because a browser goes to a fragment only after any deferred script has run.
/// `static/js/site/needed.js` watches for them all.
fn scripts(runs: &Runs) -> String {
    let shared = |file: &str| [language::root(), file].concat();
    let tag = |timing, file: &str| format!(r#"<script {timing} data-needed src="{file}"></script>"#);
    let (own, words) = (shared(&[runs.name(), ".js"].concat()), language::script());
    // A browser holds a script of low priority back until the stylesheet has come, and the line is idle meanwhile.
    let (urgent, unhurried) = (r#"async fetchpriority="high""#, r#"async fetchpriority="low""#);
    let mut tags: Vec<String> = words.iter().map(|file| tag(unhurried, &shared(file))).collect();
    match runs {
        Runs::Program(_) => {
            tags.extend(words.map(|_| tag(unhurried, "words.js")).into_iter().chain([tag(urgent, &own)]))
        }
        Runs::Figures(file) => {
            tags.push(tag("defer", &own));
            tags.extend(file.map(|file| tag(unhurried, &shared(file))));
        }
    }
    tags.join("\n    ")
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;")
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEMPLATE: &str = include_str!("../../../index.html");

    fn lesson(address: &str, template: &str) -> Result<String, String> {
        let languages = [("en", "English"), ("es", "Español")].map(|(tag, name)| (tag.into(), name.into()));
        let (route, runs) = (Route::Lesson("hats"), Runs::Program("hats-lesson".into()));
        let page = Page { route, info: route.page_info(), runs, content: String::new() };
        Site::new(address, languages.into())?.html(template, &page)
    }

    #[test]
    fn the_preview_and_the_translations_have_full_addresses_or_none() {
        let published = lesson("https://example.org/puzzles/", TEMPLATE).unwrap();
        for tag in [
            r#""og:image" content="https://example.org/puzzles/preview.png""#,
            r#"hreflang="en" href="https://example.org/puzzles/hats.html""#,
            r#"hreflang="es" href="https://example.org/puzzles/es/hats.html""#,
            r#"hreflang="x-default" href="https://example.org/puzzles/hats.html""#,
        ] {
            assert!(published.contains(tag), "{tag}");
        }
        let unplaced = lesson("", TEMPLATE).unwrap();
        assert!(!unplaced.contains("og:image") && !unplaced.contains("hreflang") && !unplaced.contains("{{"));
        assert!(lesson("example.org/puzzles", TEMPLATE).unwrap_err().contains("full address"));
    }

    #[test]
    fn a_page_does_not_link_to_the_sources() {
        assert!(TEMPLATE.contains("Cargo.toml") && !lesson("", TEMPLATE).unwrap().contains("Cargo.toml"));
    }

    #[test]
    fn a_template_that_has_lost_a_blank_is_refused() {
        assert_eq!(lesson("", &TEMPLATE.replace("{{scripts}}", "")), Err("index.html has no {{scripts}}".into()));
    }
}
