//! One screen: a sentence or two, a picture, and one thing to do.

use yew::prelude::*;

use super::figure::BeatFigure;
use super::{Page, ending, steps};
use crate::site::route::in_tone;
use crate::site::{buttons, prose};
use crate::teaching::lesson::{Answer, Beat, BeatState, LessonAction, Task};
use crate::words::{Word, say};

pub fn view(page: &Page, beat: &'static Beat, figure: &BeatFigure) -> Html {
    let state = page.progress.of(beat);
    let (to_do, steps) = match &beat.task {
        Task::Open { question, hint, .. } => (opening(page, *question, *hint), Html::default()),
        Task::End { .. } => (ending::view(page), steps::view(page, beat, figure)),
        task => (question(page, task, state, figure), steps::view(page, beat, figure)),
    };
    html! {
        <section class="beat" key={beat.id} id={beat.id} tabindex="-1" aria-label={beat.prompt.text().replace('*', "")}>
            { prompt(beat, state, figure) }
            { figure.view.clone() }
            <div class="beat-task">{ to_do }</div>
            { steps }
        </section>
    }
}

fn prompt(beat: &Beat, state: BeatState, figure: &BeatFigure) -> Html {
    let is_earned = match beat.task {
        Task::Toy { toy, .. } => state.shown || (toy.is_solved)(state.switches),
        _ => (state.done || state.shown) && !figure.has_more,
    };
    let (prompt, moral) = (beat.prompt.text(), beat.task.moral().map(Word::text));
    let earned = moral.as_ref().filter(|_| is_earned);
    html! {
        <div class="beat-prompt">
            { room_for(moral.iter().chain([&prompt]).filter(|_| moral.is_some())) }
            <div hidden={earned.is_some()}>{ prose::paragraph("", &prompt) }</div>
            <div role="status">{ for earned.map(|moral| prose::paragraph("beat-moral", moral)) }</div>
        </div>
    }
}

/// Unseen copies of the sentences that may appear, so that the picture keeps its size when one does.
fn room_for<'a>(sentences: impl Iterator<Item = &'a String>) -> Html {
    sentences.map(|text| html! { <div class="beat-room" data-text={text.replace('*', "")} /> }).collect()
}

fn opening(page: &Page, question: Word, hint: Word) -> Html {
    let resumed = page.progress.resume(page.lesson);
    let start = resumed.unwrap_or(page.lesson.neighbors(&page.lesson.opening)[1]);
    html! {
        <>
            { prose::paragraph("beat-challenge", &question.text()) }
            <div class="beat-ways">
                <a class="primary beat-next" href={start.link()}>
                    { if resumed.is_some() { say!(lesson.go_on) } else { say!(lesson.work_it_out) } }
                </a>
                <details class="beat-hint">
                    <summary class="choice">{ say!(lesson.hint) }</summary>
                    { prose::paragraph("beat-moral", &hint.text()) }
                </details>
                if let Some(file) = page.puzzle.solution_file() {
                    <a class="choice" href={in_tone(file, page.tone) + "#answer"}>{ say!(lesson.show_solution) }</a>
                }
            </div>
        </>
    }
}

/// The answers and the reply to the chosen one, which waits for the picture.
fn question(page: &Page, task: &Task, state: BeatState, figure: &BeatFigure) -> Html {
    let (answers, chosen) = (task.answers(), state.chosen(task));
    if answers.is_empty() {
        return Html::default();
    }
    let told = chosen.filter(|_| !figure.has_more);
    // Where any answer makes the point, none is marked.
    let marked = told.filter(|_| answers.iter().any(|answer| !answer.right));
    let button = |(index, answer): (usize, &Answer)| {
        let class = match (marked == Some(index), answer.right) {
            (false, _) => "choice",
            (true, true) => "choice beat-right",
            (true, false) => "choice beat-wrong",
        };
        let press = page.act.reform(move |_| LessonAction::Press(index));
        buttons::toggle(class, chosen == Some(index), press, answer.text.text().into())
    };
    let replies: Vec<String> = answers.iter().map(|answer| answer.reply.text()).collect();
    let verdict = |index: usize| if answers[index].right { say!(lesson.right) } else { say!(lesson.wrong) };
    html! {
        <>
            <div class="beat-reply">
                { room_for(replies.iter()) }
                <div role="status">
                    if let Some(index) = told {
                        <span key={index} class="unseen">{ for marked.map(verdict) }</span>
                        { prose::paragraph("", &replies[index]) }
                    }
                </div>
            </div>
            <div class="beat-answers" role="group" aria-label={say!(lesson.answers)}>
                { answers.iter().enumerate().map(button).collect::<Html>() }
            </div>
        </>
    }
}
