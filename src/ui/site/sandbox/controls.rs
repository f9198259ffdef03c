//! The sandbox's kinds of control.

use yew::prelude::*;

use super::form::Form;
use super::state::Message;
use crate::options::hats::Color;
use crate::options::{Choice, Name, typed};
use crate::player::sandbox::Adjustment;
use crate::solver::hats::MAX_COLORS;
use crate::story::site::sandbox as words;
use crate::story::words::capital;
use crate::ui::browser;
use crate::ui::icons;
use crate::ui::site::{buttons, dom, drawn};
use crate::ui::widgets::hat_icon;

pub fn id(name: Name) -> String {
    ["option-", name.key()].concat()
}

pub fn note_id(name: Name) -> String {
    ["note-", name.key()].concat()
}

pub fn focus(name: Name) {
    let field = ["[data-option=", name.key(), "] :is(input, textarea, button)"].concat();
    dom::find(&field).inspect(|control| control.focus_without_scrolling());
}

/// What an empty field stands for. A given deal implies the number of prisoners.
fn unset(form: &Form, name: Name) -> String {
    match form.tally.iter().sum::<usize>() {
        prisoners @ 1.. if name == Name::Prisoners => prisoners.to_string(),
        _ => words::wording(name).unset.into(),
    }
}

/// A text field. Numbers are text too, so that "1,000" and mistakes reach the options' own reader.
pub fn entry(form: &Form, name: Name, tag: &'static str) -> Html {
    html! {
        <@{tag}
            id={id(name)}
            class="field-entry"
            value={form.options.raw(name).to_owned()}
            placeholder={unset(form, name)}
            inputmode={matches!(name, Name::Prisoners | Name::Stacks | Name::Seed).then_some("numeric")}
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            aria-invalid={form.error_in(name).map(|_| "true")}
            aria-describedby={note_id(name)}
            oninput={form.send.reform(move |event: InputEvent| Message::Type(name, browser::value_of(&event)))}
            onchange={form.send.reform(|_| Message::Commit)}
            onblur={form.send.reform(|_| Message::Commit)}
        />
    }
}

pub fn stepper(form: &Form, name: Name, most: u64) -> Html {
    let given = form.options.whole(name, 0, u64::MAX).ok().flatten();
    let count = given.or_else(|| typed::whole(&unset(form, name))).unwrap_or(1);
    let nudge = |data, up: bool| {
        let next = if up { count.saturating_add(1) } else { count.saturating_sub(1) };
        buttons::named("quiet", data, words::nudge(name, up), form.setter(name, &next.clamp(1, most).to_string()))
    };
    html! {
        <div class="field-stepper">{ nudge(icons::MINUS, false) }{ entry(form, name, "input") }{ nudge(icons::PLUS, true) }</div>
    }
}

pub fn choices(form: &Form, name: Name, values: &[&'static str], chosen: Option<usize>) -> Html {
    let button = |(index, &value): (usize, &&str)| {
        // A default stays out of the link.
        let is_default = index == 0 && (name.is_presentation() || matches!(name, Name::Mode | Name::Listeners));
        let onclick = form.setter(name, if is_default { "" } else { value });
        buttons::toggle("choice", chosen == Some(index), onclick, words::choice(name, value).into())
    };
    html! { <div class="field-choices">{ for values.iter().enumerate().map(button) }</div> }
}

/// A hat to press for each colour. They are numbered in the order that they were picked.
pub fn colors(form: &Form) -> Html {
    let swatch = |&color: &Color| {
        let picked = form.colors.contains(&color);
        let mut next = if form.colors.is_empty() { Color::WORDS[..2].to_vec() } else { form.color_words() };
        next.retain(|&word| word != color.word());
        next.extend((!picked).then_some(color.word()));
        let allowed = (2..=usize::from(MAX_COLORS)).contains(&next.len());
        html! {
            <button
                type="button"
                class="choice field-swatch"
                aria-label={capital(color.word())}
                title={capital(color.word())}
                aria-pressed={if picked { "true" } else { "false" }}
                aria-disabled={(!allowed).then_some("true")}
                onclick={allowed.then(|| form.setter(Name::Colors, &next.join(",")))}
            >
                { drawn(&hat_icon(color)) }
            </button>
        }
    };
    html! { <div class="field-choices">{ for Color::ALL.iter().map(swatch) }</div> }
}

/// A slider for the number of hats of a colour.
pub fn proportion(form: &Form, index: usize) -> Html {
    let (color, count, prisoners) = (form.colors[index], form.tally[index], form.tally.iter().sum::<usize>());
    let (id, share) = (["mix-", color.word()].concat(), words::share_of_hats(count, prisoners));
    let slide = move |event: InputEvent| {
        Message::Slide(Adjustment::Mix(index as u8, typed::digits(&browser::value_of(&event)).unwrap_or(0) as usize))
    };
    html! {
        <div key={id.as_str()} class="field field-half">
            <div class="field-label">
                <label for={id.clone()}>{ words::hats_of(color.word()) }</label>
                <span class="field-count" aria-hidden="true">{ typed::grouped(count as u64) }</span>
            </div>
            // Keyed, since a slider clips a new value to its old range.
            <div><input
                key={prisoners}
                id={id.clone()}
                class="field-range"
                type="range"
                min="0"
                max={prisoners.to_string()}
                value={count.to_string()}
                aria-valuetext={share}
                oninput={form.send.reform(slide)}
                onchange={form.send.reform(|_| Message::Commit)}
            /></div>
        </div>
    }
}
