//! The sandbox's kinds of control.

use yew::prelude::*;

use super::form::Form;
use super::state::Message;
use crate::figure::icons;
use crate::figure::options::{Choice, Name, Options, Values, typed};
use crate::site::route::page_tone;
use crate::site::{buttons, dom, drawn};
use crate::teaching::sandbox::{Adjustment, Button, Control, FieldView, Slider};
use crate::web::browser;
use crate::words::Word;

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

pub fn view(form: &Form, view: &FieldView) -> Html {
    match (&view.control, &view.field.values) {
        (Control::Buttons(buttons), _) => {
            html! { <div class="field-choices">{ for buttons.iter().map(|it| button(form, view.field.name, it)) }</div> }
        }
        (_, &Values::Count { least, most, fewer, more }) => {
            stepper(form, view, [least, most], [fewer, more].map(Word::text))
        }
        (_, Values::Lines(_)) => entry(form, view, "textarea"),
        _ => entry(form, view, "input"),
    }
}

/// A text field. Numbers are text too, so that "1,000" and mistakes reach the options' own reader.
fn entry(form: &Form, view: &FieldView, tag: &'static str) -> Html {
    let name = view.field.name;
    let typed = move |event: InputEvent| {
        let message = if event.is_composing() { Message::Compose } else { Message::Type };
        message(name, browser::value_of(&event))
    };
    html! {
        <@{tag}
            id={id(name)}
            class="field-entry"
            value={form.text(view.field)}
            placeholder={view.unset.clone()}
            inputmode={view.field.is_numeric.then_some("numeric")}
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            aria-invalid={form.error_in(name).map(|_| "true")}
            aria-describedby={note_id(name)}
            oninput={form.send.reform(typed)}
            onchange={form.send.reform(|_| Message::Commit)}
            onblur={form.send.reform(|_| Message::Commit)}
        />
    }
}

fn stepper(form: &Form, view: &FieldView, [least, most]: [u64; 2], [fewer, more]: [String; 2]) -> Html {
    let name = view.field.name;
    // Any noun after the number makes no difference to it.
    let number = |text: &str| typed::whole(typed::split_while(text, |c| !c.is_ascii_alphabetic()).0);
    let count = form.typed().get(name).and_then(number).or_else(|| number(&view.unset)).unwrap_or(1);
    let nudge = |data, label: &str, next: u64| {
        buttons::named("quiet", data, label, form.setter(name, &next.clamp(least, most).to_string()))
    };
    html! {
        <div class="field-stepper">
            { nudge(icons::MINUS, &fewer, count.saturating_sub(1)) }
            { entry(form, view, "input") }
            { nudge(icons::PLUS, &more, count.saturating_add(1)) }
        </div>
    }
}

fn button(form: &Form, name: Name, Button { label, icon, value, is_pressed }: &Button) -> Html {
    let unseen_label = icon.as_ref().map(|_| label.clone());
    html! {
        <button
            type="button"
            class={if icon.is_some() { "choice field-swatch" } else { "choice" }}
            aria-label={unseen_label.clone()}
            title={unseen_label}
            data-tone={value.as_ref().filter(|_| name == Name::TONE).map(|word| page_tone(&Options::default().with(name, word)).word())}
            aria-pressed={is_pressed.to_string()}
            aria-disabled={value.is_none().then_some("true")}
            onclick={value.as_ref().map(|value| form.setter(name, value))}
        >
            { icon.as_ref().map_or_else(|| label.into(), drawn) }
        </button>
    }
}

pub fn slider(form: &Form, index: usize, slider: &Slider) -> Html {
    let (id, sets) = (slider.id.clone(), slider.sets);
    let slide = move |event: InputEvent| {
        let value = typed::digits(&browser::value_of(&event)).unwrap_or(0) as usize;
        Message::Slide(Adjustment::Slide { sets, index, value })
    };
    html! {
        <div key={id.as_str()} class="field field-half">
            <div class="field-label">
                <label for={id.clone()}>{ &slider.label }</label>
                <span class="field-count" aria-hidden="true">{ typed::grouped(slider.value as u64) }</span>
            </div>
            // Keyed, since a slider clips a new value to its old range.
            <div><input
                key={slider.most}
                id={id.clone()}
                class="field-range"
                type="range"
                min="0"
                max={slider.most.to_string()}
                value={slider.value.to_string()}
                aria-valuetext={slider.description.clone()}
                oninput={form.send.reform(slide)}
                onchange={form.send.reform(|_| Message::Commit)}
            /></div>
        </div>
    }
}
