//! One section: its heading, its blocks and the way on.

use yew::prelude::*;

use super::{Page, blocks};
use crate::figure::icons;
use crate::puzzles::ALL;
use crate::site::home::RELATIVES_ID;
use crate::site::words::home;
use crate::site::{Route, buttons};
use crate::teaching::lesson::{LessonAction, labels};

pub fn view(page: &Page, index: usize) -> Html {
    let (section, part) = (&page.progress.lesson.sections[index], &page.progress.parts[index]);
    let ontoggle = page.on_toggle(Box::new(move |open| LessonAction::Open(index, open)));
    let done = part.is_done();
    html! {
        <details class="lesson-part" open={part.open} {ontoggle}>
            <summary class="lesson-head">
                <span class={if done { "lesson-badge lesson-done" } else { "lesson-badge" }} aria-hidden="true">
                    { if done { buttons::icon(icons::TICK) } else { Html::from(index + 1) } }
                </span>
                <h2>{ section.title }</h2>
                <span class="unseen" hidden={!done}>{ labels::DONE }</span>
            </summary>
            // Browsers open a `details` for a link to something inside it.
            <div class="lesson-body" id={section.id}>
                <a class="quiet lesson-anchor" href={["#", section.id].concat()} aria-label={labels::link_to(section.title)}>
                    { buttons::icon(icons::LINK) }
                </a>
                { blocks::view(page, (index, 0)) }
                <div class="lesson-foot">
                    { milestones(index, page.progress.parts.len()) }
                    { onward(page, index, if done { "primary" } else { "choice" }) }
                </div>
            </div>
        </details>
    }
}

fn milestones(index: usize, count: usize) -> Html {
    let pip = |at| html! { <span class={if at <= index { "lesson-pip lesson-passed" } else { "lesson-pip" }}></span> };
    html! {
        <p class="lesson-progress">
            <span class="lesson-pips">{ (0..count).map(pip).collect::<Html>() }</span>
            { labels::part(index + 1, count) }
        </p>
    }
}

fn onward(page: &Page, index: usize, class: &'static str) -> Html {
    let link = |class: &'static str, href: String, text: &str| html! { <a {class} {href}>{ text }</a> };
    if let Some(next) = page.progress.lesson.sections.get(index + 1) {
        return link(class, ["#", next.id].concat(), &labels::next(next.title));
    }
    let sandbox = link("choice", Route::Sandbox.classic(page.puzzle), labels::TO_SANDBOX);
    let next = ALL.lessons().cycle().skip_while(|(puzzle, _)| *puzzle != page.puzzle).nth(1);
    let next = next.map(|(puzzle, lesson)| link(class, Route::Lesson(puzzle).file(), lesson.invitation));
    let relatives = link("choice", [&*Route::Home.file(), "#", RELATIVES_ID].concat(), home::RELATIVES);
    Html::from_iter([sandbox, relatives].into_iter().chain(next))
}
