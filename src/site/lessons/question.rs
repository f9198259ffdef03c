//! A question's answers, and the reply to the chosen one.

use yew::prelude::*;

use super::Page;
use super::beat::room_for;
use super::figure::BeatFigure;
use crate::site::boxed::IS_PRERENDERING;
use crate::site::{buttons, prose};
use crate::teaching::lesson::{Answer, Beat, LessonAction};
use crate::words::say;

pub fn view(page: &Page, beat: &Beat, figure: &BeatFigure) -> Html {
    let answers = beat.task.answers();
    if answers.is_empty() {
        return Html::default();
    }
    let (choices, replies) = if IS_PRERENDERING { plain(beat) } else { live(page, beat, figure) };
    html! {
        <>
            <div class="beat-reply">
                { room_for(answers.iter().map(|answer| answer.reply.text())) }
                <div role="status">{ replies }</div>
            </div>
            <div class="beat-answers" role="group" aria-label={say!(lesson.answers)}>{ choices }</div>
        </>
    }
}

/// Buttons. The reply waits for the picture, unless the reader has already had it from the plain page.
fn live(page: &Page, beat: &Beat, figure: &BeatFigure) -> (Html, Html) {
    let (answers, chosen) = (beat.task.answers(), page.progress.of(beat).chosen(&beat.task));
    let told = chosen.filter(|_| !figure.has_more || page.is_answered_early);
    let button = |(index, answer): (usize, &Answer)| {
        let class = if told == Some(index) { chosen_class(answers, index) } else { "choice" };
        let press = page.act.reform(move |_| LessonAction::Press(index));
        buttons::toggle(class, chosen == Some(index), press, answer.text.text().into())
    };
    (answers.iter().enumerate().map(button).collect(), told.map(|index| reply(answers, index)).into_iter().collect())
}

/// Radio buttons and every reply, of which the stylesheet shows the chosen one. [`super::early`] reads them.
fn plain(beat: &Beat) -> (Html, Html) {
    let answers = beat.task.answers();
    let radio = |(index, answer): (usize, &Answer)| {
        html! {
            <label class={chosen_class(answers, index)}>
                <input type="radio" name={beat.id} value={index.to_string()} />
                { answer.text.text() }
            </label>
        }
    };
    (answers.iter().enumerate().map(radio).collect(), (0..answers.len()).map(|index| reply(answers, index)).collect())
}

/// Whether an answer is right. Where any answer makes the point, none is marked.
fn mark(answers: &[Answer], index: usize) -> Option<bool> {
    answers.iter().any(|answer| !answer.right).then_some(answers[index].right)
}

fn chosen_class(answers: &[Answer], index: usize) -> &'static str {
    mark(answers, index).map_or("choice", |right| if right { "choice beat-right" } else { "choice beat-wrong" })
}

fn reply(answers: &[Answer], index: usize) -> Html {
    let verdict = mark(answers, index).map(|right| if right { say!(lesson.right) } else { say!(lesson.wrong) });
    html! {
        <div key={index}>
            <span class="unseen">{ verdict.unwrap_or_default() }</span>
            { prose::paragraph("", &answers[index].reply.text()) }
        </div>
    }
}
