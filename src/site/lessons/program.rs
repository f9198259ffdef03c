//! A lesson as a program of its own, which links only what the lesson shows.

use yew::prelude::*;

use super::Lesson;
use crate::figure::Catalog;
use crate::puzzles::Puzzle;
use crate::site::navigation::Program;
use crate::site::overlay::use_page;
use crate::site::{Route, Site};
use crate::teaching::lesson;

#[derive(Clone, Copy, Properties)]
pub struct LessonProgram {
    /// Its puzzle's.
    pub word: &'static str,
    pub lesson: &'static lesson::Lesson,
    /// The figures that its beats can show.
    pub catalog: &'static Catalog,
}

impl LessonProgram {
    pub const fn of<P: Puzzle>(catalog: &'static Catalog) -> Self {
        Self { word: P::VOCABULARY.word, lesson: P::LESSON.expect("the puzzle has a lesson"), catalog }
    }
}

impl PartialEq for LessonProgram {
    fn eq(&self, other: &Self) -> bool {
        self.word == other.word
    }
}

#[component]
pub fn LessonPage(&program: &LessonProgram) -> Html {
    let (arrival, site, over) = use_page(Program { route: Route::Lesson(program.word), catalog: program.catalog });
    html! {
        <ContextProvider<Site> context={site}>
            <Lesson {program} {arrival} />
            <div>{ over }</div>
        </ContextProvider<Site>>
    }
}
