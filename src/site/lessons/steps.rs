//! The bar under a beat: Back, the learner's place, and Next.

use yew::prelude::*;

use super::figure::BeatFigure;
use super::{Page, charts, hand_in};
use crate::figure::icons;
use crate::site::boxed::IS_PRERENDERING;
use crate::site::{buttons, marks, prose};
use crate::teaching::lesson::{Beat, LessonAction, Task};
use crate::words::{Word, say};

/// Back and Next. Each is a link to the neighbouring beat, which is followed once this one has no more to show.
pub fn view(page: &Page, beat: &'static Beat, figure: &BeatFigure) -> Html {
    if page.is_alone {
        return alone(page, beat);
    }
    let (state, [before, after]) = (page.progress.of(beat), page.lesson.neighbors(beat));
    let can_show = state.can_show(&beat.task) && !figure.is_visiting && !IS_PRERENDERING;
    let (act, stepped) = (page.act.clone(), figure.clone());
    let next = move |event: MouseEvent| {
        let has_unread_moral =
            matches!(beat.task, Task::Step { .. } | Task::Watch { .. }) && !state.done && !state.shown;
        if can_show {
            act.emit(LessonAction::Show(true));
        } else if stepped.forward(&beat.task) || charts::forward() {
            // The figure had more to show.
        } else if state.has_more_examples(&beat.task) {
            act.emit(LessonAction::Show(true));
        } else if has_unread_moral {
            act.emit(LessonAction::Finish);
        } else {
            if let Task::Look { .. } = beat.task {
                act.emit(LessonAction::Finish);
            }
            return;
        }
        event.prevent_default();
    };
    let stepped = figure.clone();
    let back = move |event: MouseEvent| {
        if stepped.backward() || charts::backward() {
            event.prevent_default();
        }
    };
    let label = match beat.task {
        _ if can_show => say!(lesson.show_me),
        Task::End { .. } => say!(lesson.extras),
        _ => say!(lesson.next),
    };
    // An ending's main way on is to the next puzzle.
    let is_aside = can_show || matches!(beat.task, Task::End { .. });
    let is_lent = state.shown && matches!(beat.task, Task::Play { .. } | Task::Toy { .. });
    html! {
        <nav class="beat-steps-bar" aria-label={say!(lesson.steps)}>
            <a class="choice beat-back" href={before.link()} aria-label={say!(lesson.back)} onclick={back}>
                { buttons::icon(icons::PREVIOUS) }
            </a>
            <div class="beat-place">
                if is_lent {
                    <button type="button" class="choice" onclick={page.act.reform(|_| LessonAction::Show(false))}>
                        { say!(lesson.let_me_try) }
                    </button>
                } else if IS_PRERENDERING {
                    { for outcome(&beat.task) }
                } else {
                    { place(page, beat) }
                }
            </div>
            <a class={classes!("beat-next", if is_aside { "choice" } else { "primary" })} href={after.link()} onclick={next}>
                <><span key={&*label}>{ &label }</span></>
            </a>
        </nav>
    }
}

/// Under a beat that is handed out, nothing goes on and nothing shows the answer.
fn alone(page: &Page, beat: &'static Beat) -> Html {
    html! {
        <div class="beat-steps-bar beat-hand-in">
            if let Some(undo) = page.undo_start_again.clone() {
                { buttons::button("quiet", icons::UNDO, &say!(site.undo_start_again), undo) }
            } else {
                { buttons::button("quiet", icons::AGAIN, &say!(site.start_again), page.start_again.clone()) }
            }
            if page.lesson.parts().any(|part| part.holds(beat)) { { hand_in::button(page, Some(beat)) } }
        </div>
    }
}

/// The part's title, over a mark for each part of the core that is filled once it is done.
fn place(page: &Page, beat: &Beat) -> Html {
    let core = page.lesson.core;
    let done: Vec<bool> = core.iter().map(|part| page.progress.is_done(part)).collect();
    html! {
        <>
            { for page.lesson.parts().find(|part| part.holds(beat)).map(|part| html! { <h2>{ part.title.text() }</h2> }) }
            { marks::view(&done, core.iter().position(|part| part.holds(beat))) }
        </>
    }
}

/// What a beat comes to, for a reader whose buttons do nothing.
fn outcome(task: &Task) -> Option<Html> {
    let right = task.answers().iter().find(|answer| answer.right);
    let outcome = right.map(|it| say!(lesson.the_answer, answer = it.text, reply = it.reply));
    let outcome = outcome.or(task.moral().map(Word::text))?;
    Some(html! {
        <details class="beat-hint">
            <summary class="choice">{ say!(lesson.show_me) }</summary>
            { prose::paragraph("beat-moral", &outcome) }
        </details>
    })
}
