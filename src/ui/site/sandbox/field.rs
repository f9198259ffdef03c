//! One option's field: its label, its control, and any hint or refusal.

use yew::prelude::*;

use super::controls;
use super::form::Form;
use crate::options::{Choice, Controls, Kind, Mode, Name, Puzzle, Reasoning, Request, Theme, Tone, View, coins, hats};
use crate::solver::coins::{MAX_COINS, MAX_STACKS};
use crate::solver::hats::{Listeners, MAX_PRISONERS, Plan};
use crate::story::site::sandbox as words;

/// The kinds of control.
enum Control {
    /// A whole number from 1 to this.
    Count(u64),
    Short,
    Long,
    Lines,
    /// Buttons for these words, and the index of the one in force.
    Choice(Vec<&'static str>, Option<usize>),
    Colors,
}

fn control(form: &Form, name: Name) -> Control {
    let choice = |words: &[&'static str], default| Control::Choice(words.to_vec(), form.chosen(name, words, default));
    let own_plan = form.options.get(Name::Rule).or(form.options.get(Name::Take)).is_some();
    match name {
        Name::Puzzle => choice(Kind::WORDS, None),
        Name::Mode => choice(Mode::WORDS, Some(0)),
        Name::Plan => match form.kind {
            Kind::Hats => {
                let named = form.options.choice::<hats::PlanName>(name).ok();
                let chosen = named.and_then(|named| named.or((!own_plan).then(hats::PlanName::default)));
                Control::Choice(hats::PlanName::WORDS.to_vec(), chosen.map(|plan| plan as usize))
            }
            Kind::Coins => choice(coins::PlanName::WORDS, (!own_plan).then_some(coins::PlanName::default() as usize)),
        },
        Name::Counted | Name::Even => Control::Choice(form.color_words(), signal_color(form, name)),
        Name::Listeners => choice(Listeners::WORDS, Some(0)),
        Name::View => choice(View::WORDS, Some(0)),
        Name::Reasoning => choice(Reasoning::WORDS, Some(0)),
        Name::Controls => choice(Controls::WORDS, Some(0)),
        Name::Theme => choice(Theme::WORDS, Some(0)),
        Name::Tone => choice(Tone::WORDS, Some(0)),
        Name::Autoplay | Name::Loop => {
            let on = form.options.choice::<bool>(name).map(Option::unwrap_or_default);
            Control::Choice(vec!["false", "true"], on.ok().map(usize::from))
        }
        Name::Colors => Control::Colors,
        Name::Prisoners => Control::Count(MAX_PRISONERS as u64),
        Name::Stacks => Control::Count(MAX_STACKS as u64),
        Name::Coins => Control::Count(MAX_COINS.into()),
        Name::Rule | Name::Take => Control::Lines,
        Name::Hats | Name::Slips | Name::Label | Name::FakeCount | Name::FakeStacks => Control::Long,
        Name::GenuineWeight | Name::FakeWeight | Name::Unit | Name::Seed => Control::Short,
        Name::Speed | Name::From | Name::To | Name::Step => Control::Short,
    }
}

/// The colour number that `counted` or `even` stands for.
fn signal_color(form: &Form, name: Name) -> Option<usize> {
    let Puzzle::Hats(puzzle) = Request::read(&form.options).ok()?.puzzle else { return None };
    let Plan::Parity(convention) = puzzle.setup.plan() else { return None };
    Some(usize::from(if name == Name::Even { convention.even } else { convention.counted }))
}

pub fn view(form: &Form, name: Name) -> Html {
    let wording = words::wording(name);
    let id = controls::id(name);
    let control = control(form, name);
    let is_group = matches!(control, Control::Choice(..) | Control::Colors);
    let is_half = matches!(control, Control::Count(_) | Control::Short) || name.is_flag();
    let hint = match &control {
        Control::Choice(values, Some(chosen)) if name == Name::Plan => words::plan_hint(values[*chosen]),
        _ => wording.hint,
    };
    let body = match control {
        Control::Count(most) => controls::stepper(form, name, most),
        Control::Short | Control::Long => controls::entry(form, name, "input"),
        Control::Lines => controls::entry(form, name, "textarea"),
        Control::Choice(values, chosen) => controls::choices(form, name, &values, chosen),
        Control::Colors => controls::colors(form),
    };
    let error = form.error_in(name);
    let note = error.map_or(hint.into(), ToString::to_string);
    let displaced = form.last_change.as_ref().filter(|(changed, displaced)| *changed == name && !displaced.is_empty());
    let shelved = form.shelf.get(name).filter(|_| form.options.get(name).is_none());
    let put_back = shelved.map(|value| {
        let set = form.setter(name, value);
        let onclick = Callback::from(move |event| {
            // The button is about to go.
            controls::focus(name);
            set.emit(event);
        });
        html! { <button type="button" class="quiet field-restore" {onclick}>{ words::put_back(value) }</button> }
    });
    html! {
        <div
            key={name.key()}
            class={classes!("field", is_half.then_some("field-half"))}
            data-option={name.key()}
            role={is_group.then_some("group")}
            aria-label={is_group.then_some(wording.label)}
            aria-describedby={is_group.then(|| controls::note_id(name))}
        >
            <label class="field-label" for={(!is_group).then_some(id)}>{ wording.label }</label>
            // A refusal calls options by their names in a link.
            <div class="field-key" hidden={form.error.is_none()}><code>{ name.key() }</code></div>
            { body }
            <p id={controls::note_id(name)} class={if error.is_some() { "field-error" } else { "field-hint" }}>{ note }</p>
            <p class="field-aside" role="status">{ displaced.map(|change| words::set_aside(&change.1)).unwrap_or_default() }</p>
            { put_back.unwrap_or_default() }
        </div>
    }
}
