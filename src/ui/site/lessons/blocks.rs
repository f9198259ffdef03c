//! A section's blocks, each gate holding those after it.

use yew::prelude::*;

use super::{Page, codebook, parity, prose, question};
use crate::options::hats::Color;
use crate::options::{Choice, Name, Tone, Value};
use crate::player::lessons::{Deed, Place};
use crate::scene::illustrations;
use crate::solver::hats::{Hat, Plan, Setup};
use crate::story::site::lessons::{Block, Exhibit, labels};
use crate::ui::FigureEvent;
use crate::ui::site::{FigureCard, Route};

/// The blocks from `first` to the end of its section.
pub fn view(page: &Page, (section, first): Place) -> Html {
    let mut shown = Vec::new();
    for (index, block) in page.progress.lesson.sections[section].blocks.iter().enumerate().skip(first) {
        let place = (section, index);
        shown.push(match block {
            Block::Text(text) => prose::paragraph("lesson-text", text),
            Block::Moral(text) => prose::paragraph("lesson-moral", text),
            Block::Figure(exhibit) | Block::Challenge(exhibit) => figure(page, place, exhibit),
            Block::Ask(prompt, answers) => question::view(page, place, prompt, answers),
            Block::Codebook => codebook::view(page, place),
            Block::Twins => html! { <div class="lesson-twins">{ twin(0) }{ twin(1) }</div> },
            Block::ParityBit => parity::view(page),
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
    let ontoggle = page.on_toggle(Box::new(move |open| Deed::Peek(place, open)));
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

fn figure(page: &Page, (section, block): Place, exhibit: &Exhibit) -> Html {
    let on_event = on_solved(page, (section, block));
    let tone = if page.progress.gentle { Tone::Gentle.word() } else { "" };
    html! {
        <div class="lesson-figure">
            { prose::paragraph("lesson-cue", exhibit.cue) }
            if page.progress.parts[section].reaches(block) {
                <FigureCard page={Route::Lesson(page.kind)} options={exhibit.options(page.kind).with(Name::Tone, tone)} {on_event} />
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
            act.emit(Deed::Solve(place));
        }
    })
}

/// The classic colour of a colour number.
pub fn color(hat: Hat) -> Color {
    Color::ALL[usize::from(hat)]
}

/// A short line under the classic plan, in which No. 1 wears `own`.
fn twin(own: Hat) -> Html {
    let hats = [own, 1, 0, 1];
    let Ok(setup) = Setup::new(hats.to_vec(), 2, Plan::Parity(Default::default())) else { return Html::default() };
    let (hats, call) = (hats.map(color), color(setup.run().turn(1).call));
    prose::picture("lesson-picture", &illustrations::first_call(&hats, call), labels::twin(&hats, call))
}
