//! A section's blocks, each gate holding those after it.

use yew::prelude::*;

use super::{Page, prose, question};
use crate::figure::Action;
use crate::figure::FigureEvent;
use crate::figure::options::{Choice, Name, Tone, Value};
use crate::site::{FigureCard, Route};
use crate::teaching::lesson::Toy;
use crate::teaching::lesson::{Block, Example, LessonAction, Place, labels};
use crate::web::to_html;

/// The blocks from `first` to the end of its section.
pub fn view(page: &Page, (section, first): Place) -> Html {
    let mut shown = Vec::new();
    for (index, block) in page.progress.lesson.sections[section].blocks.iter().enumerate().skip(first) {
        let place = (section, index);
        shown.push(match block {
            Block::Text(text) => prose::paragraph("lesson-text", text),
            Block::Moral(text) => prose::paragraph("lesson-moral", text),
            Block::Figure(example) | Block::Challenge(example) => figure(page, place, example),
            Block::Ask(prompt, answers) => question::view(page, place, prompt, answers),
            Block::Toy(toy) => toy_view(page, place, toy),
        });
        if block.is_gate() {
            shown.push(reveal(page, place, block));
            break;
        }
    }
    shown.into_iter().collect()
}

fn reveal(page: &Page, place: Place, block: &Block) -> Html {
    let gate = page.progress.parts[place.0].gates[place.1];
    let ontoggle = page.on_toggle(Box::new(move |open| LessonAction::Peek(place, open)));
    html! {
        <details class="lesson-reveal" open={gate.open} {ontoggle}>
            <summary class="quiet" hidden={gate.solved}>
                <span class="lesson-show">{ labels::SHOW_ANSWER }</span>
                <span class="lesson-hide">{ labels::HIDE_ANSWER }</span>
            </summary>
            <div class="lesson-revealed">
                { question::without_script(block) }
                { view(page, (place.0, place.1 + 1)) }
            </div>
        </details>
    }
}

fn figure(page: &Page, (section, block): Place, example: &Example) -> Html {
    let on_event = on_solved(page, (section, block));
    let tone = if page.progress.gentle { Tone::Gentle.word() } else { "" };
    html! {
        <div class="lesson-figure">
            { prose::paragraph("lesson-cue", example.cue) }
            if page.progress.parts[section].reaches(block) {
                <FigureCard page={Route::Lesson(page.puzzle)} options={page.puzzle.options(example.query).with(Name::TONE, tone)} {on_event} />
            } else {
                { prose::paragraph("lesson-absent", labels::NO_FIGURE) }
            }
        </div>
    }
}

fn on_solved(page: &Page, place: Place) -> Callback<FigureEvent> {
    let act = page.act.clone();
    Callback::from(move |event: FigureEvent| {
        if event.name == FigureEvent::ANSWER && event.detail.contains(&("correct", Value::Flag(true))) {
            act.emit(LessonAction::Solve(place));
        }
    })
}

fn toy_view(page: &Page, place: Place, toy: &Toy) -> Html {
    let state = page.progress.parts[place.0].gates[place.1];
    let press =
        page.act.filter_reform(move |(action, _): (Action, _)| Some(LessonAction::Switch(place, *action.as_move()?)));
    to_html(&(toy.view)(state.switches, state.chosen), &Callback::from(move |pressed| _ = press.emit(pressed)))
}
