//! Writes each page's text and pictures into the built site, from the app's own components.
//!
//! Usage: `prerender <folder>`, where the folder holds the built `index.html`. `SITE_URL`, if set, is where
//! the site will be published: most chat apps fetch a preview image only from a full address.

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use hats_and_coins::figure::options::Name;
use hats_and_coins::puzzles::ALL;
use hats_and_coins::site::article::{Article, ArticlePage};
use hats_and_coins::site::words::shell;
use hats_and_coins::site::{App, AppProps, Route};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: prerender <folder>")?);
    let template = fs::read_to_string(folder.join(Route::Home.file()))?;
    let runtime = tokio::runtime::Builder::new_current_thread().build()?;
    for route in Route::with_files() {
        let renderer = yew::LocalServerRenderer::<App>::with_props(AppProps::at(&route.file(), ""));
        let poster = runtime.block_on(renderer.hydratable(false).render());
        fs::write(folder.join(route.file()), page(&template, route, route.page_info(), &poster))?;
    }
    for article in Article::all() {
        let renderer = yew::LocalServerRenderer::<ArticlePage>::with_props(article.clone());
        let content = runtime.block_on(renderer.hydratable(false).render());
        fs::write(
            folder.join(article.route.file()),
            page(&article.template(&template), article.route, article.info, &content),
        )?;
    }
    Ok(())
}

/// The template with its `{{blanks}}` filled.
fn page(template: &str, route: Route, page_info: shell::PageInfo, poster: &str) -> String {
    let keys: Vec<&str> =
        ALL.catalog.names_of(&|puzzle| puzzle.can_be_implied).into_iter().flat_map(Name::spellings).collect();
    let takes_options = matches!(route, Route::Home | Route::Worksheet);
    let site = std::env::var("SITE_URL").ok().filter(|address| !address.is_empty());
    let site = site.map(|address| format!("{}/", address.trim_end_matches('/'))).unwrap_or_default();
    let texts = [
        ("site", site),
        ("title", page_info.title),
        ("description", page_info.description),
        ("options", if takes_options { keys.join(" ") } else { String::new() }),
    ];
    let page = texts.iter().chain(&shell::notices()).fold(template.to_owned(), |page, (blank, text)| {
        page.replace(&["{{", blank, "}}"].concat(), &text.replace('&', "&amp;").replace('"', "&quot;"))
    });
    page.replace("{{poster}}", poster)
}
