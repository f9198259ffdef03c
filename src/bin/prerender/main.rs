//! Writes each page's text and pictures into the built site, in every language, from the programs' own components.
//!
//! Usage: `prerender <folder>`, where the folder holds the built `index.html`. `SITE_URL`, if set, is where
//! the site will be published: chat apps and search engines follow only full addresses.

mod page;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use hats_and_coins::puzzles::{self, ALL};
use hats_and_coins::site::article::{Article, ArticlePage};
use hats_and_coins::site::lessons::{LessonPage, LessonProgram};
use hats_and_coins::site::words::shell::PageInfo;
use hats_and_coins::site::{App, Route, WorksheetPage, language};
use hats_and_coins::teaching::PuzzleInfo;
use hats_and_coins::words::{self, ENGLISH};
use page::{Page, Runs, Site};
use yew::{BaseComponent, LocalServerRenderer};

fn main() -> Result<(), Box<dyn Error>> {
    let root = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: prerender <folder>")?);
    let template = fs::read_to_string(root.join(Route::Home.file()))?;
    let name = |tag: String| {
        let _speaking = language::speak(&tag, Vec::new());
        (language::present(), language::name())
    };
    let languages = [ENGLISH.into()].into_iter().chain(words::load_folder(Path::new("words"))?).map(name).collect();
    let site = Site::new(&std::env::var("SITE_URL").unwrap_or_default(), languages)?;
    let lesson =
        |(puzzle, lesson): (&PuzzleInfo, _)| LessonProgram { word: puzzle.word, lesson, catalog: &ALL.catalog };
    let lessons: Vec<LessonProgram> = puzzles::lessons().map(lesson).collect();
    for (tag, _) in &site.languages {
        let (_speaking, folder) = (language::speak(tag, site.languages.clone()), root.join(language::folder(tag)));
        fs::create_dir_all(&folder)?;
        for page in pages(&lessons) {
            fs::write(folder.join(page.route.file()), site.html(&template, &page)?)?;
        }
    }
    Ok(())
}

/// Every page, in the language that is being spoken.
fn pages(lessons: &[LessonProgram]) -> Vec<Page> {
    let page = |route: Route, program: &str, content| Page {
        route,
        info: route.page_info(),
        runs: Runs::Program(program.into()),
        content,
    };
    let lesson = |&program: &LessonProgram| Page {
        info: PageInfo { title: program.lesson.page_title.text(), description: program.lesson.description.text() },
        ..page(Route::Lesson(program.word), &format!("{}-lesson", program.word), render::<LessonPage>(program))
    };
    let article = |article: Article| Page {
        route: article.route,
        info: article.info.clone(),
        runs: Runs::Figures(article.script),
        content: render::<ArticlePage>(article),
    };
    [page(Route::Home, "site", render::<App>(())), page(Route::Worksheet, "worksheet", render::<WorksheetPage>(()))]
        .into_iter()
        .chain(lessons.iter().map(lesson))
        .chain(Article::all().into_iter().map(article))
        .collect()
}

fn render<C: BaseComponent>(props: C::Properties) -> String {
    let runtime = tokio::runtime::Builder::new_current_thread().build().expect("a runtime needs only this thread");
    runtime.block_on(LocalServerRenderer::<C>::with_props(props).hydratable(false).render())
}
