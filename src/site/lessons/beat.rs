//! One screen: a sentence or two, a picture, and one thing to do.

use yew::prelude::*;

use super::figure::BeatFigure;
use super::{Page, ending, question, steps};
use crate::figure::words::sentences;
use crate::puzzles::listing;
use crate::site::boxed::IS_PRERENDERING;
use crate::site::{Route, prose};
use crate::teaching::lesson::{Beat, BeatState, LessonAction, Task};
use crate::words::{Word, say};

pub fn view(page: &Page, beat: &'static Beat, figure: &BeatFigure) -> Html {
    let state = page.progress.of(beat);
    let (to_do, steps) = match &beat.task {
        Task::Open { question, hint, .. } => (opening(page, *question, *hint), Html::default()),
        Task::End { .. } => (ending::view(page), steps::view(page, beat, figure)),
        _ => (question::view(page, beat, figure), steps::view(page, beat, figure)),
    };
    let is_wide = matches!(beat.task, Task::Step { .. } | Task::Play { .. } | Task::Toy { .. } | Task::Look { .. });
    let class = if is_wide { "beat beat-wide" } else { "beat" };
    html! {
        <section {class} key={beat.id} id={beat.id} tabindex="-1" aria-label={beat.prompt.text().replace('*', "")}>
            <div class="beat-words">
                { for given(page, beat) }
                { prompt(beat, state, figure) }
            </div>
            { figure.view.clone() }
            <div class="beat-task">{ to_do }</div>
            { steps }
        </section>
    }
}

/// The plain page cannot tell whether it has been handed out, so there the stylesheet decides.
fn given(page: &Page, beat: &Beat) -> Option<Html> {
    let texts: Vec<String> = beat.given.iter().map(|word| word.text()).collect();
    let text = sentences(&texts.iter().map(String::as_str).collect::<Vec<_>>());
    (!text.is_empty() && (page.is_alone || IS_PRERENDERING)).then(|| prose::paragraph("beat-given", &text))
}

fn prompt(beat: &Beat, state: BeatState, figure: &BeatFigure) -> Html {
    let is_earned = match beat.task {
        Task::Toy { toy, .. } => state.shown || (toy.is_solved)(state.switches),
        _ => (state.done || state.shown) && !figure.has_more && !state.has_more_examples(&beat.task),
    };
    let (prompt, moral) = (beat.prompt.text(), beat.task.moral().map(Word::text));
    let earned = moral.as_ref().filter(|_| is_earned);
    html! {
        <div class="beat-prompt">
            { room_for(moral.iter().chain([&prompt]).filter(|_| moral.is_some()).cloned()) }
            <div hidden={earned.is_some()}>{ prose::paragraph("", &prompt) }</div>
            <div role="status">{ for earned.map(|moral| prose::paragraph("beat-moral", moral)) }</div>
        </div>
    }
}

/// Unseen copies of the sentences that may appear, so that the picture keeps its size when one does.
pub fn room_for(sentences: impl Iterator<Item = String>) -> Html {
    sentences.map(|text| html! { <div class="beat-room" data-text={text.replace('*', "")} /> }).collect()
}

fn opening(page: &Page, question: Word, hint: Word) -> Html {
    let resumed = page.progress.resume(page.lesson);
    let start = resumed.unwrap_or(page.lesson.neighbors(&page.lesson.opening)[1]);
    let is_new = page.progress.of(&page.lesson.opening).hints == 0;
    let act = page.act.clone();
    let take_hint = move |_| _ = is_new.then(|| act.emit(LessonAction::Hint));
    html! {
        <>
            { prose::paragraph("beat-challenge", &question.text()) }
            <div class="beat-ways">
                <a class="primary beat-next" href={start.link()}>
                    { if resumed.is_some() { say!(lesson.go_on) } else { say!(lesson.work_it_out) } }
                </a>
                if let Some(undo) = page.undo_start_again.clone() {
                    <button type="button" class="choice" onclick={undo}>{ say!(site.undo_start_again) }</button>
                }
                <details class="beat-hint">
                    <summary class="choice" onclick={take_hint}>{ say!(lesson.hint) }</summary>
                    { prose::paragraph("beat-moral", &hint.text()) }
                </details>
                if listing(page.word).has_solution {
                    <a class="choice" href={Route::Solution(page.word).in_tone(page.tone) + "#answer"}>{ say!(lesson.show_solution) }</a>
                }
            </div>
        </>
    }
}
