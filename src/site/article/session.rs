//! One puzzle's session in the unit for teachers. It prints on one page.

use yew::prelude::*;

use super::stressed;
use crate::figure::icons;
use crate::figure::options::Choice;
use crate::puzzles::{GUIDES, lessons, listing};
use crate::site::{Route, buttons, drawn};
use crate::teaching::PuzzleInfo;
use crate::teaching::article::{EXIT_MINUTES, Guide, Question, SESSION_MINUTES, Stretch};
use crate::teaching::lesson::Lesson;
use crate::teaching::worksheet::{KIND, Kind};
use crate::words::say;

pub struct Session {
    /// Its place in the unit, from 1.
    number: usize,
    pub puzzle: &'static PuzzleInfo,
    lesson: &'static Lesson,
    pub guide: &'static Guide,
}

impl Session {
    /// In the order of the list of puzzles.
    pub fn all() -> Vec<Self> {
        let guides = crate::puzzles::ALL.puzzles.iter().zip(GUIDES).filter_map(|(it, guide)| Some((it, (*guide)?)));
        let session = |(number, (puzzle, guide)): (usize, (&'static PuzzleInfo, _))| {
            let (_, lesson) = lessons().find(|(own, _)| *own == puzzle).expect("a session needs its puzzle's lesson");
            Self { number, puzzle, lesson, guide }
        };
        (1..).zip(guides).map(session).collect()
    }

    pub fn title(&self) -> String {
        say!(teachers.session, number = self.number, title = self.lesson.title)
    }

    pub fn view(&self) -> Html {
        let Guide { aim, needs, mistakes, exit, homework, .. } = self.guide;
        let picture = (self.puzzle.pages.fallback)(&self.puzzle.options("")).picture;
        html! {
            <section class="session" id={self.puzzle.word}>
                <div class="session-head">
                    { drawn(&picture.state("aria-hidden", true)) }
                    <h2>{ self.title() }</h2>
                </div>
                { labelled(say!(teachers.aim), &aim.text()) }
                { labelled(say!(teachers.needs), &needs.text()) }
                { self.plan() }
                <h3>{ say!(teachers.mistakes) }</h3>
                <ul>{ for mistakes.iter().map(|mistake| stressed("li", &mistake.text())) }</ul>
                <div class="session-questions">
                    { question(say!(teachers.exit), exit) }
                    { question(say!(teachers.homework), homework) }
                </div>
                { self.materials() }
            </section>
        }
    }

    fn plan(&self) -> Html {
        let row = |from: usize, to: usize, is_away: bool, title: Html, activity: String| {
            html! {
                <tr class={is_away.then_some("session-away")}>
                    <td>{ say!(teachers.times, from, to) }</td>
                    <td>{ title }{ " " }{ stressed("p", &activity) }</td>
                </tr>
            }
        };
        let mut clock = 0;
        let stretch = |&Stretch { beat, minutes, activity }: &Stretch| {
            let title = beat.map_or_else(|| html! { <strong>{ say!(teachers.away) }</strong> }, |id| self.link(id));
            clock += minutes;
            row(clock - minutes, clock, beat.is_none(), title, activity.text())
        };
        let exit = html! { <strong>{ say!(teachers.exit) }</strong> };
        html! {
            <table class="article-table session-plan">
                <thead><tr><th scope="col">{ say!(teachers.minutes) }</th><th scope="col">{ say!(teachers.what_to_do) }</th></tr></thead>
                <tbody>
                    { self.guide.plan.iter().map(stretch).collect::<Html>() }
                    { row(SESSION_MINUTES - EXIT_MINUTES, SESSION_MINUTES, false, exit, say!(teachers.exit_do)) }
                </tbody>
            </table>
        }
    }

    /// A link to a beat, named as the lesson's own list of parts names it.
    fn link(&self, id: &str) -> Html {
        let beat = self.lesson.beat(id);
        let part = self.lesson.parts().find(|part| part.holds(beat));
        let title = part.map_or_else(|| say!(lesson.the_puzzle), |part| part.title.text());
        html! { <a href={Route::Lesson(self.puzzle.word).file() + &beat.link()}>{ title }</a> }
    }

    /// `static/js/article/print.js` shows the button.
    fn materials(&self) -> Html {
        let Self { puzzle, .. } = self;
        let worksheet = |query, kind: Kind| {
            let href = format!("{}&{KIND}={}", Route::Worksheet.link(&puzzle.options(query)), kind.word());
            let text = say!(teachers.worksheet, puzzle = puzzle.pages.name, kind = kind.name());
            buttons::link("choice", icons::FILE, &text, href)
        };
        html! {
            <div class="session-materials">
                <button type="button" class="primary" hidden=true>
                    { buttons::icon(icons::PRINT) }<span>{ say!(teachers.print) }</span>
                </button>
                if let Some(sheets) = &puzzle.pages.worksheets {
                    { for [Kind::Discover, Kind::Practice].map(|kind| worksheet(sheets.default_query, kind)) }
                }
                if listing(puzzle.word).has_solution {
                    { buttons::link("choice", icons::BULB, &say!(solution.show), Route::Solution(puzzle.word).file() + "#answer") }
                }
            </div>
        }
    }
}

fn labelled(label: String, text: &str) -> Html {
    html! { <p><strong>{ label }</strong>{ " " }{ stressed("span", text) }</p> }
}

fn question(heading: String, Question { question, answer }: &Question) -> Html {
    html! {
        <div>
            <h3>{ heading }</h3>
            { stressed("p", &question.text()) }
            { labelled(say!(teachers.answer), &answer.text()) }
        </div>
    }
}
