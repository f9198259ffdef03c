//! The controls over the sheets.

use yew::prelude::*;

use super::paper::Parts;
use super::{Form, default_setup};
use crate::figure::icons;
use crate::figure::options::{Choice, Options, Tone};
use crate::puzzles::WITHOUT_FIGURES;
use crate::site::route::{page_tone, toned};
use crate::site::{Route, buttons};
use crate::teaching::worksheet::Kind;
use crate::web::browser;
use crate::words::say;

/// The kind of sheet, its tone, and what is to be printed.
pub fn choices(form: &Form, options: &Options, change: &Callback<Form>) -> Html {
    let choice = |is_chosen, chosen: Form, text: String| {
        buttons::toggle("choice", is_chosen, change.reform(move |_| chosen.clone()), text.into())
    };
    let kind = |&kind: &Kind| choice(kind == form.kind, Form { kind, ..form.clone() }, kind.name());
    let part = |&parts: &Parts| choice(parts == form.parts, Form { parts, ..form.clone() }, parts.name());
    // A tone is another page, since the links in the header follow it too.
    let tone = |(tone, text): (Tone, String)| {
        let (href, is_chosen) = (form.link(&toned(options, tone)), page_tone(options) == tone);
        html! { <a class="choice" {href} data-tone={tone.word()} aria-current={is_chosen.then_some("true")}>{ text }</a> }
    };
    let tones = [(Tone::Gentle, say!(figure.tone_gentle)), (Tone::Classic, say!(figure.tone_classic))];
    html! {
        <>
            { group(say!(worksheet.kind), Kind::ALL.iter().map(kind).collect()) }
            if WITHOUT_FIGURES.puzzle_of(options).pages.worksheets.as_ref().is_some_and(|worksheets| worksheets.has_tone) {
                { group(say!(figure.field_tone), tones.map(tone).into_iter().collect()) }
            }
            { group(say!(worksheet.include), Parts::ALL.iter().map(part).collect()) }
        </>
    }
}

fn group(label: String, choices: Html) -> Html {
    html! {
        <div class="field" role="group" aria-label={label.clone()}>
            <span class="field-label">{ label }</span>
            <div class="field-choices">{ choices }</div>
        </div>
    }
}

pub fn versions(form: &Form, is_sound: bool, change: &Callback<Form>) -> Html {
    let (value, form, change) = (form.versions.clone(), form.clone(), change.clone());
    let oninput = move |event: InputEvent| {
        if !event.is_composing() {
            change.emit(Form { versions: browser::value_of(&event), ..form.clone() });
        }
    };
    html! {
        <div class="field">
            <label class="field-label" for="versions">{ say!(worksheet.versions) }</label>
            <input
                id="versions"
                class="field-entry"
                inputmode="numeric"
                autocomplete="off"
                {value}
                aria-invalid={(!is_sound).then_some("true")}
                aria-describedby="versions-note"
                {oninput}
            />
        </div>
    }
}

/// Links to the sandbox, and to the other puzzles' sheets.
pub fn other_setups(form: &Form, options: &Options) -> Html {
    let others = WITHOUT_FIGURES
        .puzzles
        .iter()
        .filter(|&it| it != WITHOUT_FIGURES.puzzle_of(options) && it.pages.worksheets.is_some());
    let switch = |puzzle| {
        let href = form.link(&toned(&default_setup(puzzle), page_tone(options)));
        html! { <a class="quiet" {href}>{ say!(worksheet.other_puzzle, puzzle = puzzle.pages.name) }</a> }
    };
    html! {
        <>
            { buttons::link("quiet", icons::SLIDERS, &say!(worksheet.change_setup), Route::Sandbox.link(options)) }
            { for others.map(switch) }
        </>
    }
}
