//! Writes each page's text and pictures into the built site, in every language, from the app's own components.
//!
//! Usage: `prerender <folder>`, where the folder holds the built `index.html`. `SITE_URL`, if set, is where
//! the site will be published: chat apps and search engines follow only full addresses.

mod page;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use hats_and_coins::site::article::{Article, ArticlePage};
use hats_and_coins::site::{App, AppProps, Route, WorksheetPage, language};
use hats_and_coins::words::{self, ENGLISH};
use page::Site;

fn main() -> Result<(), Box<dyn Error>> {
    let root = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: prerender <folder>")?);
    let template = fs::read_to_string(root.join(Route::Home.file()))?;
    let runtime = tokio::runtime::Builder::new_current_thread().build()?;
    let name = |tag: String| {
        let _speaking = language::speak(&tag, Vec::new());
        (language::present(), language::name())
    };
    let site =
        Site::new([ENGLISH.into()].into_iter().chain(words::load_folder(Path::new("words"))?).map(name).collect());
    for (tag, _) in &site.languages {
        let (_speaking, folder) = (language::speak(tag, site.languages.clone()), root.join(language::folder(tag)));
        fs::create_dir_all(&folder)?;
        for route in Route::with_files() {
            let renderer = yew::LocalServerRenderer::<App>::with_props(AppProps::at(&route.file(), ""));
            let poster = runtime.block_on(renderer.hydratable(false).render());
            fs::write(folder.join(route.file()), site.page(&template, route, route.page_info(), &poster))?;
        }
        let poster = runtime.block_on(yew::LocalServerRenderer::<WorksheetPage>::new().hydratable(false).render());
        let (route, own_script) = (Route::Worksheet, template.replace("site.js", "worksheet.js"));
        fs::write(folder.join(route.file()), site.page(&own_script, route, route.page_info(), &poster))?;
        for article in Article::all() {
            let renderer = yew::LocalServerRenderer::<ArticlePage>::with_props(article.clone());
            let content = runtime.block_on(renderer.hydratable(false).render());
            let page = site.page(&article.template(&template), article.route, article.info, &content);
            fs::write(folder.join(article.route.file()), page)?;
        }
    }
    Ok(())
}
